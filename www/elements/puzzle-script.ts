// dist/knights-puzzle.js
import * as solver from "../api/solver.js";
import { define } from "./base.js";
import { KnightsPuzzle as PuzzleElement } from "./puzzle/knights-puzzle.js";

// These give the types of the tag and its events to code that imports the script.
export type { KnightsEventMap } from "./events.js";
export type { PuzzleAttributes } from "./jsx.js";
export type { PuzzleElement as KnightsPuzzle };

declare global {
  var KnightsPuzzle: typeof solver;
}

globalThis.KnightsPuzzle = solver;
define("knights-puzzle", PuzzleElement);
