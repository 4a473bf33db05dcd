// The script for an iframe of one board. It has the small core, so it leaves any other link to the whole site's script.
// The page's colours and margins come from the styles in index.html.
import "./embed-view.css";
import { readFragment } from "../../game/fragment.js";
import { loadScript, replacePlaceholder } from "../load-script.js";
import { isPlainBoardIframe } from "./link.js";

// The import is bundled. It is dynamic because running it defines elements that the site's script also defines.
if (isPlainBoardIframe(readFragment(location.hash))) void import("./board-page.js").then(replacePlaceholder);
else loadScript("site");
