// Draws the comparison: a panel of bars for each cost, on log scales.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Measurement } from "../../api/lab-service.js";
import type { LabStrings } from "../../locales/lab.js";
import type { Row } from "./comparison.js";
import { figure, textWidth } from "./figure.js";

export const COSTS = ["expanded", "peakStored", "time"] as const;
export type Cost = (typeof COSTS)[number];

const [PAD, HEADING, LINE, VALUE] = [8, 30, 28, 84];

export function costOf({ state, milliseconds }: Measurement, cost: Cost): number {
  return cost === "time" ? milliseconds : state[cost];
}

/** Whether the row's figures are only what the search had come to when it was ended. */
export function isPartial({ status }: Row): boolean {
  return status !== "solved" && status !== "beyond-limit";
}

function panel(rows: Row[], cost: Cost, width: number, pitch: number, text: LabStrings): SVGTemplateResult {
  // Times are drawn from a tenth of a microsecond up, and counts from one.
  const size = (row: Row): number => {
    const value = row.measurement ? costOf(row.measurement, cost) : 0;
    return Math.log10(Math.max(1, cost === "time" ? value * 10_000 : value));
  };
  const high = Math.max(1, Math.ceil(Math.max(...rows.map(size))));
  const decade = (width - VALUE) / high;
  const grid = Array.from({ length: high + 1 }, (_, index) => index * decade);

  const bars = rows.map((row, index) => {
    const [y, length] = [HEADING + (index + 1) * pitch - LINE, Math.max(2, size(row) * decade)];
    const lines = svg`<path class="grid" d=${grid.map((x) => `M${x} ${y}v${LINE}`).join("")}/>`;
    if (!row.measurement) return lines;
    const value = costOf(row.measurement, cost);
    return svg`${lines}<rect class=${isPartial(row) ? "bar partial" : "bar"} y=${y + 5} width=${length} height=${LINE - 10}/>
      <text class="haloed" x=${length + 6} y=${y + LINE / 2 + 4.5}>${isPartial(row) ? "≥ " : ""}${cost === "time" ? text.time(value) : text.short(value)}</text>`;
  });
  return svg`<text class="strong" y="20">${text.costs[cost]}</text>${bars}`;
}

export function chartFigure(rows: Row[], width: number, text: LabStrings): TemplateResult {
  const names = rows.map(({ method }) => text.method(method));
  const nameWidth = Math.max(0, ...names.map(textWidth)) + 2 * PAD;
  // Where three panels do not fit side by side, they are stacked and each bar has its name above it.
  const isWide = width - nameWidth >= 3 * 170;
  const pitch = isWide ? LINE : LINE + 18;
  const panelHeight = HEADING + rows.length * pitch + PAD;
  const panelWidth = isWide ? (width - nameWidth - PAD) / 3 : width - 2 * PAD;
  const labels = (): SVGTemplateResult[] =>
    names.map((name, index) => svg`<text y=${HEADING + index * pitch + (isWide ? LINE / 2 + 4.5 : 14)}>${name}</text>`);

  const panels = COSTS.map((cost, index) => {
    const [x, y] = isWide ? [nameWidth + PAD + index * panelWidth, 0] : [PAD, index * panelHeight];
    return svg`<g transform=${`translate(${x} ${y})`}>${panel(rows, cost, panelWidth, pitch, text)}${isWide ? nothing : labels()}</g>`;
  });
  const height = panelHeight * (isWide ? 1 : 3) + 20;
  const content = svg`${panels}${isWide ? svg`<g transform=${`translate(${PAD} 0)`}>${labels()}</g>` : nothing}
    <text class="faint" x=${isWide ? nameWidth + PAD : PAD} y=${height - 8}>${text.chartScale}</text>`;
  return figure("chart", { width, height }, text.chartLabel(names), content);
}
