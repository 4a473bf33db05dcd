// Draws the boards at each depth on a log scale, when the tree has too many nodes to draw.
import { nothing, svg, type TemplateResult } from "lit";
import type { Scene } from "../../../generated/core.js";
import type { LabStrings } from "../../../locales/lab.js";
import type { Size } from "../drawing/canvas-size.js";
import { figure, gridLine, logScale, type Phrase, swatch, wrap } from "../drawing/figure.js";
import { isDepthFirst, type Method, uses } from "../settings/method.js";
import { growthOf } from "./growth.js";

const [LEFT, RIGHT, BOTTOM] = [56, 10, 44];

/** The depth that a breadth-first search is partway through. Undefined for searches that do not go depth by depth. */
function unfinishedDepth({ event, state }: Scene, method: Method): number | undefined {
  if (!event || isDepthFirst(method) || uses(method, "heuristic")) return undefined;
  if (event.kind === "ruled-out" || event.kind === "beyond-limit") return undefined;
  if (event.kind === "expand") return event.depth + 1;
  return event.to === null ? state.perDepth.length - 1 : event.depth;
}

export function barsFigure(scene: Scene, method: Method, name: string, size: Size, text: LabStrings): TemplateResult {
  const { perDepth } = scene.state;
  const [unfinished, growth] = [unfinishedDepth(scene, method), growthOf(scene.state)];
  const scope = uses(method, "deepening") ? "allBounds" : method.algorithm === "bidirectional" ? "bothEnds" : "plain";
  const phrases: Phrase[] = [
    { text: name, isStrong: true },
    { text: text.barsTitle, isStrong: true },
    { text: text.tooManyToDraw },
    { text: text.barsScale[scope] },
  ];
  if (growth) phrases.push({ text: text.growth(growth.factor) });
  if (unfinished !== undefined) phrases.push({ text: text.unfinished, symbol: swatch("bar partial") });
  const title = wrap(phrases, size.width);

  const [width, base] = [size.width - LEFT - RIGHT, size.height - BOTTOM];
  const { heightOf, ticks } = logScale(Math.max(...perDepth), base - title.height - 24);
  const slot = Math.min(72, width / perDepth.length);
  const stride = Math.ceil(24 / slot);
  const counts = (format: (count: number) => string): string[] =>
    perDepth.map((boards, depth) => (depth === unfinished ? "≥ " : "") + format(boards));
  const labels = counts(text.short);
  const bars = perDepth.map((boards, depth) => {
    const [x, y] = [LEFT + (depth + 0.5) * slot, base - heightOf(boards)];
    return svg`<rect class=${depth === unfinished ? "bar partial" : "bar"} x=${x - slot * 0.38} y=${y} width=${slot * 0.76} height=${heightOf(boards)}/>
      ${slot >= 40 ? svg`<text class="middle" x=${x} y=${y - 5}>${labels[depth]}</text>` : nothing}
      ${depth % stride === 0 ? svg`<text class="faint middle" x=${x} y=${base + 17}>${depth}</text>` : nothing}`;
  });
  const content = svg`<g transform="translate(0 4)">${title.shapes}</g>
    ${ticks.map((boards) => gridLine(LEFT, base - heightOf(boards), width, text.short(boards)))}${bars}
    <text class="faint middle" x=${LEFT + width / 2} y=${size.height - 8}>${text.depth}</text>`;
  return figure("tree", size, text.barsLabel(name, counts(text.number)), content);
}
