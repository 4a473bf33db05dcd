// Wraps a user's heuristic function so that the core can call it safely.

import { rethrow } from "../core/error.js";
import type { Heuristic } from "../core/types.js";

export interface GuardedHeuristic<H> {
  /** What to give the core. */
  heuristic: H | Heuristic;
  /** Throws what the user's function threw, if it did; otherwise the core's own error. */
  rethrow(thrown: unknown): never;
}

/** If the function throws, the core gets NaN, and the error is saved here for `rethrow` to throw unchanged. */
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
