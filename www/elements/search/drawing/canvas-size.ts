// The size available to a figure, in units of 1/16 em (1 px at a 16 px font), so that figures scale with the text.

export interface Size {
  width: number;
  height: number;
}

export class CanvasSize {
  size: Size = { width: 720, height: 340 };

  private canvas: Element | null = null;
  private observer: ResizeObserver | undefined;

  constructor(private readonly onResize: () => void) {}

  observe(canvas: Element | null): void {
    if (canvas === this.canvas) return;
    this.canvas = canvas;
    // Redrawing inside the observer's callback could resize the canvas again, which browsers report as an error.
    this.observer ??= new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
    this.observer.disconnect();
    if (canvas) this.observer.observe(canvas);
    queueMicrotask(() => this.measure());
  }

  private measure(): void {
    if (!this.canvas?.clientWidth) return;
    const unit = Number.parseFloat(getComputedStyle(this.canvas).fontSize) / 16;
    const [width, height] = [Math.round(this.canvas.clientWidth / unit), Math.round(this.canvas.clientHeight / unit)];
    if (width === this.size.width && height === this.size.height) return;
    this.size = { width, height };
    this.onResize();
  }
}
