// A canonical board taken apart for drawing. Whether it is legal, and what can move, only the core says.

export type Cell = "white" | "black" | "empty";

/** The 25 squares' places in reading order. */
export const INDICES: readonly number[] = Array.from({ length: 25 }, (_, index) => index);

export function cellsOf(board: string): Cell[] {
  return [...board.replaceAll("/", "")].map((symbol) =>
    symbol === "1" ? "black" : symbol === "0" ? "white" : "empty",
  );
}

export function squareName(index: number): string {
  return `${"abcde"[index % 5]}${5 - Math.floor(index / 5)}`;
}

export function squareIndex(name: string): number {
  return INDICES.findIndex((index) => squareName(index) === name);
}
