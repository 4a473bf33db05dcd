// The teaching searches.
import type { LabSearch, Event as SearchEvent, State as SearchState } from "../generated/core.js";
import { wholeNumber } from "./checks.js";
import { freshCore } from "./core.js";
import { rethrow } from "./error.js";
import type { Core } from "./instance.js";
import { readBoard } from "./rules.js";
import { type BoardInput, GOAL, type Options } from "./types.js";

export type { SearchEvent, SearchState };

/** An algorithm ignores the options that it has no use for. */
export interface SearchOptions {
  algorithm: "bfs" | "bidirectional" | "iddfs" | "astar" | "ida";
  /** For `astar` and `ida`. Default: `misplaced`. `differing` can overestimate, and so give a wrong verdict. */
  heuristic?: "misplaced" | "differing-minus-one" | "differing" | "patterns";
  /** For `bfs`: remember the boards seen. Default: true. */
  dedupe?: boolean;
  /** For `ida`: try the children with the lowest estimate first. Default: false. */
  ordered?: boolean;
  /** For `iddfs` and `ida`. Default: `linear`. `binary` searches the bound between 0 and `limit` (default 15). */
  deepening?: "linear" | "binary";
}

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

/** A search that stores more boards than this gets a core of its own. */
const SMALL = 50_000;
/** The events or expansions between two looks at a search's size. */
const SLICE = 10_000;

/** Small searches share a core, because a program can have only so many. */
let common: Core | undefined;

class RunningSearch implements Search {
  #inner: LabSearch | undefined;
  #state: SearchState;
  /** Starts the same search on another core, as long as this one is on the common core. */
  #begin: ((core: Core) => LabSearch) | undefined;

  constructor(inner: LabSearch, begin: (core: Core) => LabSearch) {
    this.#inner = inner;
    this.#state = inner.state();
    this.#begin = begin;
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
    this.#inner?.free();
    this.#inner = undefined;
  }

  #advance(amount: number, work: (inner: LabSearch, slice: number) => void): void {
    for (let left = amount; left > 0 && this.#state.status === "running"; left -= SLICE) {
      if (!this.#inner) throw new Error("This search has been disposed of; start a new one.");
      work(this.#inner, Math.min(left, SLICE));
      this.#state = this.#inner.state();
      if (this.#state.status !== "running") this.dispose();
      else if (this.#begin && this.#state.peakStored > SMALL) this.#move(this.#inner, this.#begin(freshCore()));
    }
  }

  /** Wasm memory never shrinks, so a large search repeats its beginning in a core that can be thrown away. */
  #move(from: LabSearch, to: LabSearch): void {
    to.run(this.#state.expanded);
    to.step(from.events() - to.events());
    from.free();
    this.#inner = to;
    this.#begin = undefined;
  }
}

/** A textbook search that can be watched event by event. It does no work until it is stepped or run. */
export function search(board: BoardInput, options: Options & SearchOptions): Search {
  try {
    common ??= freshCore();
    const inner = new common.LabSearch(board, options);
    // Copies, because the caller may change its own before the search moves.
    const start = readBoard(board).board;
    const { algorithm, heuristic, dedupe, ordered, deepening, limit, goal } = options;
    const kept = { algorithm, heuristic, dedupe, ordered, deepening, limit, goal: readBoard(goal ?? GOAL).board };
    return new RunningSearch(inner, (core) => new core.LabSearch(start, kept));
  } catch (thrown) {
    rethrow(thrown);
  }
}
