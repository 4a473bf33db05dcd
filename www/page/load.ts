// The only script that index.html names. It loads the whole site, or a much smaller script for an iframe of one board.
import { loadScript } from "./load-script.js";

// Parsing the fragment properly needs the wasm, so this is a guess, which iframe/main.ts checks.
const isBoardIframe = /view=embed/.test(location.hash) && !/element=search|algorithm=/.test(location.hash);

loadScript(isBoardIframe ? "iframe" : "site");
