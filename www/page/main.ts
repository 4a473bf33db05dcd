import "../elements/theme.css";
import "./site.css";
import "../elements/index.js";
import "./copy-button.js";
import "./site.js";
