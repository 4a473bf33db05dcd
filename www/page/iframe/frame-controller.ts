// Fits an element into its iframe, whose height is fixed, and prepares it for printing.
import type { ReactiveController, ReactiveElement } from "lit";

/** The sizes to try, in pixels. The text shrinks only if the smallest board does not fit. */
const FONT_SIZES = [16, 15, 14, 13];
const SMALLEST_BOARD = 200;

export class FrameController implements ReactiveController {
  private readonly print = matchMedia("print");

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener("resize", this.fit);
    this.fit();
    // Chromium loads a lazy iframe for printing after it has sent `beforeprint`, which the elements wait for.
    this.print.onchange = ({ matches }) => matches && dispatchEvent(new Event("beforeprint"));
  }

  hostDisconnected(): void {
    removeEventListener("resize", this.fit);
    this.print.onchange = null;
  }

  /** The board does not grow again when a text gets shorter, so that it stays still during a game. */
  hostUpdated(): void {
    if (this.overflow > 0) this.fit();
  }

  private get overflow(): number {
    return Math.ceil(this.host.getBoundingClientRect().height) - innerHeight;
  }

  private setSizes(font: number, board: number): void {
    this.host.parentElement?.style.setProperty("--knights-font-size", `${font}px`);
    this.host.parentElement?.style.setProperty("--knights-board-size", `${board}px`);
  }

  /** Sets the largest sizes that fit. If none does, the iframe scrolls, with text of the usual size. */
  private readonly fit = (): void => {
    for (const font of FONT_SIZES) {
      // A board that is one pixel smaller saves at most one pixel, so these steps skip little that fits.
      for (let board = innerHeight; ; board = Math.max(SMALLEST_BOARD, board - Math.max(8, this.overflow))) {
        this.setSizes(font, board);
        if (this.overflow <= 0) return;
        if (board <= SMALLEST_BOARD) break;
      }
    }
    this.setSizes(16, SMALLEST_BOARD);
  };
}
