// Whether an element is near the screen. Until it is, it should cost the reader nothing.
import type { ReactiveController, ReactiveElement } from "lit";

/** How far off the screen an element starts its work, so that it is ready when it scrolls in. */
const MARGIN = "300px";

/** Redraws its host when that comes near the screen or leaves it. It keeps no hold on a host that is removed. */
export class VisibilityObserver implements ReactiveController {
  isNearViewport = false;

  private observer: IntersectionObserver | undefined;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    const see = (entries: IntersectionObserverEntry[]): void => {
      this.isNearViewport = entries.at(-1)?.isIntersecting ?? false;
      this.host.requestUpdate();
    };
    this.observer = new IntersectionObserver(see, { rootMargin: MARGIN });
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.isNearViewport = false;
  }
}
