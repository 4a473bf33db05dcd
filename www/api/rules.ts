// Reading and moving: the calls that need no search, and so answer at once on any thread.
import type { Move, Reading } from "../generated/core.js";
import { withCore } from "./core.js";
import type { BoardInput } from "./types.js";

/** Every legal move, ordered by the square moved from, in reading order. */
export function neighbors(board: BoardInput): Move[] {
  return withCore((core) => core.neighbors(board));
}

/** One board in the canonical form, and what was assumed to read it. */
export function readBoard(board: BoardInput): Reading {
  return withCore((core) => core.read(board));
}

/** The moves written as the squares moved from, run together: `a5b3c1`. */
export function replay(board: BoardInput, squares: string): Move[] {
  return withCore((core) => core.replay(board, squares));
}
