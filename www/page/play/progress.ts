// What the browser keeps between visits: the player's level, and the last game played.
import { type Fields, readFragment } from "../../game/fragment.js";
import { FIRST_DISTANCE, isPuzzleDistance } from "../../game/levels.js";
import { readGame } from "../../game/link.js";
import { store, stored } from "../storage.js";

/** The player's level: the distance of their next new puzzle. */
export function playerDistance(): number {
  const distance = Number(stored("distance"));
  return isPuzzleDistance(distance) ? distance : FIRST_DISTANCE;
}

export function setPlayerDistance(distance: number): void {
  store("distance", String(distance));
}

/** The link fields of the last game, with `assisted` if help was used. Empty if there is none or it is damaged. */
export function lastGame(): Fields {
  const fields = readFragment(stored("game") ?? "");
  return fields.board && readGame(fields).fieldErrors.length === 0 ? fields : {};
}

export function setLastGame(fragment: string): void {
  store("game", fragment);
}
