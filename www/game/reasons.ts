// Describes what a move does, and how a solution's length adds up. Neither proves that a move is best; the search does.
import type { Move } from "../generated/core.js";
import { cellsOf, squareIndex } from "./cells.js";

/** A knight is home on any goal square of its colour. A move that neither reaches nor leaves home only steers. */
export type Effect = "home" | "steers" | "leaves";

export interface Reason {
  effect: Effect;
  takesBack: boolean;
  /** Of the knights misplaced now, the next to go home: its square, and how many moves after this one it goes home. */
  next: { knight: Move["knight"]; square: string; movesLater: number } | undefined;
}

export function effectOf({ knight, from, to }: Move, goal: string): Effect {
  const cells = cellsOf(goal);
  const [wasHome, isHome] = [from, to].map((square) => cells[squareIndex(square)] === knight);
  return wasHome === isHome ? "steers" : isHome ? "home" : "leaves";
}

function nextToGoHome(moves: readonly Move[], goal: string): Reason["next"] {
  const cells = cellsOf(goal);
  // For each knight that has jumped, by the square that it reached, the square that it is on now.
  const origins = new Map<string, string>();
  for (const [movesLater, move] of moves.entries()) {
    const square = origins.get(move.from) ?? move.from;
    origins.set(move.to, square);
    const isMisplaced = cells[squareIndex(square)] !== move.knight;
    if (isMisplaced && effectOf(move, goal) === "home") return { knight: move.knight, square, movesLater };
  }
  return undefined;
}

/** The reason for the first of `moves`, which must end at `goal`. `previous` is the move played before it. */
export function reasonFor(moves: readonly Move[], goal: string, previous: Move | undefined): Reason {
  const first = moves[0] as Move;
  return { effect: effectOf(first, goal), takesBack: first.from === previous?.to, next: nextToGoHome(moves, goal) };
}

/** Numbers of moves that add up to a solution's length. */
export interface LengthParts {
  /** One move for each knight that is misplaced at the start. */
  misplaced: number;
  steering: number;
  /** Two moves for each time that a knight leaves home, as it must return. */
  leaving: number;
}

export function lengthParts(solution: readonly Move[], goal: string): LengthParts {
  const counts = { home: 0, steers: 0, leaves: 0 };
  for (const move of solution) counts[effectOf(move, goal)]++;
  return { misplaced: counts.home - counts.leaves, steering: counts.steers, leaving: 2 * counts.leaves };
}
