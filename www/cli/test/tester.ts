// Runs a program on test files, and shrinks a failing file to as few boards as possible.
import type { Run } from "../../core/judge-tasks.js";
import type { Format, Review } from "../../generated/core.js";
import { runTaskSync, showProgress } from "../io.js";
import { type Outcome, type Program, runProgram } from "./program.js";

export interface Trial extends Outcome {
  boards: string[];
  input: string;
  review: Review;
  /** Whether the output is correct, even if the program then crashed or timed out. */
  isOutputCorrect: boolean;
  hasFailed: boolean;
}

const asRun = ({ boards, output }: Pick<Trial, "boards" | "output">): Run => [boards.join("\n"), output];

/** Limits the runs needed to shrink a long file. The files of every judge but LightOJ have at most this many boards. */
const MAX_PARTS = 13;

/** The files that result from removing each run of `size` boards in turn. */
function withoutEachPart(boards: string[], size: number): string[][] {
  const starts = Array.from({ length: Math.ceil(boards.length / size) }, (_, index) => index * size);
  return starts.map((start) => boards.toSpliced(start, size));
}

export class Tester {
  /** A cache keyed by each file's boards, so that no file is tested twice. */
  private readonly trials = new Map<string, Trial>();

  constructor(
    readonly program: Program,
    readonly format: Format,
  ) {}

  async run(boards: string[]): Promise<Trial> {
    const cached = this.trials.get(String(boards));
    if (cached) return cached;
    const { format } = this;
    const input = runTaskSync("", "rewrite", boards.join("\n"), { format });
    let outcome = await runProgram(this.program, input);
    // The limit is on wall-clock time, so a busy machine can cause one time-out.
    if (outcome.termination.kind === "time-out") outcome = await runProgram(this.program, input);
    const review = runTaskSync("Testing", "review", [asRun({ boards, ...outcome })], { format });
    const isOutputCorrect = !review.lead && !review.extra;
    const hasFailed = !isOutputCorrect || outcome.termination.kind !== "finished";
    const trial = { ...outcome, boards, input, review, isOutputCorrect, hasFailed };
    this.trials.set(String(boards), trial);
    return trial;
  }

  /** Whether no run read its input. Some file systems keep no access times, so all outputs must be alike too. */
  get isInputIgnored(): boolean {
    const trials = [...this.trials.values()];
    const outputs = new Set(trials.map(({ output }) => output.slice(0, 200)));
    return outputs.size === 1 && !trials.some((trial) => trial.hasReadInput);
  }

  /** Reviews a trial together with all the other finished trials, which help to separate a pattern from chance. */
  diagnose(trial: Trial): Review {
    const others = [...this.trials.values()].filter(
      (other) => other !== trial && other.termination.kind === "finished",
    );
    return runTaskSync("Testing", "review", [asRun(trial), ...others.map(asRun)], { format: this.format });
  }

  /** Finds a subset that still fails: one board if possible, else as few as removing boards leaves. */
  async shrink(failure: Trial): Promise<Trial> {
    // Wrong answers are tried first, and the review lists them nearest to the goal first.
    const { boards, review } = failure;
    const suspects = new Set([...review.wrong.flatMap((number) => boards[number - 1] ?? []), ...boards]);
    const single = await this.firstFailure([...suspects].map((board) => [board]));
    if (single) return single;

    const smaller = await this.removeParts(failure, (length) => Math.ceil(length / MAX_PARTS));
    // A slow program would take minutes over the rest.
    return smaller.termination.kind === "time-out" ? smaller : this.removeParts(smaller, () => 1);
  }

  /** Removes one part after another, for as long as the file still fails. */
  private async removeParts(failure: Trial, partSize: (length: number) => number): Promise<Trial> {
    const { boards } = failure;
    const smaller = await this.firstFailure(withoutEachPart(boards, partSize(boards.length)));
    return smaller ? this.removeParts(smaller, partSize) : failure;
  }

  private async firstFailure(files: string[][]): Promise<Trial | undefined> {
    for (const [index, boards] of files.entries()) {
      showProgress("Shrinking the failing file", index / files.length);
      const trial = await this.run(boards);
      if (trial.hasFailed) return trial;
    }
    return undefined;
  }
}
