// Draws a check's two charts by distance: the mean estimate with the true distance, and below it the number of boards.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { GOAL } from "../../../core/types.js";
import { labStrings } from "../../../locales/lab.js";
import { heuristicStrings } from "../../../locales/lab-heuristic.js";
import { figure, gridLine, logScale, swatch, ticksTo, wrap } from "../drawing/figure.js";
import type { Pane } from "../pane.js";
import type { HeuristicCheck } from "./heuristic-check.js";

const [LEFT, RIGHT, BOTTOM] = [50, 10, 40];
/** The axis always shows at least this many distances. */
const MIN_DISTANCES = 6;

function lineSwatch(classes: string): SVGTemplateResult {
  return svg`<path class=${classes} d="M0 0h13"/>`;
}

export function checkFigure(check: HeuristicCheck, { setup, area: size, language }: Pane): TemplateResult {
  const [{ goal }, name] = [setup, setup.method.heuristic];
  const [text, { short, goalLabel }] = [heuristicStrings[language], labStrings[language]];
  const { perDistance = [], boards = 0, overestimates = 0 } = check.latest?.report ?? {};
  const finished = check.progress === "done" ? perDistance : perDistance.slice(0, -1);
  const scope = check.hasCheckedAll ? text.allBoards(boards) : text.someBoards(boards);
  const notes = goal === GOAL ? [scope] : [scope, goalLabel(goal)];
  // A formula may be too long for one line of a phone.
  const titleLines = (`h = ${name}`.match(/.{1,32}/gu) ?? []).map((line) => ({ text: line, isStrong: true }));
  const title = wrap([...titleLines, ...notes.map((note) => ({ text: note }))], size.width);
  const upperKey = wrap(
    [
      { text: text.trueDistance, symbol: lineSwatch("true-distance") },
      { text: text.meanEstimate, symbol: lineSwatch("mean") },
    ],
    size.width,
  );
  const lowerKey = wrap(
    [
      { text: text.boardsAt, symbol: swatch("bar quiet") },
      ...(overestimates > 0 ? [{ text: text.overestimated, symbol: swatch("bar overestimated") }] : []),
    ],
    size.width,
  );

  const [width, base] = [size.width - LEFT - RIGHT, size.height - BOTTOM];
  const top = 4 + title.height + upperKey.height + 12;
  const panels = Math.max(40, base - top - lowerKey.height - 20);
  const middle = top + panels * 0.58;
  const farthest = Math.max(MIN_DISTANCES, perDistance.length) - 1;
  const slot = width / (farthest + 1);
  const x = (distance: number): number => LEFT + (distance + 0.5) * slot;

  const moves = ticksTo(Math.max(farthest, ...finished.map(({ mean }) => mean)), Math.max(2, (middle - top) / 22));
  const y = (value: number): number => middle - ((middle - top) * value) / (moves.at(-1) ?? 1);
  const means = finished.map(({ mean }, distance) => `${distance === 0 ? "M" : "L"}${x(distance)} ${y(mean)}`);

  const { heightOf, ticks } = logScale(Math.max(1, ...perDistance.map((layer) => layer.boards)), panels * 0.42);
  const bar = (classes: string, distance: number, count: number): unknown =>
    count > 0
      ? svg`<rect class=${classes} x=${x(distance) - slot * 0.38} y=${base - heightOf(count)} width=${slot * 0.76} height=${heightOf(count)}/>`
      : nothing;
  const bars = perDistance.map((layer, distance) => [
    bar(distance < finished.length ? "bar quiet" : "bar partial", distance, layer.boards),
    bar("bar overestimated", distance, layer.overestimates),
  ]);
  const distances = ticksTo(farthest, width / 32).filter((distance) => distance <= farthest);

  const content = svg`<g transform="translate(0 4)">${title.shapes}</g>
    <g transform=${`translate(0 ${4 + title.height})`}>${upperKey.shapes}</g>
    ${moves.map((value) => gridLine(LEFT, y(value), width, short(value)))}
    <path class="true-distance" d=${`M${x(0)} ${y(0)}L${x(farthest)} ${y(farthest)}`}/><path class="mean" d=${means.join("")}/>
    <g transform=${`translate(0 ${middle + 10})`}>${lowerKey.shapes}</g>
    ${ticks.map((count) => gridLine(LEFT, base - heightOf(count), width, short(count)))}${bars}
    ${distances.map((distance) => svg`<text class="faint middle" x=${x(distance)} y=${base + 16}>${distance}</text>`)}
    <text class="faint middle" x=${LEFT + width / 2} y=${size.height - 7}>${text.distanceAxis}</text>`;
  return figure("heuristic", size, text.chartLabel(name, scope, finished), content);
}
