// Today's puzzle: the same generated board for everyone on one local date.
import { GOAL } from "../core/types.js";

const MONDAY_DISTANCE = 6;

/** The options of `generate` for a day. The seed is its date as `YYYY-MM-DD`, and each weekday adds one move. */
export function dailyPuzzle(day: Date): { distance: number; seed: string } {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  const seed = parts.map((part) => String(part).padStart(2, "0")).join("-");
  return { distance: MONDAY_DISTANCE + ((day.getDay() + 6) % 7), seed };
}

/** Whether a puzzle with this seed, goal and distance is the puzzle of some day. */
export function isDaily(seed: string | undefined, goal: string, distance: number | undefined): seed is string {
  const daily = dailyPuzzle(new Date(`${seed}T12:00`));
  return daily.seed === seed && goal === GOAL && daily.distance === distance;
}
