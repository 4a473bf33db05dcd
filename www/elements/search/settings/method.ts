// An algorithm with its options, and its short name in the `compare` attribute: `ida.patterns.ordered`.
// The core defines the options, their defaults, and which algorithm uses which.
import { oneOf } from "../../../core/checks.js";
import { readHeuristic, searchFacts } from "../../../core/search-options.js";
import type { SearchOptions } from "../../../core/types.js";
import type { Algorithm, SearchFacts, State } from "../../../generated/core.js";

/** The heuristic is a name or a formula. */
export type Method = Required<SearchOptions> & { heuristic: string };
export type OptionName = Exclude<keyof Method, "algorithm">;

/** In a short name, this word means the value of the `heuristic` attribute. */
export const OWN = "own";

/** In `compare`, the name of the exact solver. It is not a teaching search, so it has no `Method`. */
export const SOLVER = "solver";

export function algorithmNames(): Algorithm[] {
  return searchFacts().algorithms.map(({ name }) => name);
}

function factsOf({ algorithm }: Method): SearchFacts["algorithms"][number] | undefined {
  return searchFacts().algorithms.find(({ name }) => name === algorithm);
}

export function uses(method: Method, option: OptionName): boolean {
  return (option !== "hash" || method.dedupe) && (factsOf(method)?.options.includes(option) ?? false);
}

export function isDepthFirst(method: Method): boolean {
  return factsOf(method)?.depthFirst ?? false;
}

export function isFormula(heuristic: string): boolean {
  return !searchFacts().heuristics.some((name) => name === heuristic);
}

/** Whether it uses a heuristic that is not known to be admissible. */
export function mayOverestimate(method: Method): boolean {
  return uses(method, "heuristic") && !searchFacts().admissible.some((name) => name === method.heuristic);
}

/** Whether it stops at the first solution it finds, even if a shorter one exists. */
export function takesFirstSolution(method: Method): boolean {
  return factsOf(method)?.takesFirstSolution ?? false;
}

/** Whether it compares boards to sort them, or to find one in a hash chain. */
export function countsComparisons({ hash, ordered }: Method): boolean {
  return Boolean(hash || ordered);
}

export function comparisonsIn({ table, sortComparisons }: State): number {
  return table?.comparisons ?? sortComparisons;
}

export function needsTables(heuristic: string): boolean {
  return readHeuristic(heuristic).terms.includes("patterns");
}

/** The options that its algorithm uses and that are not at their defaults. */
export function nonDefaultOptions(method: Method): Partial<Method> {
  const { defaults } = searchFacts();
  const options = Object.keys(defaults) as OptionName[];
  const changed = options.filter((option) => uses(method, option) && method[option] !== defaults[option]);
  return Object.fromEntries(changed.map((option) => [option, method[option]]));
}

/** The same search, with the options that its algorithm ignores put back to their defaults. */
export function withoutUnusedOptions(method: Method): Method {
  return { ...searchFacts().defaults, algorithm: method.algorithm, ...nonDefaultOptions(method) };
}

/** The options that each word after a dot in a short name sets. */
function variants(): Record<string, Partial<Method>> {
  const { heuristics, hashes, deepenings, defaults } = searchFacts();
  const otherDeepenings = deepenings.filter((deepening) => deepening !== defaults.deepening);
  return {
    ...Object.fromEntries([...heuristics, OWN].map((heuristic) => [heuristic, { heuristic }])),
    "no-dedupe": { dedupe: false },
    ...Object.fromEntries(hashes.map((hash) => [hash, { hash }])),
    ordered: { ordered: true },
    "allow-undo": { allowUndo: true },
    ...Object.fromEntries(otherDeepenings.map((deepening) => [deepening, { deepening }])),
  };
}

/** Parses a short name. `own` is the heuristic to substitute for `OWN`. */
export function readMethod(name: string, own = OWN): Method {
  const [first, ...words] = name.split(".");
  const known = variants();
  const algorithm = oneOf("compare", first, algorithmNames());
  const changes = words.map((word) => known[oneOf("compare", word, Object.keys(known))]);
  const method = withoutUnusedOptions(Object.assign({ ...searchFacts().defaults, algorithm }, ...changes));
  return method.heuristic === OWN ? { ...method, heuristic: own } : method;
}

/** Whether a short name uses the `heuristic` attribute. */
export function usesOwn(name: string): boolean {
  return name.split(".").includes(OWN);
}

export function writeMethod(method: Method): string {
  const changed = nonDefaultOptions({ ...method, heuristic: isFormula(method.heuristic) ? OWN : method.heuristic });
  const applies = (change: Partial<Method>): boolean =>
    Object.entries(change).every(([option, value]) => changed[option as OptionName] === value);
  const words = Object.entries(variants()).flatMap(([word, change]) => (applies(change) ? [word] : []));
  return [method.algorithm, ...words].join(".");
}
