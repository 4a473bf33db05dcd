// `distance` for the full core, which can skip the task that solver.ts creates for each call.
import type { Core } from "../core/instance.js";
import type { BoardInput, Options } from "../core/types.js";
import { withCore } from "../core/wasm.js";

let encoder: TextEncoder | undefined;
let buffer: { core: Core; bytes: Uint8Array } | undefined;

/** Writes the board straight into wasm memory. Returns -1 unless the text is a canonical-length board. */
function bufferedDistance(core: Core, board: string): number {
  encoder ??= new TextEncoder();
  if (buffer?.core !== core || buffer.bytes.length === 0) buffer = { core, bytes: core.boardBuffer() };
  const fits = board.length === buffer.bytes.length && encoder.encodeInto(board, buffer.bytes).read === board.length;
  return fits ? core.bufferDistance() : -1;
}

/** The fewest moves to the goal, or `null` if that is more than `limit`. */
export function distance(board: BoardInput, options?: Options): number | null {
  return withCore((core) => {
    const moves = typeof board === "string" && options === undefined ? bufferedDistance(core, board) : -1;
    return moves >= 0 ? moves : (core.distance(board, options) ?? null);
  });
}
