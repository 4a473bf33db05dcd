// What a search is called on the screen.
import type { HeuristicName } from "../../../generated/core.js";
import type { LabStrings } from "../../../locales/lab.js";
import { isFormula, type Method, OWN, unusual } from "./method.js";

/** A formula can be far longer than a label has room for. */
const LONGEST_FORMULA = 24;

function heuristicName(heuristic: string, text: LabStrings): string {
  if (heuristic === OWN) return text.variants.own;
  if (!isFormula(heuristic)) return text.variants[heuristic as HeuristicName];
  return heuristic.length > LONGEST_FORMULA ? `${heuristic.slice(0, LONGEST_FORMULA - 1)}…` : heuristic;
}

/** Its algorithm, then each way in which it is not the usual one, then any limit. */
export function searchName(method: Method, text: LabStrings, limit?: number): string {
  const { heuristic, dedupe, ordered, deepening } = unusual(method);
  const parts = [
    heuristic && heuristicName(heuristic, text),
    dedupe === false && text.variants.forgetful,
    ordered && text.variants.ordered,
    deepening && text.variants[deepening],
    limit !== undefined && text.variants.limit(limit),
  ].filter((part) => typeof part === "string");
  const name = text.algorithms[method.algorithm];
  return parts.length > 0 ? text.withVariants(name, parts) : name;
}
