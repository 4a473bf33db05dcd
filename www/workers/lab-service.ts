// The lab's computations, split into calls that are short enough to run on the main thread too.
import type { Core } from "../core/instance.js";
import type { SearchOptions } from "../core/types.js";
import type { HeuristicReport, LabSearch, Move, Scene, State as SearchState, SolveResult } from "../generated/core.js";

/** All the inputs of a search. */
export interface SearchSpec {
  board: string;
  options: SearchOptions & { heuristic: string; goal: string; limit?: number };
}

/** All the inputs of a heuristic check. */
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
  /** Covers the boards examined so far. */
  report: HeuristicReport;
  /** From 0 to 1. */
  share: number;
  done: boolean;
}

export interface Measurement {
  state: SearchState;
  milliseconds: number;
  /** Whether the numbers are final. If so, a search whose status is still "running" has timed out. */
  done: boolean;
}

/** Short enough to leave most of a frame free where the slices run on the main thread. */
const SLICE_MILLISECONDS = 8;
/** Browsers' clocks are too coarse to time anything shorter. */
const SAMPLE_MILLISECONDS = 8;
/** The number of expansions between clock readings. */
const BATCH = 500;
/** A quick search is repeated and its best time counts, because the first runs are cold. */
const REPEAT = { samples: 50, milliseconds: 800 };
const NEVER = Number.POSITIVE_INFINITY;

/** Times one search at full speed. */
class TimedSearch {
  private search: LabSearch;
  private finalState: SearchState | undefined;
  private spent = 0;
  /** The time and the finished runs since the last sample. */
  private sample = { milliseconds: 0, runs: 0 };
  private readonly samples: number[] = [];

  constructor(
    private readonly create: () => LabSearch,
    private readonly budget: number,
    private readonly repeatMilliseconds: number,
  ) {
    this.search = create();
    // The first event builds the pattern tables, which are not part of the search.
    this.search.step(1);
  }

  advance(slice: number): Measurement {
    const deadline = performance.now() + slice;
    while (!this.done && performance.now() < deadline) this.runBatch();
    const milliseconds = this.finalState ? Math.min(...this.samples, this.spent) : this.spent;
    return { state: this.finalState ?? this.search.state(), milliseconds, done: this.done };
  }

  free(): void {
    this.search.free();
  }

  private get done(): boolean {
    if (!this.finalState) return this.spent >= this.budget;
    return this.spent >= this.repeatMilliseconds || this.samples.length >= REPEAT.samples;
  }

  private runBatch(): void {
    const before = performance.now();
    const isRunning = this.search.run(BATCH);
    const taken = performance.now() - before;
    this.spent += taken;
    this.sample.milliseconds += taken;
    if (isRunning) return;

    this.finalState ??= this.search.state();
    this.sample.runs++;
    if (this.sample.milliseconds >= SAMPLE_MILLISECONDS) {
      this.samples.push(this.sample.milliseconds / this.sample.runs);
      this.sample = { milliseconds: 0, runs: 0 };
    }
    this.search.free();
    this.search = this.create();
  }
}

/** Computes one scene synchronously and frees the search. Use it only for early steps. */
export function seekOnce(core: Core, { board, options }: SearchSpec, { step, milestoneAfter }: Destination): Scene {
  const history = new core.LabHistory(board, options);
  try {
    history.seek(step, milestoneAfter ?? NEVER, NEVER);
    return history.scene();
  } finally {
    history.free();
  }
}

/** Caches one unfinished computation, and replaces it when the inputs change. */
class WorkCache<Work extends { free(): void }> {
  private entry: { key: string; work: Work } | undefined;

  get(spec: unknown, create: () => Work): Work {
    const key = JSON.stringify(spec);
    if (this.entry?.key !== key) {
      this.clear();
      this.entry = { key, work: create() };
    }
    return this.entry.work;
  }

  clear(): void {
    this.entry?.work.free();
    this.entry = undefined;
  }
}

/** Each call does one time slice of work, continuing from the last call that had the same inputs. */
export class LabService {
  private readonly watched = new WorkCache<InstanceType<Core["LabHistory"]>>();
  private readonly timed = new WorkCache<TimedSearch>();
  private readonly checked = new WorkCache<InstanceType<Core["LabCheck"]>>();
  private readonly solved = new WorkCache<ReturnType<Core["solveTask"]>>();

  constructor(
    private readonly core: Core,
    private readonly sliceMilliseconds = SLICE_MILLISECONDS,
    private readonly repeatMilliseconds = REPEAT.milliseconds,
  ) {}

  seek(spec: SearchSpec, { step, milestoneAfter }: Destination): Progress {
    const history = this.watched.get(spec, () => new this.core.LabHistory(spec.board, spec.options));
    const arrived = history.seek(step, milestoneAfter ?? NEVER, this.sliceMilliseconds);
    return { scene: history.scene(), arrived };
  }

  measure(spec: SearchSpec, budgetMilliseconds: number): Measurement {
    const create = (): LabSearch => new this.core.LabSearch(spec.board, spec.options);
    const timed = (): TimedSearch => new TimedSearch(create, budgetMilliseconds, this.repeatMilliseconds);
    return this.timed.get([spec, budgetMilliseconds], timed).advance(this.sliceMilliseconds);
  }

  check(spec: CheckSpec): CheckProgress {
    const check = this.checked.get(spec, () => new this.core.LabCheck(spec.heuristic, spec.options));
    const done = check.advance(this.sliceMilliseconds);
    return { report: check.report(), share: check.progress(), done };
  }

  /** A shortest solution from the exact solver, or undefined if it needs more calls. */
  solve(board: string, goal: string): Move[] | undefined {
    const task = this.solved.get([board, goal], () => this.core.solveTask(board, { goal }));
    const result = task.advance(this.sliceMilliseconds) as SolveResult | undefined;
    if (result?.status !== "solved") return undefined;
    this.solved.clear();
    return result.moves;
  }
}
