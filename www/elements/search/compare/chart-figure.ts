// Draws a table of costs as bars: a panel for each column.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { LabStrings } from "../../../locales/lab.js";
import { figure, PAD, type Phrase, swatch, textWidth, wrap } from "../drawing/figure.js";

export interface ChartRow {
  name: string;
  /** The bars of a row that is not ranked are hollow. */
  isRanked: boolean;
}

export interface ChartColumn {
  heading: string;
  /** One for each row, if it has a value yet. A log scale starts at a `size` of 1. */
  bars: ({ size: number; label: string; exactLabel: string } | undefined)[];
}

/** The height of a panel's heading, and the width reserved for a bar's value. */
const [HEADING, VALUE_WIDTH] = [30, 76];

interface Panel {
  width: number;
  /** The height of a bar with its margins, and of a whole row. */
  line: number;
  pitch: number;
  isLinear: boolean;
}

function sizesOf({ bars }: ChartColumn): number[] {
  return bars.flatMap((bar) => bar?.size || []);
}

/** The positions of values and of grid lines along a panel, from 0 to 1. */
function scale(most: number, isLinear: boolean): { share: (value: number) => number; grid: number[] } {
  if (isLinear) return { share: (value) => value / most, grid: [0] };
  const log = (value: number): number => Math.log10(Math.max(1, value));
  const high = Math.max(1, Math.ceil(log(most)));
  return { share: (value) => log(value) / high, grid: Array.from({ length: high + 1 }, (_, index) => index / high) };
}

function panel(rows: ChartRow[], column: ChartColumn, { width, line, pitch, isLinear }: Panel): SVGTemplateResult {
  const { share, grid } = scale(Math.max(1, ...sizesOf(column)), isLinear);
  const span = width - VALUE_WIDTH;
  const bars = column.bars.map((bar, index) => {
    const y = HEADING + (index + 1) * pitch - line;
    const lines = svg`<path class="grid" d=${grid.map((x) => `M${x * span} ${y}v${line}`).join("")}/>`;
    if (!bar) return lines;
    const length = Math.max(2, share(bar.size) * span);
    return svg`${lines}<rect class=${rows[index]?.isRanked ? "bar" : "bar partial"} y=${y + 5} width=${length} height=${line - 10}/>
      <text class="haloed" x=${length + 6} y=${y + line / 2 + 4.5}>${bar.label}</text>`;
  });
  return svg`<text class="strong" y="20">${column.heading}</text>${bars}`;
}

/** `scope` says which boards the costs are for, if that needs saying. */
export function chartFigure(
  rows: ChartRow[],
  columns: ChartColumn[],
  scope: string[],
  width: number,
  text: LabStrings,
): TemplateResult {
  const nameWidth = Math.max(0, ...rows.map(({ name }) => textWidth(name))) + 2 * PAD;
  // Where the panels do not fit side by side, they are stacked and each bar has its name above it.
  const isWide = width - nameWidth >= columns.length * 150;
  const line = isWide && rows.length <= 3 ? 48 : rows.length <= 7 ? 28 : 22;
  const layout: Panel = {
    width: isWide ? (width - nameWidth - PAD) / columns.length : width - 2 * PAD,
    line,
    pitch: isWide ? line : line + 18,
    // A log scale would hide a difference of less than ten times.
    isLinear: columns.map(sizesOf).every((sizes) => Math.max(...sizes) <= 10 * Math.min(...sizes)),
  };
  const panelHeight = HEADING + rows.length * layout.pitch + PAD;
  const labels = rows.map(
    ({ name }, index) => svg`<text y=${HEADING + index * layout.pitch + (isWide ? line / 2 + 4.5 : 14)}>${name}</text>`,
  );

  const panels = columns.map((column, index) => {
    const [x, y] = isWide ? [nameWidth + PAD + index * layout.width, 0] : [PAD, index * panelHeight];
    return svg`<g transform=${`translate(${x} ${y})`}>${panel(rows, column, layout)}${isWide ? nothing : labels}</g>`;
  });
  const notes: Phrase[] = [...scope, text.chartScale[layout.isLinear ? "linear" : "log"]].map((note) => ({
    text: note,
  }));
  if (rows.some(({ isRanked }) => !isRanked)) notes.push({ text: text.unranked, symbol: swatch("bar partial") });
  const [keyLeft, keyTop] = [isWide ? nameWidth : 0, panelHeight * (isWide ? 1 : columns.length) - 2];
  const key = wrap(notes, width - keyLeft);
  const content = svg`${panels}${isWide ? svg`<g transform=${`translate(${PAD} 0)`}>${labels}</g>` : nothing}
    <g transform=${`translate(${keyLeft} ${keyTop})`}>${key.shapes}</g>`;
  const values = rows.map(({ name }, row) => {
    const cells = columns.map(({ heading, bars }) => `${heading} ${bars[row]?.exactLabel ?? "–"}`);
    return `${name}: ${cells.join(", ")}`;
  });
  return figure("chart", { width, height: keyTop + key.height + 2 }, [...scope, ...values].join("; "), content);
}
