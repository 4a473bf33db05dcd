// The engine queries that a game uses: a solution, an analysis, and the list of wasted moves.
import { type Game, squaresMoved } from "../../game/game.js";
import type { Analysis, Move } from "../../generated/core.js";
import { runTask, type TaskOptions } from "../../workers/engine.js";

export interface EngineQuery<Result> {
  /** The cache key. Queries with the same key have the same result. */
  key: string;
  run(options: TaskOptions): Promise<Result>;
}

export async function distanceBetween(board: string, goal: string, options?: TaskOptions): Promise<number> {
  // The result is null only when a `limit` is given.
  return (await runTask("distance", [board, { goal }], options)) as number;
}

export function solutionQuery(board: string, goal: string): EngineQuery<Move[]> {
  const run = async (options: TaskOptions): Promise<Move[]> => {
    const result = await runTask("solve", [board, { goal }], options);
    return result.status === "solved" ? result.moves : [];
  };
  return { key: `solve ${board} ${goal}`, run };
}

export function analysisQuery(board: string, goal: string): EngineQuery<Analysis> {
  return { key: `analyze ${board} ${goal}`, run: (options) => runTask("analyze", [board, { goal }], options) };
}

/** For a game that is at its goal, finds the indices of the moves that increased the distance to the goal. */
export function wastedMovesQuery(game: Game): EngineQuery<Set<number>> {
  const { start, goal, moves, at } = game;
  const played = moves.slice(0, at);
  const run = async (options: TaskOptions): Promise<Set<number>> => {
    let distance = await distanceBetween(start, goal, options);
    const distances = new Map([[start, distance]]);
    const wasted = new Set<number>();
    for (const [index, { board }] of played.entries()) {
      // If the remaining moves are a shortest solution, none of them is wasted.
      if (distance === at - index) break;
      const distanceAfter = distances.get(board) ?? (await distanceBetween(board, goal, options));
      distances.set(board, distanceAfter);
      if (distanceAfter > distance) wasted.add(index);
      distance = distanceAfter;
    }
    return wasted;
  };
  return { key: `review ${start} ${goal} ${squaresMoved(game, at)}`, run };
}
