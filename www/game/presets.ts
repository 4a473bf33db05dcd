// Boards and goals that have names.
import { GOAL } from "../core/types.js";

export const SAMPLE = "10110/01*11/10111/01001/00000";

export const GOALS = {
  contest: GOAL,
  guest: "00001/00011/00*11/00111/01111",
  turnedLeft: "11110/11100/11*00/11000/10000",
  turnedHalf: "00000/10000/11*00/11110/11111",
  mirrored: "11111/11110/11*00/10000/00000",
};

export type GoalName = keyof typeof GOALS | "custom";

export function goalName(goal: string): GoalName {
  return (Object.keys(GOALS) as (keyof typeof GOALS)[]).find((name) => GOALS[name] === goal) ?? "custom";
}

export const PRESETS = {
  shortSample: { board: SAMPLE, goal: GOAL },
  longSample: { board: "01011/110*1/01110/01010/00100", goal: GOAL },
  swap: { board: GOALS.turnedHalf, goal: GOAL },
  guest: { board: GOALS.turnedLeft, goal: GOALS.guest },
  farthest: { board: "00000/10101/11000/0111*/11011", goal: GOAL },
};
