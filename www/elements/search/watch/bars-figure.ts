// Bar charts of one search: the boards at each depth, when its tree is too large to draw, and the work at each bound.
import { nothing, svg, type TemplateResult } from "lit";
import type { Scene, State } from "../../../generated/core.js";
import type { LabStrings } from "../../../locales/lab.js";
import type { Size } from "../drawing/canvas-size.js";
import { figure, gridLine, linearScale, logScale, type Phrase, swatch, wrap } from "../drawing/figure.js";
import { isDepthFirst, type Method, uses } from "../settings/method.js";

const [LEFT, RIGHT, BOTTOM] = [56, 10, 44];

/** The depth that a breadth-first search is partway through. Undefined for searches that do not go depth by depth. */
function unfinishedDepth({ event, state }: Scene, method: Method): number | undefined {
  if (!event || isDepthFirst(method) || uses(method, "heuristic")) return undefined;
  if (event.kind === "ruled-out" || event.kind === "beyond-limit") return undefined;
  if (event.kind === "expand") return event.depth + 1;
  return event.to === null ? state.perDepth.length - 1 : event.depth;
}

interface Bar {
  /** Its label on the axis. */
  name: string;
  count: number;
  /** An unfinished count is a lower bound. */
  style: "partial" | "quiet" | "solid";
}

function countOf({ count, style }: Bar, format: (count: number) => string): string {
  return (style === "partial" ? "≥ " : "") + format(count);
}

function drawBars(
  bars: Bar[],
  phrases: Phrase[],
  axis: string,
  scaleTo: typeof logScale,
  size: Size,
  text: LabStrings,
): unknown {
  const title = wrap(phrases, size.width);
  const [width, base] = [size.width - LEFT - RIGHT, size.height - BOTTOM];
  const { heightOf, ticks } = scaleTo(Math.max(1, ...bars.map(({ count }) => count)), base - title.height - 24);
  const slot = Math.min(110, width / bars.length);
  const stride = Math.ceil(24 / slot);
  const shapes = bars.map((bar, index) => {
    const [x, height] = [LEFT + (index + 0.5) * slot, Math.max(1, heightOf(bar.count))];
    return svg`<rect class=${`bar ${bar.style}`} x=${x - slot * 0.38} y=${base - height} width=${slot * 0.76} height=${height}/>
      ${slot >= 40 ? svg`<text class="middle haloed" x=${x} y=${base - height - 5}>${countOf(bar, text.short)}</text>` : nothing}
      ${index % stride === 0 ? svg`<text class="faint middle" x=${x} y=${base + 17}>${bar.name}</text>` : nothing}`;
  });
  return svg`<g transform="translate(0 4)">${title.shapes}</g>
    ${ticks.map((count) => gridLine(LEFT, base - heightOf(count), width, text.short(count)))}${shapes}
    <text class="faint middle" x=${LEFT + width / 2} y=${size.height - 8}>${axis}</text>`;
}

export function depthsFigure(scene: Scene, method: Method, name: string, size: Size, text: LabStrings): TemplateResult {
  const unfinished = unfinishedDepth(scene, method);
  const phrases: Phrase[] = [
    { text: name, isStrong: true },
    { text: text.barsTitle, isStrong: true },
    { text: text.tooManyToDraw },
    { text: text.logScale },
  ];
  if (uses(method, "deepening")) phrases.push({ text: text.together.bounds });
  if (method.algorithm === "bidirectional") phrases.push({ text: text.together.ends });
  if (unfinished !== undefined) phrases.push({ text: text.unfinished, symbol: swatch("bar partial") });
  const bars = scene.state.perDepth.map(
    (count, depth): Bar => ({ name: String(depth), count, style: depth === unfinished ? "partial" : "solid" }),
  );
  const label = `${name}. ${text.barsTitle}. ${text.depth} ${bars.map((bar) => `${bar.name}: ${countOf(bar, text.number)}`).join("; ")}`;
  return figure("tree", size, label, drawBars(bars, phrases, text.depth, logScale, size, text));
}

/** The scale is linear, so that the bars add up to the total. */
export function boundsFigure(
  { perBound, expanded }: State,
  name: string,
  size: Size,
  text: LabStrings,
): TemplateResult {
  const phrases: Phrase[] = [
    { text: name, isStrong: true },
    { text: text.boundsTitle(expanded), isStrong: true },
    { text: text.rounds.quiet, symbol: swatch("bar quiet") },
    { text: `★ ${text.rounds.solid}`, symbol: swatch("bar") },
  ];
  const bars = perBound.map(
    ({ bound, expanded, finished, found }): Bar => ({
      name: found ? `${bound} ★` : String(bound),
      count: expanded,
      style: found ? "solid" : finished ? "quiet" : "partial",
    }),
  );
  const rounds = bars.map((bar) => `${bar.name}: ${text.number(bar.count)}, ${text.rounds[bar.style]}`);
  const label = `${name}. ${text.boundsTitle(expanded)}. ${text.boundsAxis}: ${rounds.join("; ")}`;
  return figure("tree", size, label, drawBars(bars, phrases, text.boundsAxis, linearScale, size, text));
}
