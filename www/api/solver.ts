import type { Analysis, SolveResult } from "../generated/core.js";
import { withCore } from "./core.js";
import { finish } from "./tasks.js";
import type { BoardInput, Options } from "./types.js";

/** A shortest solution: of all that are that short, the first in `neighbors` order. */
export function solve(board: BoardInput, options?: Options): SolveResult {
  return withCore((core) => finish(core, "solve", board, options));
}

/** The fewest moves to the goal, or `null` if that is more than `limit`. */
export function distance(board: BoardInput, options?: Options): number | null {
  return withCore((core) => core.distance(board, options)) ?? null;
}

/** The fewest moves, the number of solutions that short, and every legal move with the distance left after it. */
export function analyze(board: BoardInput, options?: Pick<Options, "goal">): Analysis {
  return withCore((core) => finish(core, "analyze", board, options));
}
