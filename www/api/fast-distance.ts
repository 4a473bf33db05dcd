// `distance` for the full core, which can skip the task that solver.ts creates for each call.
import type { BoardInput, Options } from "../core/types.js";
import { withCore } from "../core/wasm.js";

/** The fewest moves to the goal, or `null` if that is more than `limit`. */
export function distance(board: BoardInput, options?: Options): number | null {
  return withCore((core) => core.distance(board, options) ?? null);
}
