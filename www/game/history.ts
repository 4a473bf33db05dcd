// Undo and redo, as a chronological list of immutable games and the index of the current one.
import { type Game, isSameAttempt, seek, truncate } from "./game.js";

export interface History {
  readonly games: readonly Game[];
  /** Undo goes to the entries before this index, and Redo to those after it. */
  readonly index: number;
}

/** Builds the history for a game loaded from a link: one entry per player move, then one for the solution, if any. */
export function historyOf(game: Game): History {
  const playerGame = game.solution === undefined ? game : truncate(game, game.solution);
  const games = Array.from({ length: playerGame.moves.length + 1 }, (_, at) => seek(playerGame, at));
  return playerGame === game ? { games, index: game.at } : { games: [...games, game], index: games.length };
}

/** Whether `later` is `game` with more moves played and none discarded. Shared moves are compared by identity. */
function isContinuedBy(game: Game, later: Game | undefined): later is Game {
  if (!later || !isSameAttempt(game, later) || later.solution !== game.solution) return false;
  return later.at > game.at && later.moves[game.moves.length - 1] === game.moves.at(-1);
}

/** The current game. Moves that Redo would replay are included after its cursor, so that links preserve them. */
export function currentGame({ games, index }: History): Game {
  let last = index;
  while (isContinuedBy(games[last] as Game, games[last + 1])) last++;
  return seek(games[last] as Game, (games[index] as Game).at);
}

export function undo({ games, index }: History): History | undefined {
  return index > 0 ? { games, index: index - 1 } : undefined;
}

export function redo({ games, index }: History): History | undefined {
  return index + 1 < games.length ? { games, index: index + 1 } : undefined;
}

/** Adds `game` as the current entry and clears the redo entries. Playing the move that Redo would play acts as Redo. */
export function record(history: History, game: Game): History {
  const { games, index } = history;
  const [before, next] = [currentGame(history), games[index + 1]];
  if (isContinuedBy(before, game) && isContinuedBy(games[index] as Game, next) && next.at === game.at) {
    return { games, index: index + 1 };
  }
  return { games: [...games.slice(0, index), before, game], index: index + 1 };
}

/**
 * Seeks without adding an undo entry. Across moves that have their own entries, this acts as Undo or Redo.
 * Across other moves, such as a solution's, it only changes the current entry's cursor.
 */
export function seekHistory({ games, index }: History, at: number): History {
  const game = (entry: number): Game => games[entry] as Game;
  while (game(index).at > at && index > 0 && isContinuedBy(game(index - 1), game(index))) index--;
  while (isContinuedBy(game(index), games[index + 1]) && (game(index + 1).at <= at || game(index).moves.length < at)) {
    index++;
  }
  return { games: games.map((each, entry) => (entry === index ? seek(each, at) : each)), index };
}
