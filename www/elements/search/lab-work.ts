// The work behind a lab: one search to watch, a comparison or a check. It runs only near the screen, or for printing.
import type { ReactiveController, ReactiveElement } from "lit";
import { HeuristicCheck } from "./check/heuristic-check.js";
import { Comparison } from "./compare/comparison.js";
import { createRedraw, type Redraw } from "./redraw.js";
import { type Setup, searchSpecOf, viewOf } from "./settings/setup.js";
import { TaskScheduler } from "./task-scheduler.js";
import { Player } from "./watch/player.js";

export class LabWork implements ReactiveController {
  /** What is on show. */
  current: Player | Comparison | HeuristicCheck | undefined;

  /** The last of each is kept, so that looking at something else and coming back costs nothing. */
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

  /** The board that the search has come to, or that the check has found fault with. */
  get examined(): string | undefined {
    if (!(this.current instanceof HeuristicCheck)) return this.player?.scene.event?.board;
    const report = this.current.latest?.report;
    return (report?.overestimate ?? report?.inconsistency)?.board;
  }

  get progress(): "working" | "partial" | "done" {
    return this.current?.progress ?? "done";
  }

  /** Takes up a set-up. If its search is the one being watched, goes to its step only if told that the step is new. */
  open(setup: Setup, isStepNew: boolean): void {
    const view = viewOf(setup);
    if (view === "compare") {
      if (!this.comparison?.fits(setup)) this.comparison = new Comparison(setup, this.scheduler, this.redraw);
      this.show(this.comparison).open(setup);
    } else if (view === "check") {
      if (!this.check?.fits(setup)) this.check = new HeuristicCheck(setup, this.scheduler, this.redraw);
      this.show(this.check).open();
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
