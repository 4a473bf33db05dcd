// A board being edited. It has the canonical form's shape, but may have too many knights of one colour.
import { squareIndex } from "./cells.js";

function place(square: string): number {
  const index = squareIndex(square);
  return index + Math.floor(index / 5);
}

function put(draft: string, at: number, symbol: string): string {
  return draft.slice(0, at) + symbol + draft.slice(at + 1);
}

/** Changes the colour of the knight on `square`. */
export function flip(draft: string, square: string): string {
  const at = place(square);
  return draft[at] === "*" ? draft : put(draft, at, draft[at] === "1" ? "0" : "1");
}

/** Empties `square`. Its knight goes to the square that was empty, so the counts stay as they are. */
export function placeEmpty(draft: string, square: string): string {
  const at = place(square);
  return put(draft.replace("*", draft.charAt(at)), at, "*");
}
