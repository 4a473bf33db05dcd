// dist/knights-puzzle.js
// First, so that the worker stands within gzip's reach of the glue that it repeats.
import "../workers/engine.js";
import { define } from "./base.js";
import { KnightsPuzzle } from "./puzzle/knights-puzzle.js";

// These bring the types of the tag and its events to whoever imports the script.
export type { KnightsEventMap } from "./events.js";
export type { PuzzleAttributes } from "./jsx.js";
export type { KnightsPuzzle };

define("knights-puzzle", KnightsPuzzle);
