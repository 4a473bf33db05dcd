// dist/knights-search.js
import { define } from "./base.js";
import { KnightsSearch } from "./search/knights-search.js";

define("knights-search", KnightsSearch);
