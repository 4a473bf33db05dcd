// The benchmark's table for checking a formula on every board, against a native search of the whole space.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { CheckResult } from "../benches/check-heuristic.mjs";
import { toolRows } from "./tools.js";

/** A consistent formula costs most, since every move has to be checked. The last is the most expensive possible. */
const FORMULAS = [
  "floor(1.2 * misplaced)",
  "jumps",
  "patterns",
  "max(patterns, jumps, gap, differing - 1, black + white, floor(jumps / 3) + min(1, gap / 4) - 1)",
];

export function heuristicsTable(): [header: string[], rows: string[][]] {
  const [baseline = Number.NaN, ...census] = toolRows("census").flat().map(Number);
  const seconds = (micros: number): string => `${(micros / 1e6).toFixed(1)} s`;
  const rows = FORMULAS.map((formula) => {
    const printed = execFileSync(process.execPath, ["benches/check-heuristic.mjs", formula], { encoding: "utf8" });
    const { micros, peakBytes, boards } = JSON.parse(printed) as CheckResult;
    assert.deepEqual(boards, census, "the check and the baseline differ on the boards at each distance");
    const [share, memory] = [(micros / baseline).toFixed(2), `${Math.round(peakBytes / 2 ** 20)} MiB`];
    return [`\`${formula}\``, seconds(baseline), seconds(micros), share, memory];
  });
  return [["Formula, on every board", "Baseline", "Check", "Check ÷ baseline", "Peak memory of Node"], rows];
}
