// The lab's work, in calls short enough for any thread.
import type { LabHistory, LabSearch, Scene, State as SearchState } from "../generated/core.js";
import type { Core } from "./instance.js";
import type { SearchOptions } from "./search.js";

/** A search, fully stated. */
export interface Question {
  board: string;
  options: SearchOptions & { goal: string; limit?: number };
}

/** Where to go in a search: to `step`, or sooner to the first end of a depth or bound after `milestoneAfter`. */
export interface Destination {
  step: number;
  milestoneAfter?: number;
}

export interface Measurement {
  state: SearchState;
  milliseconds: number;
  /** Whether these are the final figures. A search that is still running then has used up its time. */
  done: boolean;
}

/** Short enough to leave most of a frame free where the slices run on the main thread. */
const SLICE_MILLISECONDS = 8;
/** Browsers' clocks are too coarse to time anything shorter. */
const SAMPLE_MILLISECONDS = 8;
/** The expansions between two looks at the clock. */
const BATCH = 500;
/** A quick search is repeated and its best time counts, because the first runs are cold. */
const REPEAT = { samples: 50, milliseconds: 800 };

/** Times one search at full speed. */
class Trial {
  private search: LabSearch;
  private ended: SearchState | undefined;
  private spent = 0;
  /** The time and the finished runs since the last sample. */
  private sample = { milliseconds: 0, runs: 0 };
  private readonly samples: number[] = [];

  constructor(
    private readonly begin: () => LabSearch,
    private readonly budget: number,
  ) {
    this.search = begin();
    // The first event builds the pattern tables, which are not part of the search.
    this.search.step(1);
  }

  advance(slice: number): Measurement {
    const deadline = performance.now() + slice;
    while (!this.done && performance.now() < deadline) this.runBatch();
    const milliseconds = this.ended ? Math.min(...this.samples, this.spent) : this.spent;
    return { state: this.ended ?? this.search.state(), milliseconds, done: this.done };
  }

  free(): void {
    this.search.free();
  }

  private get done(): boolean {
    if (!this.ended) return this.spent >= this.budget;
    return this.spent >= REPEAT.milliseconds || this.samples.length >= REPEAT.samples;
  }

  private runBatch(): void {
    const before = performance.now();
    const isRunning = this.search.run(BATCH);
    const taken = performance.now() - before;
    this.spent += taken;
    this.sample.milliseconds += taken;
    if (isRunning) return;

    this.ended ??= this.search.state();
    this.sample.runs++;
    if (this.sample.milliseconds >= SAMPLE_MILLISECONDS) {
      this.samples.push(this.sample.milliseconds / this.sample.runs);
      this.sample = { milliseconds: 0, runs: 0 };
    }
    this.search.free();
    this.search = this.begin();
  }
}

/** Holds one search at a time. */
export class LabService {
  private history: LabHistory | undefined;
  private trial: Trial | undefined;

  constructor(
    private readonly core: Core,
    private readonly sliceMilliseconds = SLICE_MILLISECONDS,
  ) {}

  watch({ board, options }: Question): void {
    this.drop();
    this.history = new this.core.LabHistory(board, options);
  }

  /** One slice of the way there. */
  seek({ step, milestoneAfter = Number.POSITIVE_INFINITY }: Destination): { scene: Scene; arrived: boolean } {
    if (!this.history) throw new Error("No search is being watched.");
    const arrived = this.history.seek(step, milestoneAfter, this.sliceMilliseconds);
    return { scene: this.history.scene(), arrived };
  }

  time({ board, options }: Question, budgetMilliseconds: number): void {
    this.drop();
    this.trial = new Trial(() => new this.core.LabSearch(board, options), budgetMilliseconds);
  }

  /** One more slice of the search that is being timed. */
  measure(): Measurement {
    if (!this.trial) throw new Error("No search is being timed.");
    return this.trial.advance(this.sliceMilliseconds);
  }

  drop(): void {
    this.history?.free();
    this.trial?.free();
    this.history = this.trial = undefined;
  }
}
