// Draws a check's two charts by distance: the mean estimate with the true distance, and below it the number of boards.
import { svg, type TemplateResult } from "lit";
import { GOAL } from "../../../core/types.js";
import { heuristicStrings } from "../../../locales/lab-heuristic.js";
import { type Bar, barChart, gridLines } from "../drawing/bar-chart.js";
import { figure, linearScale, logScale, type Phrase, swatch, wrap } from "../drawing/figure.js";
import type { Pane } from "../pane.js";
import type { HeuristicCheck } from "./heuristic-check.js";

export function checkFigure(check: HeuristicCheck, pane: Pane): TemplateResult {
  const { setup, area: size, language } = pane;
  const [{ goal }, name] = [setup, setup.method.heuristic];
  const [text, { short, inField }] = [heuristicStrings[language], pane.text];
  const { perDistance = [], boards = 0, overestimates = 0 } = check.latest?.report ?? {};
  const finished = check.progress === "done" ? perDistance : perDistance.slice(0, -1);
  const scope = check.hasCheckedAll ? text.allBoards(boards) : text.someBoards(boards);
  const notes = goal === GOAL ? [scope] : [scope, inField(pane.text.goal, goal)];
  // A formula may be too long for one line of a phone.
  const titleLines = (`h = ${name}`.match(/.{1,32}/gu) ?? []).map((line) => ({ text: line, isStrong: true }));
  const phrases: Phrase[] = [
    ...titleLines,
    ...notes.map((note) => ({ text: note })),
    { text: text.trueDistance, symbol: svg`<path class="true-distance" d="M0 0h13"/>` },
    { text: text.meanEstimate, symbol: svg`<path class="mean" d="M0 0h13"/>` },
    { text: text.boardsAt, symbol: swatch("bar quiet") },
  ];
  if (overestimates > 0) phrases.push({ text: text.overestimated, symbol: swatch("bar overestimated") });
  const title = wrap(phrases, size.width);
  const middle = title.height + (size.height - title.height) * 0.46;

  const bars = perDistance.map(({ boards: count, overestimates: overestimated }, distance): Bar => {
    return { name: String(distance), count, overestimated, style: distance < finished.length ? "quiet" : "partial" };
  });
  const { shapes, xOf } = barChart(bars, { axis: text.distanceAxis, scaleTo: logScale, top: middle }, size, short);
  const means = finished.map(({ mean }) => mean);
  const moves = linearScale(Math.max(1, bars.length - 1, ...means), middle - title.height - 16);
  const line = (style: string, values: number[]): unknown =>
    svg`<polyline class=${style} points=${values.map((value, distance) => [xOf(distance), middle - moves.heightOf(value)]).join(" ")}/>`;
  const lines = [gridLines(moves, middle, size, short), line("true-distance", [...bars.keys()]), line("mean", means)];
  return figure("heuristic", size, text.chartLabel(name, scope, finished), [title.shapes, lines, shapes]);
}
