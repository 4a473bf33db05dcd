// Scrolls a tree that is larger than its canvas to the current node, and keeps the depth labels and legend visible.

/** The view moves when the current board comes this close to its edge, in pixels. */
const MARGIN = 24;

/** How far to scroll along one axis: 0 if the range is visible, or else the distance that centres it. */
function scrollDistance(start: number, end: number, viewStart: number, viewEnd: number): number {
  return start >= viewStart + MARGIN && end <= viewEnd - MARGIN ? 0 : (start + end - viewStart - viewEnd) / 2;
}

/** Until the drawing changes, the user's own scrolling is left alone. */
export function followCurrent(canvas: HTMLElement | null, step: number | undefined): void {
  const drawing = canvas?.querySelector("svg");
  const shown = [step, drawing?.getAttribute("aria-label"), drawing?.getAttribute("width")].join();
  if (!canvas || shown === canvas.dataset.shown) return;
  canvas.dataset.shown = shown;

  const view = canvas.getBoundingClientRect();
  const node = (canvas.querySelector(".current") ?? canvas.querySelector("[data-status]"))?.getBoundingClientRect();
  if (node) {
    canvas.scrollBy(
      scrollDistance(node.left, node.right, view.left, view.right),
      scrollDistance(node.top, node.bottom, view.top, view.bottom),
    );
  }
  pinLabels(canvas);
}

/** Moves the depth labels and the legend with the horizontal scroll position. */
export function pinLabels(canvas: HTMLElement): void {
  const drawing = canvas.querySelector("svg");
  const unitsPerPixel = (drawing?.viewBox.baseVal.width ?? 0) / (drawing?.getBoundingClientRect().width || 1);
  canvas.style.setProperty("--pan", `${canvas.scrollLeft * unitsPerPixel}px`);
}
