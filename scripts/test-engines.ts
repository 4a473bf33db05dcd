// `npm run test:engines`: play, solve, embed and offline in Firefox and WebKit. WebKitGTK needs Linux.
import "./build.js";
import { runNodeTests } from "./shell.js";
import { ensureProgram } from "./toolchain.js";

for (const [setting, names, packages] of [
  ["KNIGHTS_FIREFOX", ["firefox-esr", "firefox"], ["firefox-esr"]],
  ["KNIGHTS_WEBKIT_DRIVER", ["WebKitWebDriver"], ["webkit2gtk-driver"]],
  ["KNIGHTS_XVFB", ["Xvfb"], ["xvfb"]],
] as [string, string[], string[]][]) {
  process.env[setting] = ensureProgram(setting, names, packages);
}
runNodeTests("tests/engines", process.argv.slice(2));
