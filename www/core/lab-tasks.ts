// The lab's tasks. Unlike those of tasks.ts they answer after every slice, with their result so far.
import type { CheckProgress, Measurement, Progress } from "../generated/core.js";
import type { SearchOptions } from "./types.js";
import { withCore } from "./wasm.js";

export type { CheckProgress, Measurement, Progress, Run } from "../generated/core.js";

interface Scope {
  goal: string;
  limit?: number;
}

/** All the inputs of a search. */
export interface SearchSpec {
  board: string;
  options: SearchOptions & Scope & { heuristic: string };
}

/** Where to go in a search: to `step`, or sooner to the first end of a depth or bound after `milestoneAfter`. */
export interface Destination {
  step: number;
  milestoneAfter?: number;
}

/** In milliseconds: when to give up on a set of boards, and how long to repeat a quick one to find its best time. */
interface TimeLimits {
  budget: number;
  repeat: number;
}

/** Each task's arguments and result. The core exports it as `<name>Task`. */
export interface LabTasks {
  /** Each slice takes a `Destination` as its input. */
  watch(board: string, options: SearchSpec["options"]): Progress;
  check(heuristic: string, options: Scope): CheckProgress;
  measure(
    boards: string[],
    options: SearchSpec["options"] | (Scope & { algorithm: "solver" }),
    time: TimeLimits,
  ): Measurement;
}

/** Runs a search from its start on this thread, for at most as much work as `events` ordinary events take. */
export function seekBriefly({ board, options }: SearchSpec, destination: Destination, events: number): Progress {
  return withCore((core) => {
    const search = core.watchTask(board, options);
    const progress = search.advance(0, destination, events);
    search.free();
    return progress;
  });
}
