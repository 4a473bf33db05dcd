import type { Analysis, SolveResult } from "../generated/core.js";
import { sharedCore, withCore } from "./core.js";
import { finish } from "./tasks.js";
import type { BoardInput, Options } from "./types.js";

/** A shortest solution: of all that are that short, the first in `neighbors` order. */
export function solve(board: BoardInput, options?: Options): SolveResult {
  return withCore((core) => finish(core, "solve", board, options));
}

let encoder: TextEncoder | undefined;
let inbox: Uint8Array | undefined;

/** The distance by the quickest way in, which takes only text as long as the canonical form; else -1. */
function quickDistance(board: string): number {
  const core = sharedCore();
  encoder ??= new TextEncoder();
  if (!inbox?.length) inbox = core.inbox();
  const fits = board.length === inbox.length && encoder.encodeInto(board, inbox).read === board.length;
  return fits ? core.inboxDistance() : -1;
}

/** The fewest moves to the goal, or `null` if that is more than `limit`. */
export function distance(board: BoardInput, options?: Options): number | null {
  const moves = typeof board === "string" && options === undefined ? quickDistance(board) : -1;
  return moves >= 0 ? moves : (withCore((core) => core.distance(board, options)) ?? null);
}

/** The fewest moves, the number of solutions that short, and every legal move with the distance left after it. */
export function analyze(board: BoardInput, options?: Pick<Options, "goal">): Analysis {
  return withCore((core) => finish(core, "analyze", board, options));
}
