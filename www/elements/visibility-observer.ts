// Tracks whether an element is near the viewport, so that off-screen elements can postpone their work.
import type { ReactiveController, ReactiveElement } from "lit";

/** How far outside the viewport an element starts its work, so that it is ready when it scrolls into view. */
const MARGIN = "300px";

/** Re-renders its host when the host nears or leaves the viewport. Stops observing when the host is removed. */
export class VisibilityObserver implements ReactiveController {
  isNearViewport = false;

  private observer: IntersectionObserver | undefined;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    const onIntersection = (entries: IntersectionObserverEntry[]): void => {
      this.isNearViewport = entries.at(-1)?.isIntersecting ?? false;
      this.host.requestUpdate();
    };
    this.observer = new IntersectionObserver(onIntersection, { rootMargin: MARGIN });
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.isNearViewport = false;
  }
}
