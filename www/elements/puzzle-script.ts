// dist/knights-puzzle.js
import { define } from "./base.js";
import { KnightsPuzzle } from "./puzzle/knights-puzzle.js";

define("knights-puzzle", KnightsPuzzle);
