// Checks one heuristic against the true distance of every board.
import type { CheckProgress } from "../../../core/lab-tasks.js";
import { searchFacts } from "../../../core/search-options.js";
import type { Setup } from "../settings/setup.js";
import { StoppableWork } from "../stoppable-work.js";

export class HeuristicCheck extends StoppableWork {
  latest: CheckProgress | undefined;
  isSolutionOpen = false;

  /** Whether every board was checked. Only then does finding no counterexample prove anything. */
  get hasCheckedAll(): boolean {
    return this.isDone && this.latest?.report.boards === searchFacts().boards;
  }

  toggleSolution(): void {
    this.isSolutionOpen = !this.isSolutionOpen;
    this.redraw();
  }

  protected override get isDone(): boolean {
    return this.latest?.done ?? false;
  }

  protected override inputsOf({ method, goal, limit }: Setup): unknown {
    return [method.heuristic, goal, limit];
  }

  protected override clearResults(): void {
    this.latest = undefined;
  }

  protected override async advance(): Promise<void> {
    const { method, goal, limit } = this.setup;
    const latest = await this.scheduler.advance("check", [method.heuristic, { goal, limit }]);
    // A new worker starts again from the first board. Its reports are ignored until it has caught up.
    if (latest.report.boards >= (this.latest?.report.boards ?? 0)) this.latest = latest;
    this.redraw({ throttle: true });
  }
}
