import type { Core } from "../core/instance.js";
import { finish } from "../core/tasks.js";
import type { BoardInput, Options } from "../core/types.js";
import { withCore } from "../core/wasm.js";
import type { Analysis, SolveResult } from "../generated/core.js";

/** A shortest solution: of all that are that short, the first in `neighbors` order. */
export function solve(board: BoardInput, options?: Options): SolveResult {
  return withCore((core) => finish(core, "solve", board, options));
}

let encoder: TextEncoder | undefined;
let inbox: { core: Core; bytes: Uint8Array } | undefined;

/** The distance by the quickest way in, which takes only text as long as the canonical form; else -1. */
function quickDistance(core: Core, board: string): number {
  encoder ??= new TextEncoder();
  if (inbox?.core !== core || inbox.bytes.length === 0) inbox = { core, bytes: core.inbox() };
  const fits = board.length === inbox.bytes.length && encoder.encodeInto(board, inbox.bytes).read === board.length;
  return fits ? core.inboxDistance() : -1;
}

/** The fewest moves to the goal, or `null` if that is more than `limit`. */
export function distance(board: BoardInput, options?: Options): number | null {
  return withCore((core) => {
    const moves = typeof board === "string" && options === undefined ? quickDistance(core, board) : -1;
    return moves >= 0 ? moves : (core.distance(board, options) ?? null);
  });
}

/** The fewest moves, the number of solutions that short, and every legal move with the distance left after it. */
export function analyze(board: BoardInput, options?: Pick<Options, "goal">): Analysis {
  return withCore((core) => finish(core, "analyze", board, options));
}
