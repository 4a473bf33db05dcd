// A heuristic of the user's own, on its way into the core.

import { rethrow } from "../core/error.js";
import type { Heuristic } from "../core/types.js";

export interface GuardedHeuristic<H> {
  /** What to give the core. */
  heuristic: H | Heuristic;
  /** Throws what the user's function threw, if it did; otherwise the core's own error. */
  rethrow(thrown: unknown): never;
}

/** The core only learns that a function gave no number. What it threw goes round the core, and arrives unchanged. */
export function guard<H extends Heuristic | undefined>(heuristic: H): GuardedHeuristic<H> {
  if (typeof heuristic !== "function") return { heuristic, rethrow };
  let failure: { thrown: unknown } | undefined;
  return {
    heuristic(board, goal) {
      try {
        return heuristic(board, goal);
      } catch (thrown) {
        failure = { thrown };
        return Number.NaN;
      }
    },
    rethrow(thrown) {
      if (failure) throw failure.thrown;
      rethrow(thrown);
    },
  };
}
