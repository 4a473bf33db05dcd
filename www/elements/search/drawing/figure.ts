// Helpers for the lab's figures. Each figure is one SVG with its labels inside, so that it can be copied as a picture.
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Size } from "./canvas-size.js";

export const PAD = 8;
const LINE = 20;

/** With a `scale` the figure has a fixed size, and scrolls if its canvas is smaller. Without one it fits the canvas. */
export function figure(
  name: "tree" | "chart" | "heuristic",
  { width, height, scale }: Size & { scale?: number },
  label: string,
  content: unknown,
): TemplateResult {
  const length = (units: number): unknown => (scale ? `${(units * scale) / 16}em` : "100%");
  return html`<svg class="figure" data-figure=${name} viewBox=${`0 0 ${width} ${height}`} role="img" aria-label=${label}
    width=${length(width)} height=${length(height)}>
    <g class="drawing">${content}</g></svg>`;
}

/** Estimates a label's width, erring on the wide side. */
export function textWidth(text: string, isStrong = false): number {
  return [...text].reduce((width, symbol) => width + (symbol >= "\u2e80" ? 14 : isStrong ? 8.3 : 7.6), 0);
}

/** A phrase of a title or a legend. Its symbol is 12 units wide, and centred on the line. */
export interface Phrase {
  text: string;
  symbol?: SVGTemplateResult;
  isStrong?: boolean;
}

/** Lays out the phrases side by side from `top` down, wrapping them to the width. */
export function wrap(phrases: Phrase[], width: number, top = 4): { height: number; shapes: SVGTemplateResult[] } {
  let [x, line] = [PAD, 0];
  const shapes = phrases.map(({ text, symbol, isStrong }) => {
    const indent = symbol ? 18 : 0;
    const length = indent + textWidth(text, isStrong);
    if (x > PAD && x + length > width - PAD) [x, line] = [PAD, line + 1];
    const place = `translate(${x} ${top + (line + 0.5) * LINE})`;
    x += length + 14;
    return svg`<g transform=${place}>${symbol ?? nothing}<text class=${isStrong ? "strong" : "faint"} x=${indent} y="4.5">${text}</text></g>`;
  });
  return { height: (line + 1) * LINE, shapes };
}

/** The height of a count, and the counts that there is room to mark. */
export interface Scale {
  heightOf(count: number): number;
  ticks: number[];
}

/** Its ticks are round numbers from 0 to at least `most`. */
export function linearScale(most: number, height: number): Scale {
  const least = most / Math.max(2, height / 36);
  const decade = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  const step = decade * ([1, 2, 5].find((times) => times * decade >= least) ?? 10);
  const ticks = Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
  return { heightOf: (count) => (height * count) / (ticks.at(-1) ?? 1), ticks };
}

/** A log scale starts this many powers of ten below 1, so that a count of 1 still has a visible bar. */
const LOG_OFFSET = 0.25;

export function logScale(most: number, height: number): Scale {
  const high = Math.max(1, Math.ceil(Math.log10(most)));
  const stride = Math.ceil((high + 1) / Math.max(1, Math.floor(height / 22)));
  return {
    heightOf: (count) => (height * (Math.log10(count) + LOG_OFFSET)) / (high + LOG_OFFSET),
    ticks: Array.from({ length: Math.floor(high / stride) + 1 }, (_, index) => 10 ** (index * stride)),
  };
}

/** A sample of a bar's style, for a legend. */
export function swatch(classes: string): SVGTemplateResult {
  return svg`<rect class=${classes} y="-6" width="12" height="12"/>`;
}
