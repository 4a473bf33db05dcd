// Runs scripts/NAME.ts, first installing the npm packages if they are missing or out of date.
// It is plain JavaScript, type-checked as such, because it runs before a TypeScript compiler is installed.
import { fileURLToPath } from "node:url";
import { ensurePackages } from "./packages.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

// These are the versions that Vite runs on.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  fail(
    `Building needs Node 22.12 or later, or Node 20 from 20.19 on, and this is ${process.versions.node}. ` +
      "Install it from https://nodejs.org.",
  );
}

if (!ensurePackages()) fail("The npm packages could not be installed. Fix the errors above, then run `npm ci`.");

const [name, ...rest] = process.argv.slice(2);
process.argv = [process.execPath, `scripts/${name}.ts`, ...rest];
const { register } = await import("tsx/esm/api");
register();
await import(`./${name}.ts`);
