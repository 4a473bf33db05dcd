// Splits a canonical board string into cells for rendering. Validation and legal moves are in the Rust core.

export type Cell = "white" | "black" | "empty";

/** The square indices 0 (a5) to 24 (e1), row by row. */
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
