// Navigates one search: stepping, playing and stopping.

import { type Destination, type SearchSpec, seekBriefly } from "../../../core/lab-tasks.js";
import type { Scene } from "../../../generated/core.js";
import type { Redraw } from "../pane.js";
import { needsTables } from "../settings/method.js";
import type { TaskScheduler } from "../task-scheduler.js";

export const END = Number.POSITIVE_INFINITY;
/** In steps per second. */
export const SPEEDS = [1, 2, 5, 20, 100, 1000, END];
const FRAME_MILLISECONDS = 50;
/** This many events take a millisecond or two, so they are recomputed each time on the main thread. */
const MAIN_THREAD_STEPS = 20_000;

type State =
  | { kind: "paused" }
  /** `isSlow` is set when the user will have to wait for the result. */
  | { kind: "seeking"; destination: Destination; isSlow: boolean }
  /** Waits for the call in progress, then moves `offset` steps from its result: the worker keeps only recent events. */
  | { kind: "stopping"; offset: number }
  | { kind: "playing"; timer: number };

export class Player {
  scene: Scene;
  speed = 2;

  private state: State = { kind: "paused" };
  /** The last step computed on the main thread. It is 0 with pattern tables, as building them would block the page. */
  private readonly mainThreadSteps: number;

  constructor(
    readonly spec: SearchSpec,
    readonly scheduler: TaskScheduler,
    private readonly redraw: Redraw,
  ) {
    this.mainThreadSteps = needsTables(spec.options.heuristic) ? 0 : MAIN_THREAD_STEPS;
    this.scene = seekBriefly(spec, { step: 0 }, 0).scene;
  }

  /** The step being sought, if it is known, or else the step shown. */
  get step(): number {
    const { state } = this;
    const isKnown = state.kind === "seeking" && state.destination.milestoneAfter === undefined;
    return isKnown ? state.destination.step : this.scene.step;
  }

  /** Whether the step shown is only an intermediate one on the way to a distant step. */
  get isFastForwarding(): boolean {
    const { state } = this;
    return state.kind === "seeking" && (state.isSlow || this.scheduler.isQueued);
  }

  get progress(): "working" | "done" {
    return this.isFastForwarding ? "working" : "done";
  }

  get isRunning(): boolean {
    return this.state.kind === "playing" || this.isFastForwarding;
  }

  get isPaused(): boolean {
    return this.state.kind === "paused";
  }

  get hasEnded(): boolean {
    return this.scene.state.status !== "running";
  }

  /** Goes to the step that the `step` attribute gives. */
  openAt(step: number): void {
    if (!this.isPaused || step !== this.scene.step) this.goTo({ step }, true);
  }

  restart(): void {
    this.goTo({ step: 0 });
  }

  stepBy(steps: number): void {
    const { state } = this;
    if (state.kind === "stopping") this.setState({ kind: "stopping", offset: state.offset + steps });
    else if (state.kind === "seeking" && !state.isSlow && state.destination.step < END) {
      this.goTo({ step: Math.max(0, state.destination.step + steps) });
    } else if (state.kind === "seeking" && this.scheduler.isBusy) this.setState({ kind: "stopping", offset: steps });
    else this.goTo({ step: Math.max(0, this.scene.step + steps) });
  }

  /** Goes to the end of the current depth or bound. */
  nextMilestone(): void {
    this.goTo({ step: END, milestoneAfter: this.scene.step });
  }

  skipToEnd(): void {
    this.goTo({ step: END });
  }

  play(): void {
    if (this.hasEnded) this.restart();
    if (this.speed === END) this.skipToEnd();
    else {
      const interval = Math.max(1000 / this.speed, FRAME_MILLISECONDS);
      const steps = Math.round((this.speed * interval) / 1000);
      const advance = (): void => this.scheduler.start(() => this.seek({ step: this.scene.step + steps }));
      this.setState({ kind: "playing", timer: window.setInterval(() => this.scheduler.isBusy || advance(), interval) });
      advance();
    }
  }

  stop(): void {
    if (this.scheduler.isBusy) this.setState({ kind: "stopping", offset: 0 });
    else {
      this.setState({ kind: "paused" });
      this.scheduler.cancel();
    }
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    if (this.isRunning) this.play();
  }

  stopPlaying(): void {
    if (this.state.kind === "playing") this.stop();
  }

  private setState(state: State): void {
    if (this.state.kind === "playing") clearInterval(this.state.timer);
    this.state = state;
    this.redraw();
  }

  private goTo(destination: Destination, isSlow = false): void {
    this.setState({ kind: "seeking", destination, isSlow });
    this.scheduler.start(() => this.seek(destination));
  }

  private async seek(destination: Destination): Promise<void> {
    const nearScene = this.seekOnMainThread(destination);
    if (nearScene) {
      this.scene = nearScene;
      this.finishSeek();
      return this.scheduler.close();
    }
    const { board, options } = this.spec;
    while (true) {
      const { scene, arrived } = await this.scheduler.advance("watch", [board, options], destination);
      // Going far back reruns the search from its start. Those intermediate scenes are not shown.
      if (arrived || scene.step >= this.scene.step) this.scene = scene;
      if (destination.milestoneAfter !== undefined) {
        destination.milestoneAfter = Math.max(destination.milestoneAfter, scene.step);
      }

      const { state } = this;
      if (state.kind === "stopping" && state.offset !== 0) {
        const next = { step: Math.max(0, this.scene.step + state.offset) };
        this.setState({ kind: "seeking", destination: next, isSlow: false });
        return this.seek(next);
      }
      if (arrived || state.kind === "stopping") break;
      if (state.kind === "seeking" && !state.isSlow) this.setState({ ...state, isSlow: true });
      else this.redraw({ throttle: true });
    }
    this.finishSeek();
  }

  private finishSeek(): void {
    if (this.state.kind === "playing" && !this.hasEnded) this.redraw();
    else this.setState({ kind: "paused" });
  }

  /** The scene at `destination`, or undefined if reaching it needs a worker. */
  private seekOnMainThread(destination: Destination): Scene | undefined {
    const { spec, mainThreadSteps } = this;
    if (destination.step > mainThreadSteps && this.scene.step >= mainThreadSteps) return undefined;
    const { scene, arrived } = seekBriefly(spec, destination, mainThreadSteps);
    return arrived ? scene : undefined;
  }
}
