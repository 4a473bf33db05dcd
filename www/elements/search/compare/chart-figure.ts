// Draws a table of costs as bars: a panel for each column.
import { nothing, svg, type TemplateResult } from "lit";
import { figure, PAD, type Phrase, swatch, textWidth, wrap } from "../drawing/figure.js";
import type { Pane } from "../pane.js";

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

/** `scope` says which boards the costs are for, if that needs saying. */
export function chartFigure(rows: ChartRow[], columns: ChartColumn[], scope: string[], pane: Pane): TemplateResult {
  const [{ width }, { text }] = [pane.area, pane];
  const nameWidth = Math.max(0, ...rows.map(({ name }) => textWidth(name))) + 2 * PAD;
  // Where the panels do not fit side by side, they are stacked and each bar has its name above it.
  const isWide = width - nameWidth >= columns.length * 150;
  const line = isWide && rows.length <= 3 ? 48 : rows.length <= 7 ? 28 : 22;
  const panelWidth = isWide ? (width - nameWidth - PAD) / columns.length : width - 2 * PAD;
  const [span, pitch] = [panelWidth - VALUE_WIDTH, isWide ? line : line + 18];
  // A log scale would hide a difference of less than ten times.
  const isLinear = columns.map(sizesOf).every((sizes) => Math.max(...sizes) <= 10 * Math.min(...sizes));
  const panelHeight = HEADING + rows.length * pitch + PAD;

  const panels = columns.map((column, index) => {
    const { share, grid } = scale(Math.max(1, ...sizesOf(column)), isLinear);
    const bars = rows.map(({ name, isRanked }, row) => {
      const [bar, middle] = [column.bars[row], line / 2 + 4.5];
      const length = Math.max(2, share(bar?.size ?? 0) * span);
      return svg`<g transform=${`translate(0 ${HEADING + (row + 1) * pitch - line})`}>
        ${isWide && index > 0 ? nothing : svg`<text x=${isWide ? -nameWidth : 0} y=${isWide ? middle : -4}>${name}</text>`}
        <path class="grid" d=${grid.map((x) => `M${x * span} 0v${line}`).join("")}/>
        ${bar ? svg`<rect class=${isRanked ? "bar" : "bar partial"} y="5" width=${length} height=${line - 10}/>` : nothing}
        <text class="haloed" x=${length + 6} y=${middle}>${bar?.label}</text></g>`;
    });
    const [x, y] = isWide ? [nameWidth + PAD + index * panelWidth, 0] : [PAD, index * panelHeight];
    return svg`<g transform=${`translate(${x} ${y})`}><text class="strong" y="20">${column.heading}</text>${bars}</g>`;
  });
  const notes: Phrase[] = [...scope, text.chartScale[isLinear ? "linear" : "log"]].map((note) => ({ text: note }));
  if (rows.some(({ isRanked }) => !isRanked)) notes.push({ text: text.unranked, symbol: swatch("bar partial") });
  const keyTop = panelHeight * (isWide ? 1 : columns.length) - 2;
  const key = wrap(notes, width, keyTop);
  const values = rows.map(({ name }, row) => {
    const cells = columns.map(({ heading, bars }) => `${heading} ${bars[row]?.exactLabel ?? "–"}`);
    return `${name}: ${cells.join(", ")}`;
  });
  const label = [...scope, ...values].join("; ");
  return figure("chart", { width, height: keyTop + key.height + 2 }, label, [panels, key.shapes]);
}
