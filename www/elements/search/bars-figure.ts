// Draws the boards at each depth on a log scale, in place of a tree that has outgrown the screen.
import { nothing, svg, type TemplateResult } from "lit";
import type { LabStrings } from "../../locales/lab.js";
import { figure } from "./figure.js";
import { isDepthFirst, type Method } from "./method.js";
import type { Size } from "./room.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [56, 10, 64, 44];
/** The part of a decade below 1, so that a single board still has a bar. */
const FOOT = 0.25;

/** The powers of ten from 1 to 10^`high`, thinned out to at most `most`. */
function decades(high: number, most: number): number[] {
  const stride = Math.ceil((high + 1) / Math.max(1, Math.floor(most)));
  return Array.from({ length: Math.floor(high / stride) + 1 }, (_, index) => 10 ** (index * stride));
}

export function barsFigure(perDepth: number[], method: Method, size: Size, text: LabStrings): TemplateResult {
  const [width, height] = [size.width - LEFT - RIGHT, size.height - TOP - BOTTOM];
  const high = Math.max(1, Math.ceil(Math.log10(Math.max(...perDepth))));
  const y = (boards: number): number => TOP + height * (1 - (Math.log10(boards) + FOOT) / (high + FOOT));
  const slot = Math.min(72, width / perDepth.length);
  const stride = Math.ceil(24 / slot);

  const grid = decades(high, height / 22).map(
    (boards) => svg`<path class="grid" d=${`M${LEFT} ${y(boards)}h${width}`}/>
      <text class="faint end" x=${LEFT - 6} y=${y(boards) + 4.5}>${text.short(boards)}</text>`,
  );
  const bars = perDepth.map((boards, depth) => {
    const x = LEFT + (depth + 0.5) * slot;
    return svg`<rect class="bar" x=${x - slot * 0.38} y=${y(boards)} width=${slot * 0.76} height=${TOP + height - y(boards)}/>
      ${slot >= 40 ? svg`<text class="middle" x=${x} y=${y(boards) - 5}>${text.short(boards)}</text>` : nothing}
      ${depth % stride === 0 ? svg`<text class="faint middle" x=${x} y=${TOP + height + 17}>${depth}</text>` : nothing}`;
  });
  const scope = isDepthFirst(method) ? "allBounds" : method.algorithm === "bidirectional" ? "bothEnds" : "plain";
  const content = svg`
    <text class="strong" x="8" y="18">${text.barsTitle}</text>
    <text class="faint" x="8" y="36">${text.barsScale[scope]}</text>
    ${grid}${bars}
    <text class="faint middle" x=${LEFT + width / 2} y=${size.height - 8}>${text.depth}</text>`;
  return figure("tree", size, text.barsLabel(text.method(method), perDepth), content);
}
