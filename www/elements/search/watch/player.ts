// Moves about in one search: stepping, playing and stopping.
import { withCore } from "../../../core/wasm.js";
import type { Scene } from "../../../generated/core.js";
import { type Destination, type Progress, type SearchSpec, seekOnce } from "../../../workers/lab-service.js";
import type { Redraw } from "../redraw.js";
import { needsTables } from "../settings/method.js";
import { callService, type LabTask, type TaskScheduler } from "../task-scheduler.js";

export const END = Number.POSITIVE_INFINITY;
/** Steps a second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, END];
const FRAME_MILLISECONDS = 50;
/** This many events take a millisecond or two, so they are worked out afresh each time, with no worker. */
const NEAR_STEPS = 20_000;

type State =
  | { kind: "paused" }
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
    readonly spec: SearchSpec,
    readonly scheduler: TaskScheduler,
    private readonly redraw: Redraw,
  ) {
    this.reach = needsTables(spec.options.heuristic) ? 0 : NEAR_STEPS;
    this.scene = withCore((core) => seekOnce(core, spec, { step: 0 }));
  }

  /** The step on show or, on the way to another, that one. */
  get step(): number {
    const { state } = this;
    const isKnown = state.kind === "seeking" && state.destination.milestoneAfter === undefined;
    return isKnown ? state.destination.step : this.scene.step;
  }

  /** Whether the step on show is only a passing one, on the way to a distant step. */
  get isFlatOut(): boolean {
    const { state } = this;
    return state.kind === "seeking" && (state.isSlow || this.scheduler.isQueued);
  }

  get progress(): "working" | "done" {
    return this.isFlatOut ? "working" : "done";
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

  /** Goes to the step that the `step` attribute gives. */
  openAt(step: number): void {
    if (!this.isPaused || step !== this.scene.step) this.go({ step }, true);
  }

  restart(): void {
    this.go({ step: 0 });
  }

  stepBy(steps: number): void {
    const { state } = this;
    if (state.kind === "stopping") this.enter({ kind: "stopping", offset: state.offset + steps });
    else if (state.kind === "seeking" && !state.isSlow && state.destination.step < END) {
      this.go({ step: Math.max(0, state.destination.step + steps) });
    } else if (state.kind === "seeking" && this.scheduler.isBusy) this.enter({ kind: "stopping", offset: steps });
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
      const steps = Math.round((this.speed * interval) / 1000);
      const advance = (): void => this.scheduler.setTask(this.seek({ step: this.scene.step + steps }));
      this.enter({ kind: "playing", timer: window.setInterval(() => this.scheduler.isBusy || advance(), interval) });
      advance();
    }
  }

  stop(): void {
    if (this.scheduler.isBusy) this.enter({ kind: "stopping", offset: 0 });
    else {
      this.enter({ kind: "paused" });
      this.scheduler.setTask(undefined);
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
    this.state = state;
    this.redraw();
  }

  private go(destination: Destination, isSlow = false): void {
    this.enter({ kind: "seeking", destination, isSlow });
    this.scheduler.setTask(this.seek(destination));
  }

  private *seek(destination: Destination): LabTask {
    const nearScene = this.seekHere(destination);
    if (nearScene) {
      this.scene = nearScene;
      this.finishSeek();
      return "close-worker";
    }
    while (true) {
      const { scene, arrived } = yield* callService<Progress>((service) => service.seek(this.spec, destination));
      // Going far back reruns the search from its start. Those intermediate scenes are not shown.
      if (arrived || scene.step >= this.scene.step) this.scene = scene;
      if (destination.milestoneAfter !== undefined) {
        destination.milestoneAfter = Math.max(destination.milestoneAfter, scene.step);
      }

      const { state } = this;
      if (state.kind === "stopping" && state.offset !== 0) {
        const next = { step: Math.max(0, this.scene.step + state.offset) };
        this.enter({ kind: "seeking", destination: next, isSlow: false });
        return yield* this.seek(next);
      }
      if (arrived || state.kind === "stopping") break;
      if (state.kind === "seeking" && !state.isSlow) this.enter({ ...state, isSlow: true });
      else this.redraw({ throttle: true });
    }
    this.finishSeek();
    return "keep-worker";
  }

  private finishSeek(): void {
    if (this.state.kind === "playing" && !this.hasEnded) this.redraw();
    else this.enter({ kind: "paused" });
  }

  /** The scene there, if it is within reach. */
  private seekHere(destination: Destination): Scene | undefined {
    const { spec, reach } = this;
    if (destination.step > reach && this.scene.step >= reach) return undefined;
    const step = Math.min(destination.step, reach);
    const scene = withCore((core) => seekOnce(core, spec, { ...destination, step }));
    return destination.step <= reach || scene.step < reach ? scene : undefined;
  }
}
