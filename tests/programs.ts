// Runs programs as a user would, in folders outside the checkout.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs bash commands and returns their standard output. If one fails, throws an error with all their output. */
export function shell(folder, commands, env = {}) {
  const { status, stdout, stderr, error } = spawnSync("bash", ["-eo", "pipefail", "-c", commands], {
    cwd: folder,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 26,
    timeout: 20 * 60_000,
  });
  if (status !== 0) throw new Error(`Failed: ${commands}\n${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

/** Creates a temporary folder that is deleted when this process exits. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "knights-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
