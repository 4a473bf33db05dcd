// What the core knows about searches and heuristics without searching. Each call answers at once.
import type { HeuristicReading, SearchFacts } from "../generated/core.js";
import type { BoardInput, Formula, Options, SearchOptions } from "./types.js";
import { withCore } from "./wasm.js";

let facts: SearchFacts | undefined;

/** The names, defaults and limits of the options. */
export function searchFacts(): SearchFacts {
  facts ??= withCore((core) => core.searchFacts());
  return facts;
}

/** The limit that a search keeps to, stated or not. It refuses the options that `search` would. */
export function limitInForce(options: Options & SearchOptions): number | null {
  return withCore((core) => core.limitInForce(options)) ?? null;
}

/** The name that a heuristic has, if any, and the terms that it uses. A bad formula is refused with its column. */
export function readHeuristic(text: Formula): HeuristicReading {
  return withCore((core) => core.readHeuristic(text));
}

/** The estimate on one board. The first use of `patterns` for a goal builds its tables. */
export function estimateOf(heuristic: Formula, board: BoardInput, goal?: BoardInput): number {
  return withCore((core) => core.estimateOf(heuristic, board, { goal }));
}
