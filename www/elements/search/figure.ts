// What the lab's drawings share. Each is one SVG with its labels inside, so that it can be copied as a picture.
import { html, type TemplateResult } from "lit";
import type { Size } from "./room.js";

export function figure(
  name: "tree" | "chart",
  { width, height }: Size,
  label: string,
  content: unknown,
): TemplateResult {
  return html`<svg class="figure" data-figure=${name} viewBox=${`0 0 ${width} ${height}`} role="img" aria-label=${label}>
    <rect class="paper" width=${width} height=${height}/>${content}</svg>`;
}

/** About how wide a label is, erring on the wide side. */
export function textWidth(text: string): number {
  return [...text].reduce((width, symbol) => width + (symbol >= "\u2e80" ? 14 : 7.6), 0);
}
