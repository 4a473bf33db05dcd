// The player's progress, stored in the browser as one number: the distance of their next new puzzle.
import type { SolvedDetail } from "../../elements/events.js";
import type { Session } from "../../elements/puzzle/session.js";
import { isPuzzleDistance, MAX_DISTANCE } from "../../game/levels.js";
import { store, stored } from "../storage.js";

/** The distance of the sample board shown on a first visit. */
const FIRST_DISTANCE = 7;

function storedDistance(): number | undefined {
  const distance = Number(stored("distance"));
  return isPuzzleDistance(distance) ? distance : undefined;
}

export function playerDistance(): number {
  return storedDistance() ?? FIRST_DISTANCE;
}

export function setPlayerDistance(distance: number): void {
  store("distance", String(distance));
}

function distanceAfterWin(moves: number, fewest: number, assisted: boolean): number {
  return Math.max(1, Math.min(MAX_DISTANCE, moves === fewest && !assisted ? fewest + 1 : fewest));
}

/** A win in the fewest moves without help raises the stored distance. Winning an easier board never lowers it. */
export function recordWin({ moves, fewest, assisted }: SolvedDetail): void {
  if (moves !== fewest || assisted) return;
  setPlayerDistance(Math.max(storedDistance() ?? 0, distanceAfterWin(moves, fewest, assisted)));
}

/** The distance for "Next puzzle". After Solve, it is capped at the stored distance, however hard the board was. */
export function nextDistance({ game, fewest = playerDistance(), isAssisted }: Session): number {
  const next = distanceAfterWin(game.at, fewest, isAssisted);
  return game.solution === undefined ? next : Math.min(next, playerDistance());
}
