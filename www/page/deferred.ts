// The site's second script: all that a move in the play view does not need.
import "./full-core.js";
import "../elements/index.js";
import "./iframe/embed-view.js";
import "./iframe/embed-view.css";
import "./judge/judge-view.js";
import "./search/search-view.js";
