// Times several searches on one board or a set, one after another so that they do not share a processor.
import type { LabTasks, Measurement } from "../../../core/lab-tasks.js";
import { GOAL } from "../../../core/types.js";
import type { TableSaving } from "../../../generated/core.js";
import { readMethod, SOLVER } from "../settings/method.js";
import { type Setup, searchSpecOf } from "../settings/setup.js";
import { StoppableWork } from "../stoppable-work.js";
import { type Problem, type Row, rowOf } from "./row.js";

/** A quick search is repeated for this long, since its first runs are slow and the clock is coarse. */
const REPEAT_MILLISECONDS = { usual: 800, printing: 20 };

/** The results are kept while the choice of searches changes. */
export class Comparison extends StoppableWork {
  problem: Problem | undefined;
  /** The solver's work with each size of its table of the boards near the goal. */
  savings: TableSaving[] | undefined;

  /** By the search's options, serialized. */
  private readonly results = new Map<string, Measurement>();

  /** Whether there can be `savings`: they are the solver's, on one board. */
  get offersSavings(): boolean {
    return this.names.includes(SOLVER) && !this.setup.set;
  }

  get rows(): Row[] {
    const { setup, problem, pending } = this;
    return this.names.map((name) => {
      const isRunning = name === pending && !this.scheduler.isQueued;
      const status = this.progress === "partial" ? "stopped" : isRunning ? "running" : "waiting";
      return rowOf(name, status, setup, this.resultOf(name), problem);
    });
  }

  protected override get isDone(): boolean {
    return !this.pending && !this.needsSavings;
  }

  protected override inputsOf({ board, goal, set, limit, budget }: Setup): unknown {
    return [set ?? [board, goal], limit, budget];
  }

  protected override clearResults(): void {
    this.results.clear();
  }

  protected override async advance(): Promise<void> {
    const { scheduler, pending } = this;
    const { board, goal, budget } = this.setup;
    if (!this.problem) this.problem = await this.findProblem();
    else if (this.needsSavings) this.savings = await scheduler.run("tableSavings", [board, { goal }]);
    else if (pending) {
      const options = this.optionsOf(pending);
      const time = { budget: budget * 1000, repeat: REPEAT_MILLISECONDS[scheduler.isPrinting ? "printing" : "usual"] };
      const measurement = await scheduler.advance("measure", [this.problem.boards, options, time]);
      this.results.set(JSON.stringify(options), measurement);
      this.redraw({ throttle: !measurement.done });
      if (!measurement.done) return;
    }
    // Each search gets a new worker, so that its time does not depend on memory left by earlier work.
    scheduler.restartWorker();
  }

  private get names(): string[] {
    return this.setup.compare ?? [];
  }

  private get pending(): string | undefined {
    return this.names.find((name) => !this.resultOf(name)?.done);
  }

  private get needsSavings(): boolean {
    return this.offersSavings && this.setup.show === "table" && !this.savings;
  }

  private optionsOf(name: string): Parameters<LabTasks["measure"]>[1] {
    const setup = this.setup.set ? { ...this.setup, goal: GOAL } : this.setup;
    if (name === SOLVER) return { algorithm: SOLVER, goal: setup.goal, limit: setup.limit };
    return searchSpecOf(setup, readMethod(name, setup.method.heuristic)).options;
  }

  private resultOf(name: string): Measurement | undefined {
    return this.results.get(JSON.stringify(this.optionsOf(name)));
  }

  private async findProblem(): Promise<Problem> {
    const { board, goal, set } = this.setup;
    if (set) return { boards: await this.scheduler.run("boardSet", [set]), fewest: set.distance };
    const solution = await this.scheduler.run("solve", [board, { goal }]);
    return { boards: [board], fewest: solution.status === "solved" ? solution.distance : 0 };
  }
}
