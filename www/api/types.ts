// What the API takes. What it gives back is generated from the Rust types.

/** Any text that holds one board, an array of five rows, or a 5×5 grid. */
export type BoardInput = string | string[] | (string | number)[][];

export interface Options {
  /** The board to reach. Default: `GOAL`. */
  goal?: BoardInput;
  /** The most moves to look for, inclusive. Default: no limit. */
  limit?: number;
}

/** The standard goal, in the canonical form: `1` is black, `0` white and `*` the empty square. */
export const GOAL: string = "11111/01111/00*11/00001/00000";
