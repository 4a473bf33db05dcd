// The arguments and results of the tasks that work on judges' files.
import type { Format, Judged, Report, Review, TestKind } from "../generated/core.js";

export interface JudgeOptions {
  /** Whose limit and wording to use. Default: `"exact"`. */
  format?: Format;
  /** Whether trailing spaces were trimmed, so that a row of four cells ends in the empty square. Default: false. */
  trimmed?: boolean;
}

export interface GenerateOptions {
  /** The fewest moves to the standard goal, from 0 to 39. */
  distance: number;
  /** The same seed gives the same board in every release; `7` and `"7"` are one. Default: a random seed. */
  seed?: string | number;
}

/** One run of a contest program: its input as canonical boards, one a line, and what it printed. */
export type Run = [boards: string, output: string];

export interface JudgeTasks {
  generate(options: GenerateOptions): string;
  /** A judge's input file: of boards at `distance`, or else of a `kind`, or else of tricky ones. */
  testInput(
    options: Partial<GenerateOptions> & { format?: Format; kind?: TestKind; count?: number; distinct?: boolean },
  ): string;
  judge(text: string, options?: JudgeOptions): Judged;
  /** As `judge`, in a compact form. */
  report(text: string, options?: JudgeOptions): Report;
  /** The formats that fit an input and a program's output. There are several if the texts do not decide it. */
  formats(input: string, output: string): [Format, ...Format[]];
  /** The boards of a text in a judge's exact input form. */
  rewrite(text: string, options: { format: Format }): string;
  /** What is wrong with the first run. The others, by the same program, help to tell the cause. */
  review(runs: [Run, ...Run[]], options: { format: Format }): Review;
}
