// The teaching searches.

import { wholeNumber } from "../core/checks.js";
import { isTrap } from "../core/error.js";
import type { Core } from "../core/instance.js";
import type { BoardInput, Options, SearchOptions } from "../core/types.js";
import { freshCore } from "../core/wasm.js";
import type { LabSearch, Event as SearchEvent, State as SearchState } from "../generated/core.js";
import { guard } from "./heuristic.js";

export type { SearchEvent, SearchOptions, SearchState };

export interface Search {
  /** The next `count` events (default 1), fewer only at the end. */
  step(count?: number): SearchEvent[];
  /** The same search at full speed, with no events, until `expansions` more boards have been expanded. */
  run(expansions: number): void;
  /** A snapshot, which can still be read after `dispose`. */
  readonly state: SearchState;
  /** Frees the memory. A search that has ended has already freed it. */
  dispose(): void;
}

/** A core is large once a search on it has stored more boards than this. */
const LARGE_CORE_BOARDS = 50_000;
/** The events or expansions between two checks of a search's size. */
const SLICE = 10_000;

/**
 * Searches share a core, because the number of wasm instances is limited. Wasm memory never shrinks, so a core that
 * has grown large is not reused, and is garbage-collected when its last search ends.
 */
let reusableCore: Core | undefined;

function retire(core: Core): void {
  if (reusableCore === core) reusableCore = undefined;
}

function disposed(): never {
  throw new Error("This search has been disposed of; start a new one.");
}

function busy(): never {
  throw new Error("A heuristic cannot step, run or dispose of the search that is calling it.");
}

/** A textbook search that can be watched event by event. It does no work until it is stepped or run. */
export function search(board: BoardInput, options: Options & SearchOptions): Search {
  const { heuristic, rethrow } = guard(options?.heuristic);
  /** The running search, or a function that throws the reason why it cannot continue. */
  let handle: { core: Core; inner: LabSearch } | (() => never);
  let state: SearchState;
  try {
    reusableCore ??= freshCore();
    const given = typeof heuristic === "function" ? { ...options, heuristic } : options;
    handle = { core: reusableCore, inner: new reusableCore.LabSearch(board, given) };
    state = handle.inner.state();
  } catch (thrown) {
    if (isTrap(thrown)) reusableCore = undefined;
    return rethrow(thrown);
  }

  // A failed search does not count as ended, so that stepping it throws its error again.
  const hasEnded = (): boolean => state.status !== "running" && state.status !== "failed";

  function dispose(): void {
    if (handle === busy) busy();
    if (typeof handle === "function") return;
    handle.inner.free();
    handle = disposed;
  }

  function advance(amount: number, work: (inner: LabSearch, slice: number) => void): void {
    for (let left = amount; left > 0 && !hasEnded(); left -= SLICE) {
      const { core, inner } = typeof handle === "function" ? handle() : handle;
      handle = busy;
      try {
        work(inner, Math.min(left, SLICE));
        state = inner.state();
        if (state.peakStored > LARGE_CORE_BOARDS) retire(core);
        inner.throwIfFailed();
      } catch (thrown) {
        if (isTrap(thrown)) retire(core);
        else inner.free();
        handle = rethrow.bind(undefined, thrown);
        handle();
      }
      handle = { core, inner };
      if (hasEnded()) dispose();
    }
  }

  return {
    get state() {
      return structuredClone(state);
    },
    step(count = 1) {
      const events: SearchEvent[] = [];
      advance(wholeNumber("count", count), (inner, slice) => events.push(...inner.step(slice)));
      return events;
    },
    run: (expansions) => advance(wholeNumber("expansions", expansions), (inner, slice) => inner.run(slice)),
    dispose,
  };
}
