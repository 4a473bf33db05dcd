// A chart of upright bars, along the bottom of a figure.
import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Size } from "./canvas-size.js";
import type { logScale, Scale } from "./figure.js";

const [LEFT, RIGHT, BOTTOM] = [56, 10, 44];

export interface Bar {
  /** Its label on the axis. */
  name: string;
  count: number;
  /** An unfinished count is a lower bound. */
  style: "partial" | "quiet" | "solid";
  overestimated?: number;
}

type Format = (count: number) => string;

export function countOf({ count, style }: Bar, format: Format): string {
  return (style === "partial" ? "≥ " : "") + format(count);
}

export function gridLines({ ticks, heightOf }: Scale, base: number, { width }: Size, format: Format): unknown {
  return ticks.map(
    (count) => svg`<path class="grid" d=${`M${LEFT} ${base - heightOf(count)}H${width - RIGHT}`}/>
      <text class="faint end" x=${LEFT - 6} y=${base - heightOf(count) + 4.5}>${format(count)}</text>`,
  );
}

/** Fills the figure below `top`. `xOf` gives the middle of a bar. */
export function barChart(
  bars: Bar[],
  { axis, scaleTo, top }: { axis: string; scaleTo: typeof logScale; top: number },
  size: Size,
  format: Format,
): { shapes: SVGTemplateResult; xOf(index: number): number } {
  const [width, base] = [size.width - LEFT - RIGHT, size.height - BOTTOM];
  const scale = scaleTo(Math.max(1, ...bars.map(({ count }) => count)), Math.max(20, base - top - 24));
  const slot = Math.min(110, width / bars.length);
  const xOf = (index: number): number => LEFT + (index + 0.5) * slot;
  const yOf = (count: number): number => base - Math.max(1, scale.heightOf(count));
  const rect = (style: string, x: number, y: number): SVGTemplateResult =>
    svg`<rect class=${`bar ${style}`} x=${x - slot * 0.38} y=${y} width=${slot * 0.76} height=${base - y}/>`;
  const columns = bars.map((bar, index) => {
    const [x, y] = [xOf(index), yOf(bar.count)];
    return svg`${rect(bar.style, x, y)}${bar.overestimated ? rect("overestimated", x, yOf(bar.overestimated)) : nothing}
      ${slot >= 40 ? svg`<text class="middle haloed" x=${x} y=${y - 5}>${countOf(bar, format)}</text>` : nothing}
      ${index % Math.ceil(24 / slot) === 0 ? svg`<text class="faint middle" x=${x} y=${base + 17}>${bar.name}</text>` : nothing}`;
  });
  const label = svg`<text class="faint middle" x=${LEFT + width / 2} y=${size.height - 8}>${axis}</text>`;
  return { shapes: svg`${gridLines(scale, base, size, format)}${columns}${label}`, xOf };
}
