// The timer that plays a game's moves one after another.

export const SPEEDS = [0.5, 1, 2, 4];
const STEP_MILLISECONDS = 900;

export class Playback {
  speed = 1;

  private timer: ReturnType<typeof setTimeout> | undefined;

  get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  get stepMilliseconds(): number {
    return STEP_MILLISECONDS / this.speed;
  }

  /** Calls `show(first)` immediately, then `show` with each following number up to `last`, one per step. */
  start(first: number, last: number, show: (at: number) => void): void {
    show(first);
    if (first < last) this.timer = setTimeout(() => this.start(first + 1, last, show), this.stepMilliseconds);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
