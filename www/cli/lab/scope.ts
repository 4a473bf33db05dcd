// The flags that say which goal, and how far from it.

import { readBoard } from "../../core/reading.js";
import { withCore } from "../../core/wasm.js";
import { whole } from "../command.js";
import { tell } from "../io.js";

export const SCOPE_USAGE = "[--limit N] [--goal BOARD]";
export const SCOPE_FLAGS = { limit: { type: "string" }, goal: { type: "string" } } as const;

/** Checks the flags, and tells what was assumed to read the goal. */
export function readScope(flags: { limit?: string; goal?: string }): { goal: string; limit?: number } {
  const { goal, limit } = withCore((core) => core.readScope({ goal: flags.goal, limit: whole(flags.limit) }));
  for (const note of readBoard(flags.goal ?? goal).notes) tell(`note: in the goal: ${note.message}`);
  return { goal, limit: limit ?? undefined };
}
