// A board and its squares, for those who cannot see them.
import { type Cell, cellsOf } from "../game/cells.js";
import { type Language, translated } from "./language.js";

export const boardStrings = translated(
  {
    colors: { white: "white", black: "black", empty: "empty" } satisfies Record<Cell, string>,
    cells: { white: "white knight", black: "black knight", empty: "empty" } satisfies Record<Cell, string>,
    comma: ", ",
    rank: (rank: number, cells: string) => `Rank ${rank}: ${cells}.`,
  },
  {
    colors: { white: "白", black: "黑", empty: "空" },
    cells: { white: "白骑士", black: "黑骑士", empty: "空位" },
    comma: "，",
    rank: (rank, cells) => `第 ${rank} 横线：${cells}。`,
  },
);

/** A whole board in words, from the top row down. */
export function describeBoard(board: string, language: Language): string {
  const { colors, comma, rank } = boardStrings[language];
  const rows = board.split("/").map((row) => cellsOf(row).map((cell) => colors[cell]));
  return rows.map((row, index) => rank(5 - index, row.join(comma))).join(" ");
}
