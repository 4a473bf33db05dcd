// The API's argument types. Its result types are generated from the Rust ones.
import type { Algorithm, Deepening, Hash, HeuristicName } from "../generated/core.js";

/** `1` or `"B"` is black, `0` or `"W"` is white, and `"*"` or `null` is the empty square. */
export type Cell = string | number | null;

/** Any text that contains one board, an array of five rows, a flat array of 25 cells, or a 5×5 grid. */
export type BoardInput = string | Cell[] | Cell[][];

export interface Options {
  /** The board to reach. Default: `GOAL`. */
  goal?: BoardInput;
  /** The most moves to look for, inclusive. Default: no limit. */
  limit?: number;
}

/** Numbers, `+ - * /`, brackets, `min`, `max`, `floor`, `ceil`, `abs` and terms: `"max(jumps, gap)"`. */
export type Formula = string;

/** A name, a formula or a function. Its value is rounded up, and counts as at least 0. */
export type Heuristic = HeuristicName | (Formula & {}) | ((board: string, goal: string) => number);

/** An algorithm ignores the options that do not apply to it. */
export interface SearchOptions {
  algorithm: Algorithm;
  /** The estimate of the moves left. One that overestimates can give a longer solution, or miss one. */
  heuristic?: Heuristic;
  /** Whether breadth-first search remembers the boards seen. */
  dedupe?: boolean;
  /** Makes it remember them in a chained table with this hash, and report that in `state.table`. */
  hash?: Hash | null;
  /** Whether IDA* tries the children with the lowest estimate first. */
  ordered?: boolean;
  /** Whether the depth-first searches also try the move that takes back the last one. */
  allowUndo?: boolean;
  /** How a depth-first bound is chosen: raised by one, or by binary search between 0 and the limit. */
  deepening?: Deepening;
}

/** The standard goal, in the canonical form: `1` is black, `0` white and `*` the empty square. */
export const GOAL: string = "11111/01111/00*11/00001/00000";
