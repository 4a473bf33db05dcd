// Parses boards and move lists. These calls need no search, so they are quick enough for the main thread.
import type { Heading, Move, Reading } from "../generated/core.js";
import type { BoardInput } from "./types.js";
import { withCore } from "./wasm.js";

/** One board in the canonical form, and what was assumed to read it. */
export function readBoard(board: BoardInput): Reading {
  return withCore((core) => core.read(board));
}

/** `replay`, reading no further than `count` moves. */
export function replayFirst(board: BoardInput, moves: string, count: number): Move[] {
  return withCore((core) => core.replay(board, moves, count));
}

/** The start and the goal that a list of moves names for itself. */
export function readHeading(moves: string): Heading {
  return withCore((core) => core.heading(moves));
}
