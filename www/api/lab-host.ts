// Where the lab's searches run.
import type { Scene } from "../generated/core.js";
import { sharedCore } from "./core.js";
import { type Host, openHost } from "./host.js";
import { type Destination, LabService, type Measurement, type Question } from "./lab-service.js";
import LabWorker from "./lab-worker.js?worker&inline";

/** This many events take a millisecond or two, which is not worth a worker. */
const LOCAL_EVENTS = 20_000;

function openLab(): Promise<Host<LabService>> {
  return openHost(
    () => new LabWorker(),
    (core) => new LabService(core),
  );
}

function close(host: Promise<Host<LabService>> | undefined): void {
  void host?.then(
    (opened) => opened.close(),
    () => {},
  );
}

/** A search to move about in. It begins on this thread, and is handed to a host of its own if it goes far. */
export class WatchedSearch {
  private local: LabService | undefined;
  private host: Promise<Host<LabService>> | undefined;

  constructor(readonly question: Question) {}

  /** Whether a step can be reached at once. */
  isNear(step: number): boolean {
    return step <= this.reach;
  }

  /** One slice of the way. */
  async seek(destination: Destination): Promise<{ scene: Scene; arrived: boolean }> {
    const near = this.host ? undefined : this.seekHere(destination);
    if (near) return near;
    this.host ??= openLab().then(async (host) => {
      await host.service.watch(this.question);
      return host;
    });
    return (await this.host).service.seek(destination);
  }

  /** Gives the memory back. A seek that is under way may never answer; a later one starts afresh. */
  release(): void {
    this.local?.drop();
    close(this.host);
    this.local = this.host = undefined;
  }

  /** The last step that is taken on this thread. Building the pattern tables would hold up the page. */
  private get reach(): number {
    return this.question.options.heuristic === "patterns" ? 0 : LOCAL_EVENTS;
  }

  private seekHere(destination: Destination): { scene: Scene; arrived: boolean } | undefined {
    if (!this.local) {
      this.local = new LabService(sharedCore());
      this.local.watch(this.question);
    }
    const slice = this.local.seek({ ...destination, step: Math.min(destination.step, this.reach) });
    return this.isNear(destination.step) || slice.scene.step < this.reach ? slice : undefined;
  }
}

/** Times a search in a host of its own, and reports after each slice until it is done or `signal` aborts. */
export async function timeSearch(
  question: Question,
  budgetMilliseconds: number,
  signal: AbortSignal,
  report: (measurement: Measurement) => void,
): Promise<void> {
  const host = openLab();
  try {
    const { service } = await host;
    await service.time(question, budgetMilliseconds);
    for (let done = false; !done; ) {
      const measurement = await service.measure();
      if (signal.aborted) return;
      report(measurement);
      done = measurement.done;
    }
  } finally {
    close(host);
  }
}
