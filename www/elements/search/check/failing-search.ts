// Finds a search that shows what an overestimate does to A*.
import { distance } from "../../../api/solver.js";
import { withCore } from "../../../core/wasm.js";
import { type Setup, viewOf } from "../settings/setup.js";

/** A start that `limit` moves solve, and on which A* finds no solution within `limit`. */
interface FailingStart {
  board: string;
  limit: number;
  /** The moves from the start to the counterexample, each as the square moved from. */
  path: string[];
}

/** The search to watch in place of the check. */
export interface FailingSearch {
  setup: Setup;
  path: FailingStart["path"];
}

const LONGEST_PATH = 4;
/** A larger tree would be hard to follow. */
const MAX_EXPANDED = 20;

/**
 * From the counterexample itself, A* gives up before it expands anything. So this prefers the nearest start from which
 * it gives up later. Every start has a solution within its limit: the one through the counterexample.
 */
function failingStart(board: string, { goal, method: { heuristic } }: Setup): FailingStart {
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
      if (failsLater(start, limit)) return { board: start, limit, path };
      if (path.length === LONGEST_PATH) continue;
      for (const move of core.neighbors(start)) {
        if (!paths.has(move.board)) paths.set(move.board, [move.to, ...path]);
      }
    }
    return { board, limit: fewest, path: [] };
  });
}

/** Derived from `counterexample` alone, so that the check's own settings are unchanged when it is removed. */
export function failingSearch(setup: Setup): FailingSearch | undefined {
  if (!setup.counterexample || viewOf(setup) !== "check") return undefined;
  const { board, limit, path } = failingStart(setup.counterexample, setup);
  return { setup: { ...setup, board, limit, check: false, method: { ...setup.method, algorithm: "astar" } }, path };
}
