// Checks one heuristic against the true distance of every board.

import { searchFacts } from "../../../core/search-options.js";
import type { Move } from "../../../generated/core.js";
import type { WorkerLease } from "../../../workers/lab-host.js";
import type { CheckProgress, CheckQuestion } from "../../../workers/lab-service.js";
import type { Redraw } from "../redraw.js";
import type { Setup } from "../settings/setup.js";

function checkQuestion({ method, goal, limit }: Setup): CheckQuestion {
  return { heuristic: method.heuristic, options: { goal, limit } };
}

export class HeuristicCheck {
  readonly question: CheckQuestion;
  latest: CheckProgress | undefined;
  /** A shortest solution of the board that is overestimated. */
  solution: Move[] | undefined;
  isSolutionOpen = false;

  private isStopped = false;

  constructor(
    setup: Setup,
    private readonly lease: WorkerLease,
    private readonly redraw: Redraw,
  ) {
    this.question = checkQuestion(setup);
  }

  get progress(): "working" | "partial" | "done" {
    return this.latest?.done ? "done" : this.isStopped ? "partial" : "working";
  }

  /** Whether it waits for other labs to finish with the workers. */
  get isQueued(): boolean {
    return this.lease.isWaiting;
  }

  /** Only then is the lack of a counterexample a proof. */
  get hasSeenAll(): boolean {
    return this.progress === "done" && this.latest?.report.boards === searchFacts().boards;
  }

  fits(setup: Setup): boolean {
    return JSON.stringify(checkQuestion(setup)) === JSON.stringify(this.question);
  }

  /** Goes on with whatever is left to do. */
  open(): void {
    if (this.unsolved) this.solve(this.unsolved);
    else if (this.progress === "working") this.check();
    else this.lease.release();
    this.redraw();
  }

  runAgain(): void {
    this.lease.release();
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

  private check(): void {
    this.lease.start<CheckProgress>({
      ask: (service) => service.check(this.question),
      use: (latest) => {
        // A new worker starts from the first board, and has nothing to add until it has caught up.
        if (latest.report.boards >= (this.latest?.report.boards ?? 0)) this.latest = latest;
        return this.goOn(latest.done || this.unsolved !== undefined);
      },
    });
  }

  private solve(board: string): void {
    this.lease.start<Move[] | undefined>({
      ask: (service) => service.solve(board, this.question.options.goal),
      use: (moves) => {
        this.solution = moves;
        return this.goOn(moves !== undefined);
      },
    });
  }

  private goOn(isJobOver: boolean): boolean {
    if (isJobOver) this.open();
    else this.redraw("passing");
    return !isJobOver;
  }
}
