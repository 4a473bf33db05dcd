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

/** The running search, or a function that throws the reason why it cannot continue. */
type Handle = { core: Core; inner: LabSearch } | { raise: () => never };

function throwing(message: string): { raise: () => never } {
  return {
    raise() {
      throw new Error(message);
    },
  };
}

const DISPOSED = throwing("This search has been disposed of; start a new one.");
const BUSY = throwing("A heuristic cannot step, run or dispose of the search that is calling it.");

class RunningSearch implements Search {
  #handle: Handle;
  #state: SearchState;
  readonly #rethrow: (thrown: unknown) => never;

  constructor(core: Core, inner: LabSearch, rethrow: (thrown: unknown) => never) {
    this.#handle = { core, inner };
    this.#state = inner.state();
    this.#rethrow = rethrow;
  }

  get state(): SearchState {
    return structuredClone(this.#state);
  }

  step(count = 1): SearchEvent[] {
    const events: SearchEvent[] = [];
    this.#advance(wholeNumber("count", count), (inner, slice) => events.push(...inner.step(slice)));
    return events;
  }

  run(expansions: number): void {
    this.#advance(wholeNumber("expansions", expansions), (inner, slice) => inner.run(slice));
  }

  dispose(): void {
    if (this.#handle === BUSY) BUSY.raise();
    if (!("inner" in this.#handle)) return;
    this.#handle.inner.free();
    this.#handle = DISPOSED;
  }

  #advance(amount: number, work: (inner: LabSearch, slice: number) => void): void {
    for (let left = amount; left > 0 && !this.#hasEnded(); left -= SLICE) {
      const { core, inner } = "inner" in this.#handle ? this.#handle : this.#handle.raise();
      this.#handle = BUSY;
      try {
        work(inner, Math.min(left, SLICE));
        this.#state = inner.state();
        if (this.#state.peakStored > LARGE_CORE_BOARDS) retire(core);
        inner.throwIfFailed();
      } catch (thrown) {
        if (isTrap(thrown)) retire(core);
        else inner.free();
        this.#handle = { raise: () => this.#rethrow(thrown) };
        this.#rethrow(thrown);
      }
      this.#handle = { core, inner };
      if (this.#hasEnded()) this.dispose();
    }
  }

  /** A failed search does not count as ended, so that stepping it throws its error again. */
  #hasEnded(): boolean {
    return this.#state.status !== "running" && this.#state.status !== "failed";
  }
}

/** A textbook search that can be watched event by event. It does no work until it is stepped or run. */
export function search(board: BoardInput, options: Options & SearchOptions): Search {
  const { heuristic, rethrow } = guard(options?.heuristic);
  reusableCore ??= freshCore();
  const core = reusableCore;
  try {
    const inner = new core.LabSearch(board, typeof heuristic === "function" ? { ...options, heuristic } : options);
    return new RunningSearch(core, inner, rethrow);
  } catch (thrown) {
    if (isTrap(thrown)) retire(core);
    return rethrow(thrown);
  }
}
