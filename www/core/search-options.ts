// Information about search options and heuristics. These calls do not search, so they can run on the main thread.
import type { OrderRule, ParsedHeuristic, PatternLookups, SearchFacts } from "../generated/core.js";
import type { BoardInput, Formula, Options, SearchOptions } from "./types.js";
import { withCore } from "./wasm.js";

let facts: SearchFacts | undefined;

/** The names, defaults and limits of the options. */
export function searchFacts(): SearchFacts {
  facts ??= withCore((core) => core.searchFacts());
  return facts;
}

/** A search's limit, given or default. Throws on the same invalid options as `search`. */
export function limitInForce(options: Options & SearchOptions): number | null {
  return withCore((core) => core.limitInForce(options)) ?? null;
}

/** The rules by which a search chooses its next board. Each breaks the ties of the one before. */
export function searchOrder(options: Options & SearchOptions): OrderRule[] {
  return withCore((core) => core.searchOrder(options));
}

/** The name that a heuristic has, if any, and the terms that it uses. An invalid formula throws an error with its column. */
export function readHeuristic(text: Formula): ParsedHeuristic {
  return withCore((core) => core.readHeuristic(text));
}

/** The estimate on one board. The first use of `patterns` for a goal builds its tables. */
export function estimateOf(heuristic: Formula, board: BoardInput, goal?: BoardInput): number {
  return withCore((core) => core.estimateOf(heuristic, board, { goal }));
}

/** The lookups behind the solver's estimate of one board. The first call for a goal builds its tables. */
export function patternLookups(board: BoardInput, goal?: BoardInput): PatternLookups {
  return withCore((core) => core.patternLookups(board, { goal }));
}
