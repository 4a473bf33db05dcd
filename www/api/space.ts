// Every board with its distance, and a heuristic checked against them. Each needs tens of megabytes, so each gets
// its own core, which is freed afterwards.

import { rethrow } from "../core/error.js";
import type { Heuristic, Options } from "../core/types.js";
import { freshCore, withCore } from "../core/wasm.js";
import type { HeuristicReport } from "../generated/core.js";
import { guard } from "./heuristic.js";

/** The number of boards fetched from the core in one call. */
const BATCH = 4096;
const SLICE_MILLISECONDS = 50;

/** The boards of `boards` in batches of lines, each a board, a tab and its distance; with the progress from 0 to 1. */
export function* boardLines(options?: Options): Generator<{ lines: string; progress: number }> {
  try {
    const list = new (freshCore().LabBoards)(options);
    for (let lines = list.lines(BATCH); lines !== ""; lines = list.lines(BATCH)) {
      yield { lines, progress: list.progress() };
    }
  } catch (thrown) {
    rethrow(thrown);
  }
}

/** The boards within `limit` moves of the goal, or all: lazily, nearest first, and within one distance in ASCII order. */
export function boards(options?: Options): Iterable<{ board: string; distance: number }> {
  const { goal, limit } = withCore((core) => core.readScope(options));
  return {
    *[Symbol.iterator]() {
      for (const { lines } of boardLines({ goal, limit: limit ?? undefined })) {
        for (const line of lines.trimEnd().split("\n")) {
          const tab = line.indexOf("\t");
          yield { board: line.slice(0, tab), distance: Number(line.slice(tab + 1)) };
        }
      }
    },
  };
}

/** `checkHeuristic`, reporting its progress from 0 to 1. */
export function checkWithProgress(
  heuristic: Heuristic,
  options: Options | undefined,
  onProgress: (share: number) => void,
): HeuristicReport {
  const guarded = guard(heuristic);
  try {
    const check = freshCore().checkTask(guarded.heuristic, options);
    for (;;) {
      const { report, share, done } = check.advance(SLICE_MILLISECONDS);
      if (done) return report;
      onProgress(share);
    }
  } catch (thrown) {
    return guarded.rethrow(thrown);
  }
}

/** Whether a heuristic is admissible and consistent on the boards within `limit` moves of the goal, or on all. */
export function checkHeuristic(heuristic: Heuristic, options?: Options): HeuristicReport {
  return checkWithProgress(heuristic, options, () => {});
}
