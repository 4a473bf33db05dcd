// Installs the npm packages when they are missing or out of date. It is plain JavaScript because it runs before tsx is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ version?: string, optional?: boolean, os?: string[], cpu?: string[], libc?: string[] }} Locked */

/** @param {string} file */
function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

function libc() {
  const { header } = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  return header.glibcVersionRuntime ? "glibc" : "musl";
}

/**
 * A tool's native code comes in optional packages, one for each platform, and the tool cannot run without this one's.
 * npm silently skips the package when it does not support the installed Node version.
 * @param {Locked} locked
 */
function isNeeded(locked) {
  if (!locked.optional) return true;
  const isForThisPlatform = locked.os?.includes(process.platform) && (locked.cpu?.includes(process.arch) ?? true);
  return isForThisPlatform && (locked.libc?.includes(libc()) ?? true);
}

/**
 * The packages that the lock file of the project in `folder` requires, and that are not installed in that version.
 * @param {string} folder
 */
export function missingPackages(folder) {
  /** @type {[string, Locked][]} */
  const packages = Object.entries(readJson(join(folder, "package-lock.json")).packages);
  return packages
    .filter(([path, { version }]) => path && readJson(join(folder, path, "package.json"))?.version !== version)
    .filter(([, locked]) => isNeeded(locked))
    .map(([path]) => path);
}

/** Returns whether the packages are now installed. */
export function ensurePackages() {
  if (missingPackages(".").length === 0) return true;
  // With scripts on, `prepare` would start the build again. The other flags undo what an outer npm passes down.
  const command = "npm ci --ignore-scripts --include=dev --include=optional --global=false --dry-run=false";
  return spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}
