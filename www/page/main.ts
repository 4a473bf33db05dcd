import "../elements/theme.css";
import "./site.css";
import "./iframe/embed-view.css";
import "../elements/index.js";
import "./copy-button.js";
import "./double-tap.js";
import "./embed/embed-button.js";
import "./site.js";
import { address } from "./address.js";

// Dark Reader would recolour the boards and pictures that the site draws outside its elements, so the site opts out.
// An iframe has only an element, which goes dark with the page around it.
if (address().view !== "embed") {
  document.head.append(Object.assign(document.createElement("meta"), { name: "darkreader-lock" }));
}
