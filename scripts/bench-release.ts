// First answers in new processes, against an earlier build.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Case } from "../benches/measure.mjs";
import { duration, figure, mean, measure, quantile } from "./bench-figures.js";
import { fail, run } from "./shell.js";

const RELEASE = "f5c3131";

/** The `dist` of the first release, built from the history once. */
function buildRelease(): string {
  const folder = join("target", `release-${RELEASE}`);
  const dist = join(folder, "dist");
  if (existsSync(join(dist, "index.js"))) return dist;
  rmSync(folder, { recursive: true, force: true });
  run("git", "clone", "--quiet", "--no-checkout", ".", folder);
  run("git", "-C", folder, "checkout", "--quiet", RELEASE);
  run(process.execPath, join(folder, "scripts/run.mjs"), "build");
  return dist;
}

/** The URL of the earlier build's module. */
export function releaseEntry(): string {
  const folder = process.env.KNIGHTS_RELEASE ?? buildRelease();
  const entry = ["index.js", "index.mjs"].map((name) => join(folder, name)).find((file) => existsSync(file));
  return pathToFileURL(entry ?? fail(`KNIGHTS_RELEASE must be a folder with a built index.js; ${folder} has none.`))
    .href;
}

/** Runs each case in a new process for each build. Gives the medians, the median of the ratios, and this build's worst. */
export function firstAnswers(name: string, cases: Case[], release: string): string[] {
  const wait = (only: Case, entry?: string): number => {
    const { importMicros, micros } = measure({ cases: [only], entry, solves: true });
    return importMicros + mean(micros);
  };
  const pairs = cases.map((only) => ({ before: wait(only, release), now: wait(only) }));
  const [before, now] = [pairs.map((pair) => pair.before), pairs.map((pair) => pair.now)];
  const ratios = pairs.map((pair) => pair.before / pair.now);
  return row(`${name} (${cases.length})`, quantile(before, 0.5), quantile(now, 0.5), quantile(ratios, 0.5), now);
}

/** Runs all the cases in one process for each build. Gives the means, their ratio, and this build's worst. */
export function answersInTurn(name: string, cases: Case[], release: string): string[] {
  const before = measure({ cases, entry: release, solves: true }).micros;
  const now = measure({ cases, solves: true }).micros;
  return row(`${name} (${cases.length})`, mean(before), mean(now), mean(before) / mean(now), now);
}

function row(name: string, before: number, now: number, ratio: number, all: number[]): string[] {
  return [name, duration(before), duration(now), `${figure(ratio)}×`, duration(quantile(all, 1))];
}
