// The site's first script: the play view, on the small core. The build puts all that is imported dynamically in a second.
import "../elements/theme.css";
import "./site.css";
import "./double-tap.js";
import "./embed/embed-button.js";
import "./site.js";
import { define } from "../elements/base.js";
import { KnightsPuzzle } from "../elements/puzzle/knights-puzzle.js";
import { readGame } from "../game/link.js";
import { delayWorkers } from "../workers/task-host.js";
import { address, shownView } from "./address.js";
import { isOfflineCopy } from "./files.js";
import { replacePlaceholder } from "./load-script.js";

async function start(): Promise<void> {
  // The full core may read a link that the small one refuses.
  if (shownView() === "play" && readGame(address()).fieldErrors.length === 0) {
    replacePlaceholder();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  await import("./deferred.js");
  replacePlaceholder();
}

/** Stores the site for offline use. Browsers allow it only over HTTPS and on loopback; elsewhere this rejects. */
async function installServiceWorker(): Promise<void> {
  if (window === top && shownView() !== "embed" && !isOfflineCopy) await navigator.serviceWorker.register("sw.js");
}

// Dark Reader would recolour the boards and pictures that the site draws outside its elements, so the site opts out.
// An iframe has only an element, which goes dark with the page around it.
if (shownView() !== "embed") {
  document.head.append(Object.assign(document.createElement("meta"), { name: "darkreader-lock" }));
}

define("knights-puzzle", KnightsPuzzle);
const started = Promise.resolve().then(start);
// The worker's script has the full core's bindings.
delayWorkers(started);
void started.then(() => installServiceWorker().catch(() => {}));
