// The lab's work, in calls short enough for any thread.
import type { Remote } from "comlink";
import type { Core } from "../core/instance.js";
import type { SearchOptions } from "../core/types.js";
import type { HeuristicReport, LabSearch, Move, Scene, State as SearchState, SolveResult } from "../generated/core.js";

/** One call to the service. It passes all of its inputs, so it can be repeated in any worker or on the main thread. */
export type ServiceCall<T> = (service: LabService | Remote<LabService>) => T | Promise<T>;

/** A search, fully stated. */
export interface SearchSpec {
  board: string;
  options: SearchOptions & { heuristic: string; goal: string; limit?: number };
}

/** A check, fully stated. */
export interface CheckSpec {
  heuristic: string;
  options: { goal: string; limit?: number };
}

/** Where to go in a search: to `step`, or sooner to the first end of a depth or bound after `milestoneAfter`. */
export interface Destination {
  step: number;
  milestoneAfter?: number;
}

export interface Progress {
  scene: Scene;
  arrived: boolean;
}

export interface CheckProgress {
  /** Over the boards examined so far. */
  report: HeuristicReport;
  /** From 0 to 1. */
  share: number;
  done: boolean;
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
const NEVER = Number.POSITIVE_INFINITY;

/** Times one search at full speed. */
class TimedSearch {
  private search: LabSearch;
  private ended: SearchState | undefined;
  private spent = 0;
  /** The time and the finished runs since the last sample. */
  private sample = { milliseconds: 0, runs: 0 };
  private readonly samples: number[] = [];

  constructor(
    private readonly begin: () => LabSearch,
    private readonly budget: number,
    private readonly repeatMilliseconds: number,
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
    return this.spent >= this.repeatMilliseconds || this.samples.length >= REPEAT.samples;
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

/** A scene that is quick to reach, from a search that is then thrown away. */
export function seekOnce(core: Core, { board, options }: SearchSpec, { step, milestoneAfter }: Destination): Scene {
  const history = new core.LabHistory(board, options);
  try {
    history.seek(step, milestoneAfter ?? NEVER, NEVER);
    return history.scene();
  } finally {
    history.free();
  }
}

/** Holds one piece of work, and begins afresh when it is asked about another. */
class WorkSlot<Work extends { free(): void }> {
  private held: { key: string; work: Work } | undefined;

  for(spec: unknown, begin: () => Work): Work {
    const key = JSON.stringify(spec);
    if (this.held?.key !== key) {
      this.clear();
      this.held = { key, work: begin() };
    }
    return this.held.work;
  }

  clear(): void {
    this.held?.work.free();
    this.held = undefined;
  }
}

/** Each call does one slice of its spec's work. */
export class LabService {
  private readonly watched = new WorkSlot<InstanceType<Core["LabHistory"]>>();
  private readonly timed = new WorkSlot<TimedSearch>();
  private readonly checked = new WorkSlot<InstanceType<Core["LabCheck"]>>();
  private readonly solved = new WorkSlot<ReturnType<Core["solveTask"]>>();
  private readonly slice: number;
  private readonly repeat: number;

  constructor(
    private readonly core: Core,
    { sliceMilliseconds = SLICE_MILLISECONDS, repeatMilliseconds = REPEAT.milliseconds } = {},
  ) {
    this.slice = sliceMilliseconds;
    this.repeat = repeatMilliseconds;
  }

  seek(spec: SearchSpec, { step, milestoneAfter }: Destination): Progress {
    const history = this.watched.for(spec, () => new this.core.LabHistory(spec.board, spec.options));
    const arrived = history.seek(step, milestoneAfter ?? NEVER, this.slice);
    return { scene: history.scene(), arrived };
  }

  measure(spec: SearchSpec, budgetMilliseconds: number): Measurement {
    const begin = (): LabSearch => new this.core.LabSearch(spec.board, spec.options);
    const timed = (): TimedSearch => new TimedSearch(begin, budgetMilliseconds, this.repeat);
    return this.timed.for([spec, budgetMilliseconds], timed).advance(this.slice);
  }

  check(spec: CheckSpec): CheckProgress {
    const check = this.checked.for(spec, () => new this.core.LabCheck(spec.heuristic, spec.options));
    const done = check.advance(this.slice);
    return { report: check.report(), share: check.progress(), done };
  }

  /** A shortest solution from the real solver, once it has one. */
  solve(board: string, goal: string): Move[] | undefined {
    const task = this.solved.for([board, goal], () => this.core.solveTask(board, { goal }));
    const result = task.advance(this.slice) as SolveResult | undefined;
    if (result?.status !== "solved") return undefined;
    this.solved.clear();
    return result.moves;
  }
}
