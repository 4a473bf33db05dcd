// The core's long work, which can be run to its end or in slices.
import type { Analysis, Difference, Format, Judged, Report, SolveResult } from "../generated/core.js";
import type { Core } from "./instance.js";
import type { GenerateOptions, JudgeOptions } from "./judge.js";
import type { BoardInput, Options } from "./types.js";

/** Each task's arguments and answer. The core exports it as `<name>Task`. */
export interface Tasks {
  distance(board: BoardInput, options?: Options): number | null;
  solve(board: BoardInput, options?: Options): SolveResult;
  analyze(board: BoardInput, options?: Pick<Options, "goal">): Analysis;
  generate(options: GenerateOptions): string;
  /** A judge's input file: of boards at `distance`, or with none of tricky ones. */
  testInput(options: Partial<GenerateOptions> & JudgeOptions & { count?: number }): string;
  judge(text: string, options?: JudgeOptions): Judged;
  /** As `judge`, in a compact form. With no format, it takes the one that the text seems to be written for. */
  report(text: string, options?: JudgeOptions): Report;
  /** The boards of a text in a judge's exact input form. */
  rewrite(text: string, options: { format: Format }): string;
  compare(expected: string, found: string, options: { format: Format }): Difference | null;
}

export type TaskName = keyof Tasks;
export type TaskArguments<N extends TaskName> = Parameters<Tasks[N]>;
export type TaskAnswer<N extends TaskName> = ReturnType<Tasks[N]>;

type Task = ReturnType<Core["solveTask"]>;

function begin(core: Core, name: TaskName, args: unknown[]): Task {
  return (core[`${name}Task`] as (...args: unknown[]) => Task)(...args);
}

/** Runs a task to its end on this thread. */
export function finish<N extends TaskName>(core: Core, name: N, ...args: TaskArguments<N>): TaskAnswer<N> {
  const task = begin(core, name, args);
  try {
    return task.advance(Number.POSITIVE_INFINITY) as TaskAnswer<N>;
  } finally {
    task.free();
  }
}

/** Short enough to leave most of a frame free where the slices run on the main thread. */
const SLICE_MILLISECONDS = 8;

/** Runs tasks a slice at a time, so that they take turns and any of them can be dropped. */
export class TaskRunner {
  private readonly running = new Map<number, Task>();
  private count = 0;

  constructor(private readonly core: Core) {}

  begin(name: TaskName, args: unknown[]): number {
    this.running.set(++this.count, begin(this.core, name, args));
    return this.count;
  }

  /** One more slice. `answer` is undefined until the task has ended. */
  advance(id: number): { answer: unknown; progress: number | undefined } {
    const task = this.running.get(id);
    const answer = task?.advance(SLICE_MILLISECONDS);
    return { answer, progress: answer === undefined ? task?.progress() : 1 };
  }

  drop(id: number): void {
    this.running.get(id)?.free();
    this.running.delete(id);
  }
}
