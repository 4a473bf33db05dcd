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
  /** Gives the memory back. A search that has ended has done so already. */
  dispose(): void;
}

/** A core is large once a search on it has stored more boards than this. */
const SMALL = 50_000;
/** The events or expansions between two looks at a search's size. */
const SLICE = 10_000;

/**
 * Searches share a core, because a program can have only so many. Wasm memory never shrinks, so a core that has grown
 * large takes no new search, and goes when its last one ends.
 */
let open: Core | undefined;

function retire(core: Core): void {
  if (open === core) open = undefined;
}

/** A search in its core or, while it cannot go on, what trying to throws. */
type Place = { core: Core; inner: LabSearch } | { refuse: () => never };

function refusing(message: string): { refuse: () => never } {
  return {
    refuse() {
      throw new Error(message);
    },
  };
}

const DISPOSED = refusing("This search has been disposed of; start a new one.");
const BUSY = refusing("A heuristic cannot step, run or dispose of the search that is calling it.");

class RunningSearch implements Search {
  #place: Place;
  #state: SearchState;
  readonly #rethrow: (thrown: unknown) => never;

  constructor(core: Core, inner: LabSearch, rethrow: (thrown: unknown) => never) {
    this.#place = { core, inner };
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
    if (this.#place === BUSY) BUSY.refuse();
    if (!("inner" in this.#place)) return;
    this.#place.inner.free();
    this.#place = DISPOSED;
  }

  #advance(amount: number, work: (inner: LabSearch, slice: number) => void): void {
    for (let left = amount; left > 0 && !this.#hasEnded(); left -= SLICE) {
      const { core, inner } = "inner" in this.#place ? this.#place : this.#place.refuse();
      this.#place = BUSY;
      try {
        work(inner, Math.min(left, SLICE));
        this.#state = inner.state();
        if (this.#state.peakStored > SMALL) retire(core);
        inner.throwIfFailed();
      } catch (thrown) {
        if (isTrap(thrown)) retire(core);
        else inner.free();
        this.#place = { refuse: () => this.#rethrow(thrown) };
        this.#rethrow(thrown);
      }
      this.#place = { core, inner };
      if (this.#hasEnded()) this.dispose();
    }
  }

  /** A search that has failed has no end to rest at: it throws again. */
  #hasEnded(): boolean {
    return this.#state.status !== "running" && this.#state.status !== "failed";
  }
}

/** A textbook search that can be watched event by event. It does no work until it is stepped or run. */
export function search(board: BoardInput, options: Options & SearchOptions): Search {
  const { heuristic, rethrow } = guard(options?.heuristic);
  open ??= freshCore();
  const core = open;
  try {
    const inner = new core.LabSearch(board, typeof heuristic === "function" ? { ...options, heuristic } : options);
    return new RunningSearch(core, inner, rethrow);
  } catch (thrown) {
    if (isTrap(thrown)) retire(core);
    return rethrow(thrown);
  }
}
