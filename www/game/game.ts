// A game as immutable plain data. The functions here return a new game instead of modifying their argument.
import type { Move, Note } from "../generated/core.js";

/** What the site shows around a puzzle. It is part of the game, so that Undo restores it. */
export interface PuzzleMetadata {
  /** The link's display options and captions. */
  readonly fields?: Record<string, string | undefined>;
  /** What was left out or restored in reading the board. */
  readonly notes?: readonly Note[];
  /** Whether moves came from a link or a paste. The record counts them as help once the player acts on this game. */
  readonly hasCopiedMoves?: boolean;
}

export interface Puzzle {
  readonly start: string;
  readonly goal: string;
}

export interface Game extends Puzzle {
  readonly moves: readonly Move[];
  /** The cursor: how many of the moves have been played. */
  readonly at: number;
  /** If `moves` ends with a solution, the index of that solution's first move. */
  readonly solution?: number | undefined;
  readonly metadata?: PuzzleMetadata | undefined;
}

export function newGame(start: string, goal: string): Game {
  return { start, goal, moves: [], at: 0 };
}

/** A copy of `game` with changed metadata. It is a separate attempt, so saving it does not replace `game`. */
export function withMetadata(game: Game, change?: PuzzleMetadata): Game {
  return { ...game, metadata: { ...game.metadata, ...change } };
}

/** Whether one game came from the other by moves, Solve or Reset, which all keep the metadata object. */
export function isSameAttempt(game: Game, other: Game): boolean {
  return game.start === other.start && game.goal === other.goal && game.metadata === other.metadata;
}

/** The squares that the first `count` moves are from, run together. */
export function squaresMoved({ moves }: Game, count: number = moves.length): string {
  return moves
    .slice(0, count)
    .map(({ from }) => from)
    .join("");
}

/** The board after `at` moves. */
export function position(game: Game, at: number = game.at): string {
  return game.moves[at - 1]?.board ?? game.start;
}

export function isAtGoal(game: Game): boolean {
  return position(game) === game.goal;
}

/** Whether the goal was reached by at least one move. A game that starts at the goal is not won. */
export function isWon(game: Game): boolean {
  return game.at > 0 && isAtGoal(game);
}

export function endsAtGoal(game: Game): boolean {
  return position(game, game.moves.length) === game.goal;
}

export function isInSolution(game: Game): game is Game & { solution: number } {
  return game.solution !== undefined && game.at >= game.solution;
}

export function seek(game: Game, at: number): Game {
  return { ...game, at: Math.max(0, Math.min(at, game.moves.length)) };
}

/** Keeps only the first `count` moves, puts the cursor after them, and clears `solution`. */
export function truncate(game: Game, count: number): Game {
  return { ...game, moves: game.moves.slice(0, count), at: count, solution: undefined };
}

/** Plays a move. If it is the next move in the list, only the cursor advances; otherwise later moves are discarded. */
export function play(game: Game, move: Move): Game {
  return game.moves[game.at]?.from === move.from ? seek(game, game.at + 1) : playAll(game, [move]);
}

/** Plays `moves` from the current position, discarding any moves after the cursor. */
export function playAll(game: Game, moves: readonly Move[]): Game {
  const all = [...game.moves.slice(0, game.at), ...moves];
  return { ...game, moves: all, at: all.length, solution: undefined };
}

/** Replaces the moves after the cursor with a solution for the current position. */
export function withSolution(game: Game, solutionMoves: readonly Move[]): Game {
  return { ...game, moves: [...game.moves.slice(0, game.at), ...solutionMoves], solution: game.at };
}

/** Changes the goal and keeps the position. If there is a solution for the old goal, unplayed moves are discarded. */
export function withGoal(game: Game, goal: string): Game {
  return { ...(game.solution === undefined ? game : truncate(game, game.at)), goal };
}

/** The number displayed for the move at `index`. Numbering restarts from 1 where the solution begins. */
export function moveNumber({ solution }: Game, index: number): number {
  return index + 1 - (solution !== undefined && index >= solution ? solution : 0);
}
