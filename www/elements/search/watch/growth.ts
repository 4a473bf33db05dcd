// How the work of a search that deepens grows from one bound to the next.
import type { SearchState } from "../../../api/search.js";

export interface Growth {
  /** The last bound that is finished, and the boards that it expanded. */
  bound: number;
  expanded: number;
  factor: number;
}

/** Taken over two bounds, because each move flips the empty square's colour, so odd and even bounds grow unlike. */
export function growthOf({ perBound }: SearchState): Growth | undefined {
  const finished = perBound.filter((round) => round.finished);
  const [earlier, last] = [finished.at(-3), finished.at(-1)];
  if (!last || !earlier?.expanded || last.bound !== earlier.bound + 2) return undefined;
  return { bound: last.bound, expanded: last.expanded, factor: Math.sqrt(last.expanded / earlier.expanded) };
}
