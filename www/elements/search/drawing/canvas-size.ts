// The size available to a figure, in units of 1/16 em (1 px at a 16 px font), so that figures scale with the text.
import type { ReactiveController, ReactiveElement } from "lit";

export interface Size {
  width: number;
  height: number;
}

/** Measures its host's drawing area (class `canvas`), and redraws the host when that changes size. */
export class CanvasSize implements ReactiveController {
  size: Size = { width: 720, height: 340 };

  private canvas: Element | null = null;
  private observer: ResizeObserver | undefined;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    const canvas = this.host.isConnected ? this.host.renderRoot.querySelector(".canvas") : null;
    if (canvas === this.canvas) return;
    this.hostDisconnected();
    this.canvas = canvas;
    if (!canvas) return;
    // Redrawing inside the observer's callback could resize the canvas again, which browsers report as an error.
    this.observer = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
    this.observer.observe(canvas);
    queueMicrotask(() => this.measure());
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.canvas = null;
  }

  private measure(): void {
    if (!this.canvas?.clientWidth) return;
    const unit = Number.parseFloat(getComputedStyle(this.canvas).fontSize) / 16;
    const [width, height] = [Math.round(this.canvas.clientWidth / unit), Math.round(this.canvas.clientHeight / unit)];
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    this.host.requestUpdate();
  }
}
