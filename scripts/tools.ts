// Runs the native programs in tools/.
import { spawnSync } from "node:child_process";
import { fail } from "./shell.js";

/** The tab-separated lines that a tool prints. It inherits standard error, and gets this script's arguments. */
export function toolRows(name: string): string[][] {
  const args = ["run", "--quiet", "--locked", "--release", "--package", "tools", "--bin", name];
  const { status, stdout } = spawnSync("cargo", [...args, "--", ...process.argv.slice(2)], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 26,
  });
  if (status !== 0) fail(`Failed: cargo ${args.join(" ")}`);
  return stdout
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split("\t"));
}
