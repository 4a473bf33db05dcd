// How fast the work of an iterative-deepening search grows from one bound to the next.
import type { SearchState } from "../../../api/search.js";

export interface Growth {
  /** The last bound that is finished, and the boards that it expanded. */
  bound: number;
  expanded: number;
  factor: number;
}

/** Averaged over two bounds: each move flips the empty square's colour, so odd and even bounds grow differently. */
export function growthOf({ perBound }: SearchState): Growth | undefined {
  const finished = perBound.filter((round) => round.finished);
  const [earlier, last] = [finished.at(-3), finished.at(-1)];
  if (!last || !earlier?.expanded || last.bound !== earlier.bound + 2) return undefined;
  return { bound: last.bound, expanded: last.expanded, factor: Math.sqrt(last.expanded / earlier.expanded) };
}
