// How the lab's tasks request a render.
import type { ReactiveControllerHost } from "lit";

/** Intermediate results are rendered no more often than this, so that they do not flicker. */
const THROTTLE_MILLISECONDS = 200;

/** A throttled redraw may be skipped, so use it only when another redraw is sure to follow. */
export type Redraw = (options?: { throttle: boolean }) => void;

export function createRedraw(host: ReactiveControllerHost): Redraw {
  let lastRedraw = 0;
  return (options) => {
    if (options?.throttle && performance.now() - lastRedraw < THROTTLE_MILLISECONDS) return;
    lastRedraw = performance.now();
    host.requestUpdate();
  };
}
