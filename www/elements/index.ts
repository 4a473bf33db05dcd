// dist/elements.js: importing it registers the elements.
import { define } from "./base.js";
import { KnightsPuzzle } from "./puzzle/knights-puzzle.js";
import { KnightsSearch } from "./search/knights-search.js";

export type { ChangeDetail, KnightsEventMap, SolvedDetail } from "./events.js";
export type { PuzzleAttributes, SearchAttributes } from "./jsx.js";
export { KnightsPuzzle, KnightsSearch };

define("knights-puzzle", KnightsPuzzle);
define("knights-search", KnightsSearch);
