// Difficulty levels, defined by a puzzle's distance (the length of its shortest solution).

/** For each level, the distance used when it is selected, and the largest distance that belongs to it. */
export const LEVELS = {
  easy: { preset: 4, max: 6 },
  medium: { preset: 10, max: 12 },
  hard: { preset: 16, max: 20 },
  expert: { preset: 25, max: 30 },
  fiendish: { preset: 35, max: 39 },
};
export type Level = keyof typeof LEVELS;

export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];
export const MAX_DISTANCE = LEVELS.fiendish.max;

export function levelOf(distance: number): Level {
  return LEVEL_NAMES.find((name) => distance <= LEVELS[name].max) ?? "fiendish";
}

export function isPuzzleDistance(distance: number): boolean {
  return Number.isInteger(distance) && distance >= 1 && distance <= MAX_DISTANCE;
}

/** The player's level on a first visit: the distance of the sample board. */
export const FIRST_DISTANCE = 7;

export interface Win {
  moves: number;
  fewest: number;
  assisted: boolean;
}

export interface Progress {
  /** The player's level: the distance of "New puzzle". */
  level: number;
  /** The distance of "Next puzzle". */
  next: number;
  /** Why the next puzzle is no harder than the one just won, if it is not. */
  noHarder?: "help" | "wasted" | "hardest";
}

/** All the rules for a win. Only the fewest moves without help raise the level, and no win lowers it. */
export function progressAfter(win: Win, level: number): Progress {
  const same = Math.max(1, Math.min(MAX_DISTANCE, win.fewest));
  if (win.assisted) return { level, next: Math.min(same, level), noHarder: "help" };
  if (win.moves > win.fewest) return { level, next: same, noHarder: "wasted" };
  if (same === MAX_DISTANCE) return { level: same, next: same, noHarder: "hardest" };
  return { level: Math.max(level, same + 1), next: same + 1 };
}
