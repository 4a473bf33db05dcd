// Fits an element into its iframe, whose height is fixed.

/** The font sizes to try, in pixels, each with the smallest board that is acceptable beside it. */
const SIZES = [16, 15, 14, 13].map((font) => ({ font, smallestBoard: 200 + 20 * (font - 13) }));

export function overflowOf(container: HTMLElement): number {
  return Math.ceil(container.getBoundingClientRect().height) - innerHeight;
}

/** Sets the largest sizes at which the element in `container` fits. If none does, the iframe scrolls. */
export function fit(container: HTMLElement): void {
  for (const { font, smallestBoard } of SIZES) {
    container.style.setProperty("--knights-font-size", `${font}px`);
    // A board that is one pixel smaller saves at most one pixel, so these steps skip little that fits.
    for (let board = innerHeight; ; board -= Math.max(8, overflowOf(container))) {
      container.style.setProperty("--knights-board-size", `${Math.max(board, smallestBoard)}px`);
      if (overflowOf(container) <= 0) return;
      if (board <= smallestBoard) break;
    }
  }
  container.style.removeProperty("--knights-font-size");
}
