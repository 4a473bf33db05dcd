// A draft is a board being edited: a string in the canonical format that may have too many knights of one colour.
import { squareIndex } from "./cells.js";

function stringOffset(square: string): number {
  const index = squareIndex(square);
  return index + Math.floor(index / 5);
}

function replaceAt(draft: string, offset: number, symbol: string): string {
  return draft.slice(0, offset) + symbol + draft.slice(offset + 1);
}

/** Changes the colour of the knight on `square`. */
export function toggleColour(draft: string, square: string): string {
  const offset = stringOffset(square);
  return draft[offset] === "*" ? draft : replaceAt(draft, offset, draft[offset] === "1" ? "0" : "1");
}

/** Empties `square`. Its knight goes to the square that was empty, so the counts stay as they are. */
export function placeEmpty(draft: string, square: string): string {
  const offset = stringOffset(square);
  return replaceAt(draft.replace("*", draft.charAt(offset)), offset, "*");
}
