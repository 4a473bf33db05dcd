// The script for an iframe of one board. It has the small core, so it leaves any other link to the whole site's script.
import { readFragment } from "../../game/fragment.js";
import { loadScript } from "../load-script.js";
import { isPlainBoardIframe } from "./link.js";

// The import is bundled. It is dynamic because running it defines elements that the site's script also defines.
if (isPlainBoardIframe(readFragment(location.hash))) void import("./board-page.js");
else loadScript("site");
