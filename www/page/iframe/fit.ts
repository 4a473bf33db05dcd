// Fits an element into its iframe, whose height is fixed.

/** The sizes to try, in pixels. The text shrinks only if the smallest board does not fit. */
const FONT_SIZES = [16, 15, 14, 13];
const SMALLEST_BOARD = 200;

export function overflowOf(container: HTMLElement): number {
  return Math.ceil(container.getBoundingClientRect().height) - innerHeight;
}

/** Sets the largest sizes at which the element in `container` fits. If none does, the iframe scrolls. */
export function fit(container: HTMLElement): void {
  for (const font of FONT_SIZES) {
    container.style.setProperty("--knights-font-size", `${font}px`);
    // A board that is one pixel smaller saves at most one pixel, so these steps skip little that fits.
    for (let board = innerHeight; ; board -= Math.max(8, overflowOf(container))) {
      container.style.setProperty("--knights-board-size", `${Math.max(board, SMALLEST_BOARD)}px`);
      if (overflowOf(container) <= 0) return;
      if (board <= SMALLEST_BOARD) break;
    }
  }
  container.style.removeProperty("--knights-font-size");
}
