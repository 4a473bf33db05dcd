// The rules: calls that need no search.
import { replayFirst } from "../core/reading.js";
import type { BoardInput } from "../core/types.js";
import { withCore } from "../core/wasm.js";
import type { Move } from "../generated/core.js";

/** Every legal move, ordered by the square moved from, in reading order. */
export function neighbors(board: BoardInput): Move[] {
  return withCore((core) => core.neighbors(board));
}

/** Plays a list of moves: the squares moved from (`e5d3`, `e5 d3`), or pairs (`1. white e5-c4`). */
export function replay(board: BoardInput, moves: string): Move[] {
  return replayFirst(board, moves, 2 ** 31);
}
