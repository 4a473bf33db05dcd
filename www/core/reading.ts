// Parses boards and move lists. These calls need no search, so they are quick enough for the main thread.
import type { ListOutline, Move, ParsedBoard } from "../generated/core.js";
import type { BoardInput } from "./types.js";
import { withCore } from "./wasm.js";

/** One board in the canonical form, with notes on what was left out to read it. */
export function readBoard(board: BoardInput): ParsedBoard {
  return withCore((core) => core.read(board));
}

/** `replay`, reading no further than `count` moves. */
export function replayFirst(board: BoardInput, moves: string, count: number): Move[] {
  return withCore((core) => core.replay(board, moves, count));
}

/** The start and the goal that a move list's heading names, and whether the text names any square. */
export function readOutline(moves: string): ListOutline {
  return withCore((core) => core.outline(moves));
}
