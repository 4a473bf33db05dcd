// Runs scripts/NAME.ts, first installing the npm packages if they are missing or out of date.
// This one file is plain JavaScript, type-checked as such, because it runs before any compiler is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} file @returns {Record<string, { version?: string, optional?: boolean }>} */
function packagesIn(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`Building needs Node 20.19 or later, and this is ${process.version}. Install it from https://nodejs.org.`);
}

const installed = packagesIn("node_modules/.package-lock.json");
const isCurrent = Object.entries(packagesIn("package-lock.json")).every(
  ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
);
if (!isCurrent) {
  // With scripts on, `prepare` would start this file again. The flags undo what an outer npm passes down.
  const command = "npm ci --ignore-scripts --include=dev --global=false --dry-run=false";
  if (spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status !== 0) {
    fail("The npm packages could not be installed. Mend what npm reports above, then run `npm ci`.");
  }
}

const [name, ...rest] = process.argv.slice(2);
process.argv = [process.execPath, `scripts/${name}.ts`, ...rest];
const { register } = await import("tsx/esm/api");
register();
await import(`./${name}.ts`);
