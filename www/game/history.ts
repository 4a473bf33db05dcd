// Undo and redo. A move is undone by stepping back; Solve and Reset are each undone whole.
import type { Move } from "../generated/core.js";
import { type Game, isInSolution, newGame, play, seek, truncate, withSolution } from "./game.js";

export interface History {
  readonly game: Game;
  /** The game that Reset cleared. */
  readonly cleared?: Game | undefined;
  /** A Solve or Reset that was undone, and the cursor at which Redo brings it back. */
  readonly undone?: { history: History; at: number } | undefined;
  /** How many of the last moves the player made by hand along the solver's answer. They are undone singly. */
  readonly followed?: number | undefined;
  /** The move that left the solver's answer, and the state that Undo returns to, answer and all. */
  readonly strayed?: { history: History; move: Move } | undefined;
}

export function playMove(history: History, move: Move): History {
  const { game, cleared, strayed, followed = 0 } = history;
  const played = play(game, move);
  if (game.solution !== played.solution) return { game: played, cleared, strayed: { history, move } };
  return { game: played, cleared, strayed, followed: isInSolution(game) ? followed + 1 : 0 };
}

export function addSolution({ game, cleared, strayed }: History, answer: readonly Move[]): History {
  return { game: withSolution(game, answer), cleared, strayed };
}

/** Whether the last move played is the one that left the solver's answer. */
export function hasJustStrayed({ game, strayed }: History): boolean {
  return strayed !== undefined && strayed.move === game.moves[game.at - 1];
}

/** Whether Redo would bring back the solver's answer. */
export function hasUndoneSolve({ game, undone }: History): boolean {
  return game.solution === undefined && undone?.at === game.at && undone.history.game.solution !== undefined;
}

export function reset(history: History): History | undefined {
  const { game } = history;
  if (game.moves.length === 0 && game.solution === undefined) return undefined;
  return { game: newGame(game.start, game.goal), cleared: game };
}

/** The state before the last action, if there was one. */
export function undo(history: History): History | undefined {
  const { game, cleared, strayed, followed = 0 } = history;
  if (isInSolution(game) && followed === 0) {
    return { game: truncate(game, game.solution), cleared, strayed, undone: { history, at: game.solution } };
  }
  if (strayed && hasJustStrayed(history)) return { ...strayed.history, undone: { history, at: game.at - 1 } };
  if (game.at > 0) return { ...history, game: seek(game, game.at - 1), followed: Math.max(0, followed - 1) };
  return cleared && { game: cleared, undone: { history, at: cleared.at } };
}

export function redo(history: History): History | undefined {
  const { game, undone } = history;
  if (undone?.at === game.at) return undone.history;
  const next = game.moves[game.at];
  return next && { ...playMove(history, next), undone };
}
