// `knights-puzzle check-heuristic`

import { checkWithProgress } from "../../api/space.js";
import { searchFacts } from "../../core/search-options.js";
import type { HeuristicReport } from "../../generated/core.js";
import { counted } from "../../locales/language.js";
import { type Command, readArguments } from "../command.js";
import { showProgress, UsageError } from "../io.js";
import { readScope, SCOPE_FLAGS, SCOPE_USAGE } from "./scope.js";

const FLAGS = { ...SCOPE_FLAGS, json: { type: "boolean" } } as const;

function describe(report: HeuristicReport): string[] {
  const { boards, mean, meanDistance, overestimates, overestimate, inconsistency, perDistance } = report;
  const isProof = boards === searchFacts().boards;
  const passed = isProof ? "yes" : "not proved; it holds on these boards, and without --limit all are checked";

  const lines = [
    isProof
      ? `Checked all ${counted(boards, "board")}.`
      : `Checked only the ${counted(boards, "board")} within ${counted(perDistance.length - 1, "move")} of the goal.`,
    `Mean estimate ${mean.toFixed(2)}, mean distance ${meanDistance.toFixed(2)}.`,
    `Admissible: ${overestimate ? `no; it overestimates on ${counted(overestimates, "board")}` : passed}.`,
  ];
  if (overestimate) {
    const { board, distance, estimate } = overestimate;
    lines.push(`  ${board} needs ${counted(distance, "move")}, and its estimate is ${estimate}.`);
  }
  lines.push(`Consistent: ${inconsistency ? "no" : passed}.`);
  if (inconsistency) {
    const { board, estimate, move, estimateAfter } = inconsistency;
    lines.push(`  ${board} has the estimate ${estimate}, which ${move.from}-${move.to} lowers to ${estimateAfter}.`);
  }
  return lines;
}

export const checkHeuristicCommand: Command = {
  usage: `FORMULA ${SCOPE_USAGE} [--json]`,
  help: [
    'Check on every board whether a FORMULA, such as "max(jumps, gap)", is admissible and',
    "consistent. Exits with 1 if it overestimates.",
  ],
  run(args) {
    const { values, positional } = readArguments(args, FLAGS, "FORMULA");
    if (positional === undefined) {
      const terms = searchFacts().terms.join(", ");
      throw new UsageError(`check-heuristic needs a FORMULA, such as "max(jumps, gap)". The terms are ${terms}.`);
    }
    const report = checkWithProgress(positional, readScope(values), (fraction) => showProgress("Checking", fraction));
    if (report.overestimate) process.exitCode = 1;
    return [`${(values.json ? [JSON.stringify(report)] : describe(report)).join("\n")}\n`];
  },
};
