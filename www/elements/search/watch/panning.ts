// A tree that is larger than its canvas: the view follows the search, and the depths and the legend follow the view.
import type { ReactiveController, ReactiveElement } from "lit";

/** The view moves when the present board comes this close to its edge, in pixels. */
const MARGIN = 24;

/** How far to scroll so that a stretch is in view: not at all, or to put it in the middle. */
function shift(start: number, end: number, viewStart: number, viewEnd: number): number {
  return start >= viewStart + MARGIN && end <= viewEnd - MARGIN ? 0 : (start + end - viewStart - viewEnd) / 2;
}

export class Panning implements ReactiveController {
  /** What the view last moved for. Until that changes, it is the reader's to move. */
  private followed = "";

  constructor(
    private readonly host: ReactiveElement,
    private readonly step: () => number | undefined,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const canvas = this.host.renderRoot.querySelector<HTMLElement>(".panned");
    const drawing = canvas?.querySelector("svg");
    if (!canvas || !drawing) return;
    const shown = [this.step(), drawing.getAttribute("aria-label"), drawing.getAttribute("width")].join();
    if (shown === this.followed) return;
    this.followed = shown;

    const view = canvas.getBoundingClientRect();
    const node = (drawing.querySelector(".current") ?? drawing.querySelector("[data-fate]"))?.getBoundingClientRect();
    if (node) {
      canvas.scrollBy(
        shift(node.left, node.right, view.left, view.right),
        shift(node.top, node.bottom, view.top, view.bottom),
      );
    }
    pin(canvas);
  }
}

export function pin(canvas: HTMLElement): void {
  const drawing = canvas.querySelector("svg");
  const unitsPerPixel = (drawing?.viewBox.baseVal.width ?? 0) / (drawing?.getBoundingClientRect().width || 1);
  canvas.style.setProperty("--pan", `${canvas.scrollLeft * unitsPerPixel}px`);
}
