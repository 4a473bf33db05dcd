// Times several searches on one board, one after another so that they do not share a processor.

import type { Run } from "../../../core/lab-tasks.js";
import type { Status } from "../../../generated/core.js";
import type { Redraw } from "../redraw.js";
import { type Method, readMethod, usesOwn } from "../settings/method.js";
import { limitOf, type Setup, searchSpecOf } from "../settings/setup.js";
import type { TaskScheduler } from "../task-scheduler.js";

export type Measurement = Run & { done: boolean };

export interface Row {
  method: Method;
  /** Whether its heuristic is the user's own. */
  isOwn: boolean;
  /** The algorithm's default limit, if it has one and the user set none. */
  defaultLimit: number | undefined;
  status: "waiting" | "stopped" | "out-of-time" | Status;
  measurement: Measurement | undefined;
  /** How its answer compares with the exact solver's. Only searches that are `right` are ranked. */
  verdict: "right" | "not-shortest" | "wrong" | "gave-up" | undefined;
}

function verdictOf(
  { state }: Measurement,
  limit = Number.POSITIVE_INFINITY,
  fewest: number,
  userLimit?: number,
): Row["verdict"] {
  if (state.status === "solved") return state.distance === fewest ? "right" : "not-shortest";
  if (state.status !== "beyond-limit") return undefined;
  return fewest <= limit ? "wrong" : userLimit === undefined ? "gave-up" : "right";
}

/** The results for one board, goal, limit and budget. They are kept while the choice of searches changes. */
export class Comparison {
  /** The length of a shortest solution. */
  fewest: number | undefined;

  private readonly results = new Map<string, Measurement>();
  private isStopped = false;

  constructor(
    private setup: Setup,
    readonly scheduler: TaskScheduler,
    private readonly redraw: Redraw,
  ) {}

  get progress(): "working" | "partial" | "done" {
    return this.pending === undefined ? "done" : this.isStopped ? "partial" : "working";
  }

  get rows(): Row[] {
    const { setup, fewest, pending } = this;
    return (setup.compare ?? []).map((name) => {
      const method = readMethod(name, setup.method.heuristic);
      const [measurement, limit] = [this.resultOf(method), limitOf(setup, method)];
      const isRunning = JSON.stringify(method) === JSON.stringify(pending) && !this.scheduler.isQueued;
      const unfinished = this.isStopped ? "stopped" : isRunning ? "running" : "waiting";
      const ended = measurement?.state.status === "running" ? "out-of-time" : measurement?.state.status;
      return {
        method,
        isOwn: usesOwn(name),
        defaultLimit: setup.limit === undefined ? limit : undefined,
        status: measurement?.done && ended ? ended : unfinished,
        measurement,
        verdict:
          measurement?.done && fewest !== undefined ? verdictOf(measurement, limit, fewest, setup.limit) : undefined,
      };
    });
  }

  /** Whether its results are also valid for `setup`. */
  matches(setup: Setup): boolean {
    return (["board", "goal", "limit", "budget"] as const).every((name) => setup[name] === this.setup[name]);
  }

  /** Runs the searches in `setup` that have no result yet. */
  open(setup: Setup): void {
    const before = JSON.stringify(this.methods);
    this.setup = setup;
    if (before !== JSON.stringify(this.methods)) this.isStopped = false;
    this.startOrStop();
  }

  runAgain(): void {
    this.results.clear();
    this.isStopped = false;
    this.startOrStop();
  }

  stop(): void {
    this.isStopped = true;
    this.startOrStop();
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

  private startOrStop(): void {
    if (this.progress === "working") this.scheduler.start(() => this.measureAll());
    else this.scheduler.close();
    this.redraw();
  }

  /** Each search gets a new worker, so that its time does not depend on memory left by an earlier one. */
  private async measureAll(): Promise<void> {
    const { board, goal, budget } = this.setup;
    if (this.fewest === undefined) {
      this.fewest = (await this.scheduler.run("distance", [board, { goal }])) ?? undefined;
      this.scheduler.restartWorker();
    }
    for (let method = this.pending; method; method = this.pending) {
      const { options } = searchSpecOf(this.setup, method);
      const time = { budget: budget * 1000, repeat: this.scheduler.isPrinting ? 20 : 800 };
      const { runs, done } = await this.scheduler.advance("measure", [[board], options, time]);
      const measurement = { ...(runs[0] as Run), done };
      this.results.set(JSON.stringify(method), measurement);
      if (measurement.done) this.scheduler.restartWorker();
      this.redraw({ throttle: !measurement.done });
    }
    this.scheduler.close();
  }
}
