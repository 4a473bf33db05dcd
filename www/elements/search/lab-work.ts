// The work behind a lab: one search to watch, a comparison or a check. It runs only near the screen, or for printing.
import type { ReactiveController, ReactiveElement } from "lit";
import { WorkerLease } from "../../workers/lab-host.js";
import { VisibilityObserver } from "../visibility-observer.js";
import { HeuristicCheck } from "./check/heuristic-check.js";
import { Comparison } from "./compare/comparison.js";
import { type Redraw, redrawing } from "./redraw.js";
import { questionOf, type Setup, viewOf } from "./settings/setup.js";
import { Player } from "./watch/player.js";

export class LabWork implements ReactiveController {
  /** What is on show. */
  current: Player | Comparison | HeuristicCheck | undefined;

  /** The last of each is kept, so that looking at something else and coming back costs nothing. */
  private comparison: Comparison | undefined;
  private check: HeuristicCheck | undefined;
  private readonly lease: WorkerLease;
  private readonly visibility: VisibilityObserver;
  private readonly redraw: Redraw;

  constructor(
    host: ReactiveElement,
    private readonly fail: (error: unknown) => void,
  ) {
    this.lease = new WorkerLease(fail);
    this.visibility = new VisibilityObserver(host);
    this.redraw = redrawing(host);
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
      if (!this.comparison?.fits(setup)) this.comparison = new Comparison(setup, this.lease, this.redraw);
      this.show(this.comparison).open(setup);
    } else if (view === "check") {
      if (!this.check?.fits(setup)) this.check = new HeuristicCheck(setup, this.lease, this.redraw);
      this.show(this.check).open();
    } else {
      const question = questionOf(setup, setup.method);
      if (JSON.stringify(question) !== JSON.stringify(this.player?.question)) {
        this.show(new Player(question, this.lease, this.redraw, this.fail)).aim(setup.step);
      } else if (isStepNew) this.player?.aim(setup.step);
    }
  }

  close(): void {
    this.player?.stopPlaying();
    this.lease.release();
    this.current = undefined;
  }

  /** To be called before each drawing, since the sighting only asks for one. */
  followSighting(): void {
    this.lease.setNear(this.visibility.isNearViewport);
    if (this.visibility.isNearViewport) this.player?.wake();
  }

  hostConnected(): void {
    addEventListener("beforeprint", this.hurry);
  }

  hostDisconnected(): void {
    removeEventListener("beforeprint", this.hurry);
    this.player?.stopPlaying();
    this.lease.setNear(false);
    this.lease.vacate();
  }

  private show<Work extends NonNullable<LabWork["current"]>>(work: Work): Work {
    if (work !== this.current) this.close();
    this.current = work;
    return work;
  }

  /** Lit draws in a microtask, which runs before the page is laid out for paper. */
  private readonly hurry = (): void => {
    this.player?.wake();
    this.lease.hurry();
    this.redraw();
  };
}
