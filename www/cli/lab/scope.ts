// The `--goal` and `--limit` flags, shared by `list`, `search` and `check-heuristic`.

import { readBoard } from "../../core/reading.js";
import { withCore } from "../../core/wasm.js";
import { toInteger } from "../command.js";
import { printMessage } from "../io.js";

export const SCOPE_USAGE = "[--limit N] [--goal BOARD]";
export const SCOPE_FLAGS = { limit: { type: "string" }, goal: { type: "string" } } as const;

/** Validates the flags, and prints any notes from parsing the goal. */
export function readScope(flags: { limit?: string; goal?: string }): { goal: string; limit?: number } {
  const { goal, limit } = withCore((core) => core.readScope({ goal: flags.goal, limit: toInteger(flags.limit) }));
  for (const note of readBoard(flags.goal ?? goal).notes) printMessage(`note: in the goal: ${note.message}`);
  return { goal, limit: limit ?? undefined };
}
