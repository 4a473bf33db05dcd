// Text descriptions of a board and its squares, for screen readers and alt text.

import type { Arrow } from "../game/annotations.js";
import { type Cell, cellsOf } from "../game/cells.js";
import { type Language, translated } from "./language.js";

export const boardStrings = translated(
  {
    colors: { white: "white", black: "black", empty: "empty" } satisfies Record<Cell, string>,
    cells: { white: "white knight", black: "black knight", empty: "empty" } satisfies Record<Cell, string>,
    comma: ", ",
    rank: (rank: number, cells: string) => `Rank ${rank}: ${cells}.`,
    marked: "marked",
    marks: (squares: string) => `Marked: ${squares}.`,
    arrow: ({ from, to }: Arrow) => `Arrow from ${from} to ${to}.`,
  },
  {
    colors: { white: "白", black: "黑", empty: "空" },
    cells: { white: "白骑士", black: "黑骑士", empty: "空位" },
    comma: "，",
    rank: (rank, cells) => `第 ${rank} 横线：${cells}。`,
    marked: "已标记",
    marks: (squares) => `已标记：${squares}。`,
    arrow: ({ from, to }) => `箭头从 ${from} 指向 ${to}。`,
  },
);

/** A whole board in words, from the top row down. */
export function describeBoard(board: string, language: Language): string {
  const { colors, comma, rank } = boardStrings[language];
  const rows = board.split("/").map((row) => cellsOf(row).map((cell) => colors[cell]));
  return rows.map((row, index) => rank(5 - index, row.join(comma))).join(" ");
}

/** A board's marks and arrows in words; empty if it has none. */
export function describeAnnotations(
  { marked = [], arrows = [] }: { marked?: readonly string[] | undefined; arrows?: readonly Arrow[] | undefined },
  language: Language,
): string {
  const text = boardStrings[language];
  return [...(marked.length > 0 ? [text.marks(marked.join(text.comma))] : []), ...arrows.map(text.arrow)].join(" ");
}
