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
