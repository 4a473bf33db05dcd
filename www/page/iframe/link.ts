// What an iframe's link asks for.
import type { Fields } from "../../game/fragment.js";
import { readGame } from "../../game/link.js";

export function elementIn({ element, algorithm }: Fields): "knights-search" | "knights-puzzle" {
  return element === "search" || algorithm ? "knights-search" : "knights-puzzle";
}

/** Whether the link is an iframe of a board, and this script's parser reads it with no error and no assumption. */
export function isPlainBoardIframe(fields: Fields): boolean {
  if (fields.view !== "embed" || elementIn(fields) !== "knights-puzzle") return false;
  const { fieldErrors, notes } = readGame(fields);
  return fieldErrors.length === 0 && notes.length === 0;
}
