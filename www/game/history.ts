// Undo and redo. A move is undone by stepping back; Solve and Reset are each undone whole.
import type { Move } from "../generated/core.js";
import { type Game, isInSolution, newGame, play, seek, truncate } from "./game.js";

export interface History {
  readonly game: Game;
  /** The game that Reset cleared. */
  readonly cleared?: Game | undefined;
  /** A Solve or Reset that was undone, and the cursor at which Redo brings it back. */
  readonly undone?: { history: History; at: number } | undefined;
  /** How many of the last moves the player made by hand along the solver's answer. They are undone singly. */
  readonly followed?: number | undefined;
}

export function playMove({ game, cleared, followed = 0 }: History, move: Move): History {
  return { game: play(game, move), cleared, followed: isInSolution(game) ? followed + 1 : 0 };
}

export function reset(history: History): History | undefined {
  const { game } = history;
  if (game.moves.length === 0 && game.solution === undefined) return undefined;
  return { game: newGame(game.start, game.goal), cleared: game };
}

/** The state before the last action, if there was one. */
export function undo(history: History): History | undefined {
  const { game, cleared, undone, followed = 0 } = history;
  if (isInSolution(game) && followed === 0) {
    return { game: truncate(game, game.solution), cleared, undone: { history, at: game.solution } };
  }
  if (game.at > 0) return { game: seek(game, game.at - 1), cleared, undone, followed: Math.max(0, followed - 1) };
  return cleared && { game: cleared, undone: { history, at: cleared.at } };
}

export function redo(history: History): History | undefined {
  const { game, undone } = history;
  if (undone?.at === game.at) return undone.history;
  const next = game.moves[game.at];
  return next && { ...playMove(history, next), undone };
}
