// The core's long-running tasks, which can be run to completion or in time slices.
import type { Analysis, SolveResult, TableSaving } from "../generated/core.js";
import type { Core } from "./instance.js";
import type { JudgeTasks } from "./judge-tasks.js";
import type { BoardInput, Options } from "./types.js";

/** Each task's arguments and result. The core exports it as `<name>Task`. */
export interface Tasks extends JudgeTasks {
  distance(board: BoardInput, options?: Options): number | null;
  solve(board: BoardInput, options?: Options): SolveResult;
  analyze(board: BoardInput, options?: Pick<Options, "goal">): Analysis;
  /** For the lab: boards at one distance from the standard goal. Board i, from 1, has the seed `<seed>:<i>`. */
  boardSet(options: { count: number; distance: number; seed: string }): string[];
  /** For the lab: the solver's search with a larger and larger table of the boards near the goal. */
  tableSavings(board: BoardInput, options?: Pick<Options, "goal">): TableSaving[];
}

export type TaskName = keyof Tasks;
export type TaskArguments<N extends TaskName> = Parameters<Tasks[N]>;
export type TaskAnswer<N extends TaskName> = ReturnType<Tasks[N]>;

/** A task's name and arguments, as they are sent to a worker. */
export interface TaskRequest {
  name: string;
  args: unknown[];
}

/** Work in progress in the core. Free it when it has ended, or earlier to cancel it. */
export interface Task {
  /** Works for about `milliseconds`. Returns `undefined` if it has no answer yet. */
  advance(milliseconds: number, input?: unknown): unknown;
  progress?(): number | undefined;
  free(): void;
}

export function beginTask(core: Core, name: string, args: unknown[]): Task {
  return (core[`${name}Task` as keyof Core] as (...args: unknown[]) => Task)(...args);
}

/** Runs a task to its end on this thread. */
export function finish<N extends TaskName>(core: Core, name: N, ...args: TaskArguments<N>): TaskAnswer<N> {
  const task = beginTask(core, name, args);
  const answer = task.advance(Number.POSITIVE_INFINITY) as TaskAnswer<N>;
  // Not in a `finally`: after a trap this would throw too, and hide the cause.
  task.free();
  return answer;
}
