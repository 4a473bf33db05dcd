// Times several searches on one board or a set, one after another so that they do not share a processor.
import type { Measurement } from "../../../core/lab-tasks.js";
import { GOAL } from "../../../core/types.js";
import type { TableSaving } from "../../../generated/core.js";
import type { Redraw } from "../redraw.js";
import { readMethod, SOLVER } from "../settings/method.js";
import { limitOf, type Setup, searchSpecOf } from "../settings/setup.js";
import type { TaskScheduler } from "../task-scheduler.js";
import { type Row, rowOf } from "./row.js";

/** The results for one choice of boards, limit and budget. They are kept while the choice of searches changes. */
export class Comparison {
  /** The boards to search, and the length of a shortest solution, which is the same for all. */
  problem: { boards: string[]; fewest: number } | undefined;
  /** The solver's work with each size of its table of the boards near the goal. */
  savings: TableSaving[] | undefined;

  private readonly results = new Map<string, Measurement>();
  private isStopped = false;

  constructor(
    private setup: Setup,
    readonly scheduler: TaskScheduler,
    private readonly redraw: Redraw,
  ) {}

  get progress(): "working" | "partial" | "done" {
    return !this.pending && !this.needsSavings ? "done" : this.isStopped ? "partial" : "working";
  }

  /** Whether there can be `savings`: they are the solver's, on one board. */
  get offersSavings(): boolean {
    return this.names.includes(SOLVER) && !this.setup.set;
  }

  get rows(): Row[] {
    const { setup, problem, pending } = this;
    return this.names.map((name) => {
      const method = name === SOLVER ? undefined : readMethod(name, setup.method.heuristic);
      const defaultLimit = method && setup.limit === undefined ? limitOf(setup, method) : undefined;
      const isRunning = name === pending && !this.scheduler.isQueued;
      const status = this.isStopped ? "stopped" : isRunning ? "running" : "waiting";
      return rowOf({ name, method, defaultLimit, status }, this.results.get(this.keyOf(name)), problem, setup.limit);
    });
  }

  /** Whether its results are also valid for `setup`. */
  matches(setup: Setup): boolean {
    const key = ({ board, goal, set, limit, budget }: Setup): string =>
      JSON.stringify([set ?? [board, goal], limit, budget]);
    return key(setup) === key(this.setup);
  }

  /** Runs the searches in `setup` that have no result yet. */
  open(setup: Setup): void {
    const wanted = (): string => [this.needsSavings, ...this.names.map((name) => this.keyOf(name))].join();
    const before = wanted();
    this.setup = setup;
    if (before !== wanted()) this.isStopped = false;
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

  private get names(): string[] {
    return this.setup.compare ?? [];
  }

  private get pending(): string | undefined {
    return this.names.find((name) => !this.results.get(this.keyOf(name))?.done);
  }

  private get needsSavings(): boolean {
    return this.offersSavings && this.setup.show === "table" && !this.savings;
  }

  private optionsOf(name: string) {
    const setup = this.setup.set ? { ...this.setup, goal: GOAL } : this.setup;
    if (name === SOLVER) return { algorithm: SOLVER, goal: setup.goal, limit: setup.limit } as const;
    return searchSpecOf(setup, readMethod(name, setup.method.heuristic)).options;
  }

  private keyOf(name: string): string {
    return JSON.stringify(this.optionsOf(name));
  }

  private startOrStop(): void {
    if (this.progress === "working") this.scheduler.start(() => this.measureAll());
    else this.scheduler.close();
    this.redraw();
  }

  /** Each search gets a new worker, so that its time does not depend on memory left by an earlier one. */
  private async measureAll(): Promise<void> {
    const { scheduler } = this;
    const { board, goal, set, budget } = this.setup;
    if (!this.problem && set) this.problem = { boards: await scheduler.run("boardSet", [set]), fewest: set.distance };
    if (!this.problem) {
      const solution = await scheduler.run("solve", [board, { goal }]);
      this.problem = { boards: [board], fewest: solution.status === "solved" ? solution.distance : 0 };
    }
    if (this.needsSavings) this.savings = await scheduler.run("tableSavings", [board, { goal }]);
    scheduler.restartWorker();
    for (let name = this.pending; name; name = this.pending) {
      const timing = { budget: budget * 1000, repeat: scheduler.isPrinting ? 20 : 800 };
      const measurement = await scheduler.advance("measure", [this.problem.boards, this.optionsOf(name), timing]);
      this.results.set(this.keyOf(name), measurement);
      if (measurement.done) scheduler.restartWorker();
      this.redraw({ throttle: !measurement.done });
    }
    scheduler.close();
    this.redraw();
  }
}
