// Creates and keeps the model behind each pane: a search to watch, a comparison or a heuristic check.
import type { ReactiveController, ReactiveElement } from "lit";
import { HeuristicCheck } from "./check/heuristic-check.js";
import { Comparison } from "./compare/comparison.js";
import { createRedraw, type Redraw } from "./redraw.js";
import { type Setup, searchSpecOf, viewOf } from "./settings/setup.js";
import { TaskScheduler } from "./task-scheduler.js";
import { Player } from "./watch/player.js";

export class LabWork implements ReactiveController {
  /** The model of the visible pane. */
  current: Player | Comparison | HeuristicCheck | undefined;

  /** The latest comparison and check are cached, so switching panes does not recompute them. */
  private comparison: Comparison | undefined;
  private check: HeuristicCheck | undefined;
  private readonly scheduler: TaskScheduler;
  private readonly redraw: Redraw;

  constructor(host: ReactiveElement, onError: (error: unknown) => void) {
    this.scheduler = new TaskScheduler(host, onError);
    this.redraw = createRedraw(host);
    host.addController(this);
  }

  get player(): Player | undefined {
    return this.current instanceof Player ? this.current : undefined;
  }

  /** Shows the pane for `setup`. A search that is already shown moves to `setup.step` only if `isStepNew`. */
  open(setup: Setup, isStepNew: boolean): void {
    const view = viewOf(setup);
    if (view === "compare") {
      if (!this.comparison?.matches(setup)) this.comparison = new Comparison(setup, this.scheduler, this.redraw);
      this.show(this.comparison).open(setup);
    } else if (view === "check") {
      if (!this.check?.matches(setup)) this.check = new HeuristicCheck(setup, this.scheduler, this.redraw);
      this.show(this.check).open(setup);
    } else {
      const spec = searchSpecOf(setup, setup.method);
      if (JSON.stringify(spec) !== JSON.stringify(this.player?.spec)) {
        this.show(new Player(spec, this.scheduler, this.redraw)).openAt(setup.step);
      } else if (isStepNew) this.player?.openAt(setup.step);
    }
  }

  close(): void {
    this.player?.stopPlaying();
    this.scheduler.close();
    this.current = undefined;
  }

  hostDisconnected(): void {
    this.player?.stopPlaying();
  }

  private show<Work extends NonNullable<LabWork["current"]>>(work: Work): Work {
    if (work !== this.current) this.close();
    this.current = work;
    return work;
  }
}
