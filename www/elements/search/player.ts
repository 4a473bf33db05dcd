// Moves about in one search: stepping, playing and stopping.
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { WatchedSearch } from "../../api/lab-host.js";
import type { Destination, Question } from "../../api/lab-service.js";
import type { Scene } from "../../generated/core.js";

const END = Number.POSITIVE_INFINITY;
/** Steps a second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, END];
const FRAME_MILLISECONDS = 50;
/** A run at full speed is drawn no more often than this, so that it does not flicker. */
const REDRAW_MILLISECONDS = 200;

export class Player implements ReactiveController {
  /** What is on show. */
  scene: Scene | undefined;
  speed = 2;

  private search: WatchedSearch | undefined;
  private destination: Destination | undefined;
  /** Steps to take from wherever the slice that is under way ends. */
  private offset = 0;
  /** Stands for the loop that is under way. A loop whose token has been replaced is abandoned. */
  private loop: object | undefined;
  private timer: number | undefined;
  private isFar = false;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly fail: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  /** Whether it is on its way to a distant step. */
  get isFlatOut(): boolean {
    return this.isFar && this.destination !== undefined;
  }

  get isRunning(): boolean {
    return this.timer !== undefined || this.isFlatOut;
  }

  /** Whether the step on show is the one asked for. */
  get isSettled(): boolean {
    return this.scene !== undefined && this.loop === undefined && this.timer === undefined;
  }

  get hasEnded(): boolean {
    return this.scene !== undefined && this.scene.state.status !== "running";
  }

  /** Takes up a search at `step`. If it is the present one, goes there only if told that the step is new. */
  open(question: Question, step: number, isStepNew: boolean): void {
    if (JSON.stringify(question) !== JSON.stringify(this.search?.question)) {
      this.close();
      this.search = new WatchedSearch(question);
    } else if (!isStepNew || (this.isSettled && step === this.scene?.step)) return;
    this.pause();
    this.go({ step });
  }

  close(): void {
    this.release();
    this.search = this.scene = this.destination = undefined;
  }

  restart(): void {
    this.release();
    this.go({ step: 0 });
  }

  stepBy(steps: number): void {
    this.pause();
    const step = this.destination?.step ?? END;
    if (step < END && !this.isFar) this.go({ step: Math.max(0, step + steps) });
    else {
      this.destination = undefined;
      this.offset += steps;
      this.resume();
    }
  }

  /** To the end of the present depth or bound. */
  nextMilestone(): void {
    this.pause();
    this.go({ step: END, milestoneAfter: this.scene?.step ?? 0 });
  }

  skipToEnd(): void {
    this.pause();
    this.go({ step: END });
  }

  play(): void {
    if (this.hasEnded) this.restart();
    this.pause();
    if (this.speed === END) this.go({ step: END });
    else {
      const interval = Math.max(1000 / this.speed, FRAME_MILLISECONDS);
      const tick = (): void => {
        if (!this.loop) this.go({ step: (this.scene?.step ?? 0) + Math.round((this.speed * interval) / 1000) });
      };
      this.timer = window.setInterval(tick, interval);
      tick();
    }
    this.host.requestUpdate();
  }

  stop(): void {
    this.pause();
    this.destination = undefined;
    this.host.requestUpdate();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (!this.isRunning) return;
    this.stop();
    this.play();
  }

  hostConnected(): void {
    if (this.destination) this.resume();
  }

  hostDisconnected(): void {
    if (this.destination?.step === END && this.scene?.step) this.destination = undefined;
    this.release();
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private release(): void {
    this.pause();
    this.search?.release();
    this.loop = undefined;
    this.offset = 0;
  }

  private go(destination: Destination): void {
    this.destination = destination;
    this.offset = 0;
    this.resume();
  }

  private resume(): void {
    if (this.loop || !this.search) return;
    const loop = {};
    this.loop = loop;
    this.travel(this.search, loop).catch((error) => {
      if (this.loop !== loop) return;
      this.close();
      this.fail(error);
    });
  }

  /** The last slice is always shown, even after Stop: only the events just before it are still kept. */
  private async travel(search: WatchedSearch, loop: object): Promise<void> {
    let drawn = performance.now();
    while (this.destination || this.offset !== 0) {
      const destination = this.destination ?? { step: Math.max(0, (this.scene?.step ?? 0) + this.offset) };
      this.destination = destination;
      this.offset = 0;
      // With nothing on show yet, the start comes first: it needs no worker.
      const isFirst = !this.scene && !search.isNear(destination.step);
      const { scene, arrived } = await search.seek(isFirst ? { step: 0 } : destination);
      if (this.loop !== loop) return;

      // A long way back is a run from the start, which is not worth watching.
      if (arrived || scene.step >= (this.scene?.step ?? 0)) this.scene = scene;
      if (destination.milestoneAfter !== undefined) {
        destination.milestoneAfter = Math.max(destination.milestoneAfter, scene.step);
      }
      if (arrived && !isFirst) {
        if (this.destination === destination) this.destination = undefined;
      } else if (!this.isFar || performance.now() - drawn > REDRAW_MILLISECONDS) {
        this.isFar = true;
        drawn = performance.now();
        this.host.requestUpdate();
      }
    }
    this.loop = undefined;
    this.isFar = false;
    if (this.hasEnded) this.pause();
    this.host.requestUpdate();
  }
}
