// Times several searches on one board, one after another so that they do not share a processor.

import type { Move, Status } from "../../../generated/core.js";
import type { WorkerLease } from "../../../workers/lab-host.js";
import type { Measurement } from "../../../workers/lab-service.js";
import type { Redraw } from "../redraw.js";
import { type Method, readMethod } from "../settings/method.js";
import { limitOf, questionOf, type Setup } from "../settings/setup.js";

export interface Row {
  method: Method;
  /** The limit that it keeps to though none was asked for. */
  ownLimit: number | undefined;
  status: "waiting" | "stopped" | "out-of-time" | Status;
  measurement: Measurement | undefined;
  /** How its answer stands to the real solver's. Only searches that are `right` are ranked. */
  verdict: "right" | "not-shortest" | "wrong" | "gave-up" | undefined;
}

function verdictOf(
  { state }: Measurement,
  limit = Number.POSITIVE_INFINITY,
  fewest: number,
  asked?: number,
): Row["verdict"] {
  if (state.status === "solved") return state.distance === fewest ? "right" : "not-shortest";
  if (state.status !== "beyond-limit") return undefined;
  return fewest <= limit ? "wrong" : asked === undefined ? "gave-up" : "right";
}

/** The results for one board, goal, limit and budget. They are kept while the choice of searches changes. */
export class Comparison {
  /** The length of a shortest solution. */
  fewest: number | undefined;

  private readonly results = new Map<string, Measurement>();
  private isStopped = false;

  constructor(
    private setup: Setup,
    private readonly lease: WorkerLease,
    private readonly redraw: Redraw,
  ) {}

  get progress(): "working" | "partial" | "done" {
    return this.pending === undefined ? "done" : this.isStopped ? "partial" : "working";
  }

  /** Whether it waits for other labs to finish with the workers. */
  get isQueued(): boolean {
    return this.lease.isWaiting;
  }

  get rows(): Row[] {
    const { setup, fewest, pending } = this;
    return this.methods.map((method) => {
      const [measurement, limit] = [this.resultOf(method), limitOf(setup, method)];
      const isRunning = JSON.stringify(method) === JSON.stringify(pending) && !this.isQueued;
      const unfinished = this.isStopped ? "stopped" : isRunning ? "running" : "waiting";
      const ended = measurement?.state.status === "running" ? "out-of-time" : measurement?.state.status;
      return {
        method,
        ownLimit: setup.limit === undefined ? limit : undefined,
        status: measurement?.done && ended ? ended : unfinished,
        measurement,
        verdict:
          measurement?.done && fewest !== undefined ? verdictOf(measurement, limit, fewest, setup.limit) : undefined,
      };
    });
  }

  /** Whether its results hold for this set-up too. */
  fits(setup: Setup): boolean {
    return (["board", "goal", "limit", "budget"] as const).every((name) => setup[name] === this.setup[name]);
  }

  /** Runs whichever of the set-up's searches have no result yet. */
  open(setup: Setup): void {
    const before = JSON.stringify(this.methods);
    this.setup = setup;
    if (before !== JSON.stringify(this.methods)) this.isStopped = false;
    this.next();
  }

  runAgain(): void {
    this.results.clear();
    this.isStopped = false;
    this.next();
  }

  stop(): void {
    this.isStopped = true;
    this.next();
  }

  private get methods(): Method[] {
    return (this.setup.compare ?? []).map((name) => readMethod(name, this.setup.method.heuristic));
  }

  private get pending(): Method | undefined {
    return this.methods.find((method) => !this.resultOf(method)?.done);
  }

  private resultOf(method: Method): Measurement | undefined {
    return this.results.get(JSON.stringify(method));
  }

  private next(): void {
    const { setup, pending } = this;
    if (this.isStopped || !pending) this.lease.release();
    else if (this.fewest === undefined) {
      this.lease.start<Move[] | undefined>({
        ask: (service) => service.solve(setup.board, setup.goal),
        use: (moves) => {
          this.fewest = moves?.length;
          return this.goOn(moves !== undefined);
        },
      });
    } else {
      const question = questionOf(setup, pending);
      this.lease.start<Measurement>({
        ask: (service) => service.measure(question, setup.budget * 1000),
        use: (measurement) => {
          this.results.set(JSON.stringify(pending), measurement);
          return this.goOn(measurement.done);
        },
      });
    }
    this.redraw();
  }

  private goOn(isDone: boolean): boolean {
    if (isDone) {
      // Each search gets a new worker, so that none is timed in what another has left behind.
      this.lease.renew();
      this.next();
    } else this.redraw("passing");
    return !isDone;
  }
}
