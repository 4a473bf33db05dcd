// Bar charts of one search: the boards at each depth, when its tree is too large to draw, and the work at each bound.
import type { TemplateResult } from "lit";
import type { Scene, State } from "../../../generated/core.js";
import { type Bar, barChart, countOf } from "../drawing/bar-chart.js";
import { figure, linearScale, logScale, type Phrase, swatch, wrap } from "../drawing/figure.js";
import type { Pane } from "../pane.js";
import { isDepthFirst, type Method, uses } from "../settings/method.js";

/** The depth that a breadth-first search is partway through. Undefined for searches that do not go depth by depth. */
function unfinishedDepth({ event, state }: Scene, method: Method): number | undefined {
  if (!event || isDepthFirst(method) || uses(method, "heuristic")) return undefined;
  if (event.kind === "ruled-out" || event.kind === "beyond-limit") return undefined;
  if (event.kind === "expand") return event.depth + 1;
  return event.to === null ? state.perDepth.length - 1 : event.depth;
}

export function depthsFigure(scene: Scene, method: Method, name: string, { area: size, text }: Pane): TemplateResult {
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
  const title = wrap(phrases, size.width);
  const chart = barChart(bars, { axis: text.depth, scaleTo: logScale, top: title.height }, size, text.short);
  return figure("tree", size, label, [title.shapes, chart.shapes]);
}

/** The scale is linear, so that the bars add up to the total. */
export function boundsFigure({ perBound, expanded }: State, name: string, { area: size, text }: Pane): TemplateResult {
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
  const title = wrap(phrases, size.width);
  const chart = barChart(bars, { axis: text.boundsAxis, scaleTo: linearScale, top: title.height }, size, text.short);
  return figure("tree", size, label, [title.shapes, chart.shapes]);
}
