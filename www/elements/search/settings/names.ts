// The display name of a search.
import type { HeuristicName } from "../../../generated/core.js";
import type { LabStrings } from "../../../locales/lab.js";
import { isFormula, type Method, nonDefaultOptions, OWN, readMethod, SOLVER, usesOwn, writeMethod } from "./method.js";

/** A formula can be far longer than a label has room for. */
const LONGEST_FORMULA = 24;

function heuristicName(heuristic: string, text: LabStrings): string {
  if (heuristic === OWN) return text.own.toLowerCase();
  if (!isFormula(heuristic)) return text.heuristics[heuristic as HeuristicName].toLowerCase();
  return heuristic.length > LONGEST_FORMULA ? `${heuristic.slice(0, LONGEST_FORMULA - 1)}…` : heuristic;
}

/**
 * The algorithm's name, followed by its non-default options and any limit. `isOwn` says that the user supplied the
 * heuristic, which tells the search apart from a built-in one with the same heuristic.
 */
export function searchName(method: Method, text: LabStrings, limit?: number, isOwn = false): string {
  const { heuristic } = nonDefaultOptions(method);
  const names: Record<string, string> = { ...text.hashes, ...text.variants };
  const words = writeMethod(method).split(".");
  const parts = [
    isOwn && !isFormula(method.heuristic)
      ? text.inField(heuristicName(OWN, text), method.heuristic)
      : heuristic && heuristicName(heuristic, text),
    ...words.map((word) => names[word]),
    limit !== undefined && text.withLimit(limit),
  ].filter((part) => typeof part === "string");
  const name = text.algorithms[method.algorithm];
  return parts.length > 0 ? text.withVariants(name, parts) : name;
}

/** The display name for a short name in `compare`. `own` is the heuristic that stands for `OWN`, if it is to be named. */
export function comparedName(name: string, text: LabStrings, own?: string, limit?: number): string {
  if (name === SOLVER) return text.solver;
  return searchName(readMethod(name, own), text, limit, own !== undefined && usesOwn(name));
}
