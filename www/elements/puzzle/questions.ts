// What a game can ask the engine.

import type { Game } from "../../game/game.js";
import type { Analysis, Move } from "../../generated/core.js";
import { runTask, type TaskOptions } from "../../workers/engine.js";

export interface Question<Answer> {
  /** The same for questions that have the same answer. */
  key: string;
  ask(options: TaskOptions): Promise<Answer>;
}

export async function distanceBetween(board: string, goal: string, options?: TaskOptions): Promise<number> {
  // With no limit there is always an answer.
  return (await runTask("distance", [board, { goal }], options)) as number;
}

export function solutionOf(board: string, goal: string): Question<Move[]> {
  const ask = async (options: TaskOptions): Promise<Move[]> => {
    const result = await runTask("solve", [board, { goal }], options);
    return result.status === "solved" ? result.moves : [];
  };
  return { key: `solve ${board} ${goal}`, ask };
}

export function analysisOf(board: string, goal: string): Question<Analysis> {
  return { key: `analyze ${board} ${goal}`, ask: (options) => runTask("analyze", [board, { goal }], options) };
}

/** Of a game that is at its goal: the indices of the moves that led away from it. */
export function wastedMovesOf({ start, goal, moves, at }: Game): Question<Set<number>> {
  const played = moves.slice(0, at);
  const ask = async (options: TaskOptions): Promise<Set<number>> => {
    let left = await distanceBetween(start, goal, options);
    const known = new Map([[start, left]]);
    const wasted = new Set<number>();
    for (const [index, { board }] of played.entries()) {
      // Once the moves that remain are as few as can be, none of them is wasted.
      if (left === at - index) break;
      const after = known.get(board) ?? (await distanceBetween(board, goal, options));
      known.set(board, after);
      if (after > left) wasted.add(index);
      left = after;
    }
    return wasted;
  };
  return { key: `review ${start} ${goal} ${played.map(({ from }) => from).join("")}`, ask };
}
