// Trying a program on files, and cutting one that it fails down to the fewest boards.
import type { Run } from "../../core/judge-tasks.js";
import type { Format, Review } from "../../generated/core.js";
import { showProgress, work } from "../io.js";
import { type Outcome, type Program, runProgram } from "./program.js";

/** One file, and what the program did with it. */
export interface Trial extends Outcome {
  boards: string[];
  input: string;
  review: Review;
  /** What it printed is the judge's output, however it ended. */
  isAnswered: boolean;
  hasFailed: boolean;
}

const asRun = ({ boards, output }: Pick<Trial, "boards" | "output">): Run => [boards.join("\n"), output];

export class Tester {
  /** Every file tried, by its boards, so that none is run twice. */
  private readonly trials = new Map<string, Trial>();

  constructor(
    readonly program: Program,
    readonly format: Format,
  ) {}

  async try(boards: string[]): Promise<Trial> {
    const known = this.tried(boards);
    if (known) return known;
    const { format } = this;
    const input = work("", "rewrite", boards.join("\n"), { format });
    const outcome = await runProgram(this.program, input);
    const review = work("Testing", "review", [asRun({ boards, ...outcome })], { format });
    const isAnswered = !review.lead && !review.extra;
    const hasFailed = !isAnswered || outcome.ending.kind !== "finished";
    const trial = { ...outcome, boards, input, review, isAnswered, hasFailed };
    this.trials.set(String(boards), trial);
    return trial;
  }

  tried(boards: string[]): Trial | undefined {
    return this.trials.get(String(boards));
  }

  /** The review of a trial in the light of all the others, which tell a pattern from chance. */
  diagnose(trial: Trial): Review {
    const others = [...this.trials.values()].filter((other) => other !== trial && other.ending.kind === "finished");
    return work("Testing", "review", [asRun(trial), ...others.map(asRun)], { format: this.format });
  }

  /** A part of a failing file that still fails: one board or two if any do, and else none that can be spared. */
  async shrink(failure: Trial): Promise<Trial> {
    const single = await this.firstFailure(this.suspects(failure).map((board) => [board]));
    if (single) return single;

    let smallest = failure;
    for (let next: Trial | undefined = failure; next; ) {
      smallest = next;
      const { boards } = smallest;
      next = await this.firstFailure(boards.map((_, index) => boards.filter((_, other) => other !== index)));
    }
    // A slow program would take minutes over all the pairs.
    if (smallest.boards.length <= 2 || smallest.ending.kind === "time-out") return smallest;
    const { boards } = failure;
    const pairs = boards.flatMap((first, index) => boards.slice(index + 1).map((second) => [first, second]));
    return (await this.firstFailure(pairs)) ?? smallest;
  }

  /** A file's boards in the order in which to try each alone: wrong answers first, and the nearest first. */
  private suspects({ boards, ending, review }: Trial): string[] {
    const { cases } = work("Testing", "judge", boards.join("\n"), { format: this.format });
    const nearest = cases.sort((a, b) => (a.distance ?? 99) - (b.distance ?? 99)).map(({ board }) => board);
    const wrong = ending.kind === "finished" ? review.wrong.flatMap((number) => boards[number - 1] ?? []) : [];
    return [...new Set([...wrong, ...nearest])];
  }

  private async firstFailure(files: string[][]): Promise<Trial | undefined> {
    for (const [index, boards] of files.entries()) {
      showProgress("Cutting the file down", index / files.length);
      const trial = await this.try(boards);
      if (trial.hasFailed) return trial;
    }
    return undefined;
  }
}
