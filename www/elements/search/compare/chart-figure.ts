// Draws the comparison: a panel of bars for each cost.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { LabStrings } from "../../../locales/lab.js";
import { figure, PAD, type Phrase, swatch, textWidth, wrap } from "../drawing/figure.js";
import { searchName } from "../settings/names.js";
import type { Measurement, Row } from "./comparison.js";

export const COSTS = ["expanded", "peakStored", "time"] as const;
export type Cost = (typeof COSTS)[number];

/** The height of a panel's heading, and the width reserved for a bar's value. */
const [HEADING, VALUE_WIDTH] = [30, 84];

export function costOf({ state, milliseconds }: Measurement, cost: Cost): number {
  return cost === "time" ? milliseconds : state[cost];
}

/** Whether the search did not finish, so that the row's numbers are only lower bounds. */
function isPartial({ status }: Row): boolean {
  return status !== "solved" && status !== "beyond-limit";
}

interface Panel {
  width: number;
  /** The height of a bar with its margins, and of a whole row. */
  line: number;
  pitch: number;
  isLinear: boolean;
}

function valuesOf(rows: Row[], cost: Cost): number[] {
  return rows.flatMap(({ measurement }) => (measurement ? [costOf(measurement, cost)] : []));
}

/** The positions of values and of grid lines along a panel, from 0 to 1. */
function scale(values: number[], cost: Cost, isLinear: boolean): { share: (value: number) => number; grid: number[] } {
  const most = Math.max(0, ...values);
  if (isLinear) return { share: (value) => value / most || 0, grid: [0] };
  // Times are drawn from a tenth of a microsecond up, and counts from one.
  const log = (value: number): number => Math.log10(Math.max(1, cost === "time" ? value * 10_000 : value));
  const high = Math.max(1, Math.ceil(log(most)));
  return { share: (value) => log(value) / high, grid: Array.from({ length: high + 1 }, (_, index) => index / high) };
}

function panel(rows: Row[], cost: Cost, { width, line, pitch, isLinear }: Panel, text: LabStrings): SVGTemplateResult {
  const { share, grid } = scale(valuesOf(rows, cost), cost, isLinear);
  const span = width - VALUE_WIDTH;
  const bars = rows.map((row, index) => {
    const y = HEADING + (index + 1) * pitch - line;
    const lines = svg`<path class="grid" d=${grid.map((x) => `M${x * span} ${y}v${line}`).join("")}/>`;
    if (!row.measurement) return lines;
    const value = costOf(row.measurement, cost);
    const [length, label] = [Math.max(2, share(value) * span), (cost === "time" ? text.time : text.short)(value)];
    return svg`${lines}<rect class=${row.verdict === "right" ? "bar" : "bar partial"} y=${y + 5} width=${length} height=${line - 10}/>
      <text class="haloed" x=${length + 6} y=${y + line / 2 + 4.5}>${isPartial(row) ? "≥ " : ""}${label}</text>`;
  });
  return svg`<text class="strong" y="20">${text.costs[cost]}</text>${bars}`;
}

export function chartFigure(rows: Row[], costs: Cost[], width: number, text: LabStrings): TemplateResult {
  const names = rows.map(({ method, defaultLimit, isOwn }) => searchName(method, text, defaultLimit, isOwn));
  const nameWidth = Math.max(0, ...names.map((name) => textWidth(name))) + 2 * PAD;
  // Where the panels do not fit side by side, they are stacked and each bar has its name above it.
  const isWide = width - nameWidth >= costs.length * 150;
  const line = isWide && rows.length <= 3 ? 48 : 28;
  const layout: Panel = {
    width: isWide ? (width - nameWidth - PAD) / costs.length : width - 2 * PAD,
    line,
    pitch: isWide ? line : line + 18,
    // A log scale would hide a difference of less than ten times.
    isLinear: costs
      .map((cost) => valuesOf(rows, cost))
      .every((values) => Math.max(...values) <= 10 * Math.min(...values)),
  };
  const panelHeight = HEADING + rows.length * layout.pitch + PAD;
  const labels = names.map(
    (name, index) => svg`<text y=${HEADING + index * layout.pitch + (isWide ? line / 2 + 4.5 : 14)}>${name}</text>`,
  );

  const panels = costs.map((cost, index) => {
    const [x, y] = isWide ? [nameWidth + PAD + index * layout.width, 0] : [PAD, index * panelHeight];
    return svg`<g transform=${`translate(${x} ${y})`}>${panel(rows, cost, layout, text)}${isWide ? nothing : labels}</g>`;
  });
  const notes: Phrase[] = [{ text: text.chartScale[layout.isLinear ? "linear" : "log"] }];
  if (rows.some(({ verdict }) => verdict !== "right"))
    notes.push({ text: text.unranked, symbol: swatch("bar partial") });
  const [keyLeft, keyTop] = [isWide ? nameWidth : 0, panelHeight * (isWide ? 1 : costs.length) - 2];
  const key = wrap(notes, width - keyLeft);
  const content = svg`${panels}${isWide ? svg`<g transform=${`translate(${PAD} 0)`}>${labels}</g>` : nothing}
    <g transform=${`translate(${keyLeft} ${keyTop})`}>${key.shapes}</g>`;
  return figure(
    "chart",
    { width, height: keyTop + key.height + 2 },
    text.chartLabel(
      costs.map((cost) => text.costs[cost]),
      names,
    ),
    content,
  );
}
