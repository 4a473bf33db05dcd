import "../elements/theme.css";
import "./site.css";
import "./iframe/embed-view.css";
import "../elements/index.js";
import "./copy-button.js";
import "./double-tap.js";
import "./embed/embed-button.js";
import "./site.js";
