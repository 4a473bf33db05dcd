// Creates and keeps the model behind each pane: a search to watch, a comparison or a heuristic check.
import type { ReactiveController, ReactiveElement } from "lit";
import { HeuristicCheck } from "./check/heuristic-check.js";
import { Comparison } from "./compare/comparison.js";
import type { Redraw } from "./pane.js";
import { type Setup, searchSpecOf, viewOf } from "./settings/setup.js";
import type { StoppableWork } from "./stoppable-work.js";
import { TaskScheduler } from "./task-scheduler.js";
import { Player } from "./watch/player.js";

/** Intermediate results are rendered no more often than this, so that they do not flicker. */
const THROTTLE_MILLISECONDS = 200;

export class LabWork implements ReactiveController {
  /** The model of the visible pane. */
  current: Player | StoppableWork | undefined;

  /** The latest comparison and check are cached, so switching panes does not recompute them. */
  private readonly cache: { compare?: StoppableWork; check?: StoppableWork } = {};
  private readonly scheduler: TaskScheduler;
  private lastRedraw = 0;

  constructor(
    private readonly host: ReactiveElement,
    onError: (error: unknown) => void,
  ) {
    this.scheduler = new TaskScheduler(host, onError);
    host.addController(this);
  }

  get player(): Player | undefined {
    return this.current instanceof Player ? this.current : undefined;
  }

  /** Shows the pane for `setup`. A search that is already shown moves to `setup.step` only if `isStepNew`. */
  open(setup: Setup, isStepNew: boolean): void {
    const [view, spec] = [viewOf(setup), searchSpecOf(setup, setup.method)];
    if (view !== "watch") {
      const [cached, Work] = [this.cache[view], view === "compare" ? Comparison : HeuristicCheck];
      this.cache[view] = cached?.matches(setup) ? cached : new Work(setup, this.scheduler, this.redraw);
      this.show(this.cache[view]).open(setup);
    } else if (JSON.stringify(spec) !== JSON.stringify(this.player?.spec)) {
      this.show(new Player(spec, this.scheduler, this.redraw)).openAt(setup.step);
    } else if (isStepNew) this.player?.openAt(setup.step);
  }

  close(): void {
    this.player?.stopPlaying();
    this.scheduler.close();
    this.current = undefined;
  }

  hostDisconnected(): void {
    this.player?.stopPlaying();
  }

  private show<Work extends Player | StoppableWork>(work: Work): Work {
    if (work !== this.current) this.close();
    this.current = work;
    return work;
  }

  private readonly redraw: Redraw = (options) => {
    if (options?.throttle && performance.now() - this.lastRedraw < THROTTLE_MILLISECONDS) return;
    this.lastRedraw = performance.now();
    this.host.requestUpdate();
  };
}
