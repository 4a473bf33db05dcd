// Draws a chained hash table: one chain of each length that occurs, with the number of buckets that have it.
import { nothing, svg, type TemplateResult } from "lit";
import type { State } from "../../../generated/core.js";
import { figure, PAD, textWidth, wrap } from "../drawing/figure.js";
import type { Pane } from "../pane.js";

/** The largest distance between two boards of a chain, and between two chains. */
const [LARGEST_PITCH, LARGEST_ROW] = [30, 48];

/** A path through `length` points that are `pitch` apart, in as many lines as they need. */
function chainPath(length: number, pitch: number, width: number): string {
  const perLine = Math.floor(width / pitch);
  const lines = Array.from({ length: Math.ceil(length / perLine) }, (_, line) => {
    const points = Math.min(perLine, length - line * perLine);
    return `M0 ${line * pitch}h${(points - 0.9) * pitch}`;
  });
  return lines.join("");
}

export function chainsFigure(table: NonNullable<State["table"]>, name: string, { area, text }: Pane): TemplateResult {
  const { chains, longestChain, used, buckets } = table;
  const facts = [text.longestChain(longestChain), text.bucketsUsed(used, buckets)];
  const title = wrap(
    [...[name, ...facts].map((fact) => ({ text: fact, isStrong: true })), { text: text.chainKey }],
    area.width,
  );
  const labels = chains.map(({ length, buckets }) => text.chains(buckets, length));
  const [left, top] = [PAD + Math.max(0, ...labels.map((label) => textWidth(label))), title.height + 28];
  const [width, height] = [area.width - left - LARGEST_PITCH - PAD, area.height - top];
  const row = chains.length > 1 ? Math.min(LARGEST_ROW, height / chains.length) : height;
  // The boards of the longest chain shrink until they fit its row.
  const pitch = Math.min(LARGEST_PITCH, row, Math.sqrt((0.9 * width * row) / longestChain));
  const stride = Math.ceil(15 / row);
  const rows = chains.map(({ length }, index) => {
    const path = chainPath(length, pitch, width);
    return svg`<g transform=${`translate(${left + LARGEST_PITCH} ${top + index * row})`}>
      ${index % stride === 0 ? svg`<text class="end" x=${-LARGEST_PITCH} y="4.5">${labels[index]}</text>` : nothing}
      <path class="edge" d=${path}/><path class="chain" d=${path} stroke-width=${pitch * 0.7} stroke-dasharray=${`0 ${pitch}`}/></g>`;
  });
  return figure("tree", area, [name, ...facts, ...labels].join("; "), [title.shapes, rows]);
}
