// A search's events as the rows of a table, for the lab and for `search --trace`.
import type { Event } from "../generated/core.js";

export const TRACE_COLUMNS = ["step", "event", "move", "board", "g", "h"] as const;

/** One cell for each of `TRACE_COLUMNS`, with `-` where the event has no value. Steps count from 1. */
export function traceRow({ kind, from, to, board, depth, estimate }: Event, step: number): string[] {
  return [step, kind, from === null ? "-" : `${from}-${to}`, board, depth, estimate ?? "-"].map(String);
}
