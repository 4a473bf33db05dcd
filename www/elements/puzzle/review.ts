// What a finished game could have done better.
import { runTask } from "../../api/engine.js";
import type { Game } from "../../game/game.js";

export interface Review {
  /** The fewest moves from the start. */
  fewest: number;
  /** The indices of the moves that led away from the goal. */
  wasted: ReadonlySet<number>;
}

export async function distanceBetween(board: string, goal: string, signal?: AbortSignal): Promise<number> {
  // With no limit there is always an answer.
  return (await runTask("distance", [board, { goal }], { signal })) as number;
}

export async function reviewGame({ start, goal, moves }: Game, signal: AbortSignal): Promise<Review> {
  const fewest = await distanceBetween(start, goal, signal);
  const known = new Map([[start, fewest]]);
  const wasted = new Set<number>();
  let left = fewest;
  for (const [index, { board }] of moves.entries()) {
    // Once the moves that remain are as few as can be, none of them is wasted.
    if (left === moves.length - index) break;
    const after = known.get(board) ?? (await distanceBetween(board, goal, signal));
    known.set(board, after);
    if (after > left) wasted.add(index);
    left = after;
  }
  return { fewest, wasted };
}
