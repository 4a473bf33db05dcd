// Finds a search that shows what an overestimate does to A*.
import { distance } from "../../../api/solver.js";
import { withCore } from "../../../core/wasm.js";
import { type Setup, viewOf } from "../settings/setup.js";

/** The search to watch in place of the check: its limit allows a solution, and A* finds none. */
export interface FailingSearch {
  setup: Setup;
  /** The moves from the start to the counterexample, each as the square moved from. */
  path: string[];
}

const LONGEST_PATH = 4;
/** A larger tree would be hard to follow. */
const MAX_EXPANDED = 20;

/**
 * From the counterexample itself, A* gives up before it expands anything. So this prefers the nearest start from which
 * it gives up later. Every start has a solution within its limit: the one through the counterexample.
 * It is derived from `counterexample` alone, so that the check's own settings are unchanged when that is removed.
 */
export function failingSearch(setup: Setup): FailingSearch | undefined {
  const [{ counterexample: board, goal }, { heuristic }] = [setup, setup.method];
  if (!board || viewOf(setup) !== "check") return undefined;
  const astar: Setup = { ...setup, check: false, method: { ...setup.method, algorithm: "astar" } };
  const fewest = distance(board, { goal }) ?? 0;
  return withCore((core) => {
    const failsLater = (start: string, limit: number): boolean => {
      const search = new core.LabSearch(start, { algorithm: "astar", heuristic, goal, limit });
      search.run(MAX_EXPANDED);
      const { status, expanded } = search.state();
      search.free();
      return status === "beyond-limit" && expanded > 0;
    };
    // Breadth first from the counterexample: iterating a Map also visits the entries that are added meanwhile.
    const paths = new Map<string, string[]>([[board, []]]);
    for (const [start, path] of paths) {
      const limit = fewest + path.length;
      if (failsLater(start, limit)) return { setup: { ...astar, board: start, limit }, path };
      if (path.length === LONGEST_PATH) continue;
      for (const move of core.neighbors(start)) {
        if (!paths.has(move.board)) paths.set(move.board, [move.to, ...path]);
      }
    }
    return { setup: { ...astar, board, limit: fewest }, path: [] };
  });
}
