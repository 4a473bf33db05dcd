// Describes what a move does, and how a solution's length adds up. Neither proves that a move is best; the search does.
import type { Move } from "../generated/core.js";
import { cellsOf, squareIndex } from "./cells.js";

/** A knight is home on any goal square of its colour. A move that neither reaches nor leaves home only steers. */
export type Effect = "home" | "steers" | "leaves";

export interface Reason {
  effect: Effect;
  takesBack: boolean;
  /** The next knight to go home, the square it is on now, and how many moves after this one it goes home. */
  next: { knight: Move["knight"]; square: string; movesLater: number };
}

export function effectOf({ knight, from, to }: Move, goal: string): Effect {
  const cells = cellsOf(goal);
  const [wasHome, isHome] = [from, to].map((square) => cells[squareIndex(square)] === knight);
  return wasHome === isHome ? "steers" : isHome ? "home" : "leaves";
}

/** The reason for the first of `moves`, which must end at `goal`. `previous` is the move played before it. */
export function reasonFor(moves: readonly Move[], goal: string, previous: Move | undefined): Reason {
  const first = moves[0] as Move;
  const movesLater = moves.findIndex((move) => effectOf(move, goal) === "home");
  const { knight, from } = moves[movesLater] as Move;
  // The knight may jump before it goes home, so trace it back to where it is now.
  const square = moves.slice(0, movesLater).reduceRight((at, move) => (move.to === at ? move.from : at), from);
  return {
    effect: effectOf(first, goal),
    takesBack: first.from === previous?.to,
    next: { knight, square, movesLater },
  };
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
