// dist/knights-search.js
import { define } from "./base.js";
import { KnightsSearch } from "./search/knights-search.js";

// These give the types of the tag and its events to code that imports the script.
export type { KnightsEventMap } from "./events.js";
export type { SearchAttributes } from "./jsx.js";
export type { KnightsSearch };

define("knights-search", KnightsSearch);
