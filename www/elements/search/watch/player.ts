// Moves about in one search: stepping, playing and stopping.
import { withCore } from "../../../core/wasm.js";
import type { Scene } from "../../../generated/core.js";
import type { WorkerLease } from "../../../workers/lab-host.js";
import { type Destination, type Progress, type Question, seekOnce } from "../../../workers/lab-service.js";
import type { Redraw } from "../redraw.js";
import { needsTables } from "../settings/method.js";

export const END = Number.POSITIVE_INFINITY;
/** Steps a second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, END];
const FRAME_MILLISECONDS = 50;
/** This many events take a millisecond or two, so they are worked out afresh each time, with no worker. */
const NEAR_STEPS = 20_000;

type State =
  | { kind: "paused" }
  /** It will go to `step` when its element nears the screen. */
  | { kind: "unseen"; step: number }
  /** `isSlow` once it is plain that the reader will have to wait. */
  | { kind: "seeking"; destination: Destination; isSlow: boolean }
  /** Only the events just before the worker's place are kept, so it stops there, and then goes `offset` steps on. */
  | { kind: "stopping"; offset: number }
  | { kind: "playing"; timer: number };

export class Player {
  /** What is on show. */
  scene: Scene;
  speed = 2;

  private state: State = { kind: "paused" };
  /** The last step that is taken on this thread. Building the pattern tables would hold up the page. */
  private readonly reach: number;

  constructor(
    readonly question: Question,
    private readonly lease: WorkerLease,
    private readonly redraw: Redraw,
    private readonly fail: (error: unknown) => void,
  ) {
    this.reach = needsTables(question.options.heuristic) ? 0 : NEAR_STEPS;
    this.scene = withCore((core) => seekOnce(core, question, { step: 0 }));
  }

  /** The step on show or, on the way to another, that one. */
  get step(): number {
    const { state } = this;
    if (state.kind === "unseen") return state.step;
    const isKnown = state.kind === "seeking" && state.destination.milestoneAfter === undefined;
    return isKnown ? state.destination.step : this.scene.step;
  }

  /** Whether the step on show is only a passing one, on the way to a distant step. */
  get isFlatOut(): boolean {
    const { state } = this;
    return state.kind === "unseen" || (state.kind === "seeking" && (state.isSlow || this.isQueued));
  }

  get progress(): "working" | "done" {
    return this.isFlatOut ? "working" : "done";
  }

  /** Whether it waits for other labs to finish with the workers. */
  get isQueued(): boolean {
    return this.lease.isWaiting;
  }

  get isRunning(): boolean {
    return this.state.kind === "playing" || this.isFlatOut;
  }

  get isPaused(): boolean {
    return this.state.kind === "paused";
  }

  get hasEnded(): boolean {
    return this.scene.state.status !== "running";
  }

  /** Sets the step to go to when it is next woken. */
  aim(step: number): void {
    if (!this.isPaused || step !== this.scene.step) this.enter({ kind: "unseen", step });
  }

  wake(): void {
    if (this.state.kind === "unseen") this.go({ step: this.state.step }, true);
  }

  restart(): void {
    this.go({ step: 0 });
  }

  stepBy(steps: number): void {
    const { state } = this;
    if (state.kind === "stopping") this.enter({ kind: "stopping", offset: state.offset + steps });
    else if (state.kind === "seeking" && !state.isSlow && state.destination.step < END) {
      this.go({ step: Math.max(0, state.destination.step + steps) });
    } else if (state.kind === "seeking" && this.lease.isBusy) this.enter({ kind: "stopping", offset: steps });
    else this.go({ step: Math.max(0, this.scene.step + steps) });
  }

  /** To the end of the present depth or bound. */
  nextMilestone(): void {
    this.go({ step: END, milestoneAfter: this.scene.step });
  }

  skipToEnd(): void {
    this.go({ step: END });
  }

  play(): void {
    if (this.hasEnded) this.restart();
    if (this.speed === END) this.skipToEnd();
    else {
      const interval = Math.max(1000 / this.speed, FRAME_MILLISECONDS);
      const advance = (): void => this.seek({ step: this.scene.step + Math.round((this.speed * interval) / 1000) });
      this.enter({ kind: "playing", timer: window.setInterval(() => this.lease.isBusy || advance(), interval) });
      advance();
    }
  }

  stop(): void {
    if (this.lease.isBusy) this.enter({ kind: "stopping", offset: 0 });
    else {
      this.enter({ kind: "paused" });
      this.lease.cancel();
    }
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (this.isRunning) this.play();
  }

  stopPlaying(): void {
    if (this.state.kind === "playing") this.stop();
  }

  private enter(state: State): void {
    if (this.state.kind === "playing") clearInterval(this.state.timer);
    if (state.kind === "unseen") this.lease.cancel();
    this.state = state;
    this.redraw();
  }

  private go(destination: Destination, isSlow = false): void {
    this.enter({ kind: "seeking", destination, isSlow });
    this.seek(destination);
  }

  private seek(destination: Destination): void {
    try {
      const scene = this.seekHere(destination);
      if (scene) {
        this.lease.release();
        this.take({ scene, arrived: true }, destination);
      } else {
        this.lease.start<Progress>({
          ask: (service) => service.seek(this.question, destination),
          use: (progress) => this.take(progress, destination),
        });
      }
    } catch (error) {
      this.fail(error);
    }
  }

  /** The scene there, if it is within reach. */
  private seekHere(destination: Destination): Scene | undefined {
    const { question, reach } = this;
    if (destination.step > reach && this.scene.step >= reach) return undefined;
    const step = Math.min(destination.step, reach);
    const scene = withCore((core) => seekOnce(core, question, { ...destination, step }));
    return destination.step <= reach || scene.step < reach ? scene : undefined;
  }

  /** Shows one slice of the way, and tells whether to go on. */
  private take({ scene, arrived }: Progress, destination: Destination): boolean {
    // A long way back is a run from the start, which is not worth watching.
    if (arrived || scene.step >= this.scene.step) this.scene = scene;
    if (destination.milestoneAfter !== undefined) {
      destination.milestoneAfter = Math.max(destination.milestoneAfter, scene.step);
    }

    const { state } = this;
    if (state.kind === "stopping") {
      if (state.offset === 0) this.enter({ kind: "paused" });
      else this.go({ step: Math.max(0, this.scene.step + state.offset) });
      return false;
    }
    if (state.kind === "seeking" && !arrived && !state.isSlow) this.enter({ ...state, isSlow: true });
    else if (arrived && (state.kind === "seeking" || this.hasEnded)) this.enter({ kind: "paused" });
    else this.redraw(arrived ? undefined : "passing");
    return !arrived;
  }
}
