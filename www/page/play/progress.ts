// What the browser keeps about the player, apart from games: their level, and the goal that they last edited.
import { FIRST_DISTANCE, isPuzzleDistance } from "../../game/levels.js";
import { store, stored } from "../storage.js";

/** The player's level: the distance of their next new puzzle. */
export function playerDistance(): number {
  const distance = Number(stored("distance"));
  return isPuzzleDistance(distance) ? distance : FIRST_DISTANCE;
}

export function setPlayerDistance(distance: number): void {
  store("distance", String(distance));
}

export function editedGoal(): string | undefined {
  return stored("edited-goal");
}

export function setEditedGoal(goal: string): void {
  store("edited-goal", goal);
}
