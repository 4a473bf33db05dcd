// Checks one heuristic against the true distance of every board.

import type { CheckProgress, CheckSpec } from "../../../core/lab-tasks.js";
import { searchFacts } from "../../../core/search-options.js";
import type { Move } from "../../../generated/core.js";
import type { Redraw } from "../redraw.js";
import type { Setup } from "../settings/setup.js";
import type { TaskScheduler } from "../task-scheduler.js";

function checkSpecOf({ method, goal, limit }: Setup): CheckSpec {
  return { heuristic: method.heuristic, options: { goal, limit } };
}

export class HeuristicCheck {
  readonly spec: CheckSpec;
  latest: CheckProgress | undefined;
  /** A shortest solution of the board that is overestimated. */
  solution: Move[] | undefined;
  isSolutionOpen = false;

  private isStopped = false;

  constructor(
    setup: Setup,
    readonly scheduler: TaskScheduler,
    private readonly redraw: Redraw,
  ) {
    this.spec = checkSpecOf(setup);
  }

  get progress(): "working" | "partial" | "done" {
    return this.latest?.done ? "done" : this.isStopped ? "partial" : "working";
  }

  /** Whether every board was checked. Only then does finding no counterexample prove anything. */
  get hasCheckedAll(): boolean {
    return this.progress === "done" && this.latest?.report.boards === searchFacts().boards;
  }

  matches(setup: Setup): boolean {
    return JSON.stringify(checkSpecOf(setup)) === JSON.stringify(this.spec);
  }

  /** Starts or resumes the remaining work. */
  open(): void {
    if (this.unsolved || this.progress === "working") this.scheduler.start(() => this.run());
    else this.scheduler.close();
    this.redraw();
  }

  runAgain(): void {
    this.scheduler.close();
    this.latest = undefined;
    this.isStopped = false;
    this.open();
  }

  stop(): void {
    this.isStopped = true;
    this.open();
  }

  toggleSolution(): void {
    this.isSolutionOpen = !this.isSolutionOpen;
    this.redraw();
  }

  /** The board that is overestimated, until its solution is known. */
  private get unsolved(): string | undefined {
    return this.solution ? undefined : this.latest?.report.overestimate?.board;
  }

  private async run(): Promise<void> {
    const { heuristic, options } = this.spec;
    while (this.unsolved || this.progress === "working") {
      if (this.unsolved) {
        const result = await this.scheduler.run("solve", [this.unsolved, { goal: options.goal }]);
        this.solution = result.status === "solved" ? result.moves : [];
        this.redraw();
      } else {
        const latest = await this.scheduler.advance("check", [heuristic, options]);
        // A new worker starts again from the first board. Its reports are ignored until it has caught up.
        if (latest.report.boards >= (this.latest?.report.boards ?? 0)) this.latest = latest;
        this.redraw({ throttle: !latest.done && !this.unsolved });
      }
    }
    this.scheduler.close();
  }
}
