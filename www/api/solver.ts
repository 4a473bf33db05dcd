// The `knights-puzzle/solver` export, and the global `KnightsPuzzle`. All of it works on the small core.
import { finish } from "../core/tasks.js";
import type { BoardInput, Options } from "../core/types.js";
import { withCore } from "../core/wasm.js";
import type { Analysis, SolveResult } from "../generated/core.js";

export { type ErrorDetails, PuzzleError } from "../core/error.js";
export { type BoardInput, type Cell, GOAL, type Options } from "../core/types.js";
export type { Analysis, Move, Note, SolveResult, ValuedMove } from "../generated/core.js";
export { neighbors, replay } from "./rules.js";

/** A shortest solution: of all that are that short, the first in `neighbors` order. */
export function solve(board: BoardInput, options?: Options): SolveResult {
  return withCore((core) => finish(core, "solve", board, options));
}

/** The fewest moves to the goal, or `null` if that is more than `limit`. */
export function distance(board: BoardInput, options?: Options): number | null {
  return withCore((core) => finish(core, "distance", board, options));
}

/** The fewest moves, the number of solutions that short, and every legal move with the distance left after it. */
export function analyze(board: BoardInput, options?: Pick<Options, "goal">): Analysis {
  return withCore((core) => finish(core, "analyze", board, options));
}
