// A record is everything that is kept about one puzzle: its games, whether help was used, and the results.
import type { Fields } from "./fragment.js";
import { type Game, type Puzzle, squaresMoved } from "./game.js";

export interface SavedGame {
  /** The squares moved from, run together. */
  moves: string;
  at: number;
  solution?: number | undefined;
  /** The link's display options and captions. */
  fields?: Fields | undefined;
}

export interface Result {
  moves: number;
  assisted: boolean;
}

/** The site stores this as JSON, so the field names must not change. */
export interface GameRecord extends Puzzle {
  /** The game last played, then any that a link, a paste or another tab would otherwise have replaced. */
  games: SavedGame[];
  /** Once true, it stays true. */
  assisted: boolean;
  /** The moves of each win without help. Later help does not change how those games were won. */
  unaidedWins: string[];
  /** Any unaided win is better than any win with help. */
  best?: Result | undefined;
  fewest?: number | undefined;
}

/** Records by `puzzleKey`. An embedded board uses a `Map`, and the site uses the browser's storage. */
export interface RecordStore {
  get(key: string): GameRecord | undefined;
  set(key: string, record: GameRecord): void;
}

const MAX_GAMES = 5;

export function puzzleKey({ start, goal }: Puzzle): string {
  return `${start}:${goal}`;
}

export function emptyRecord({ start, goal }: Puzzle): GameRecord {
  return { start, goal, games: [], assisted: false, unaidedWins: [] };
}

/** Saves `game` in place of `previous`, its state before the change. Other games stay, unless `game` has all their moves. */
export function withGame(record: GameRecord, game: Game, previous: Game = game): GameRecord {
  const [moves, previousMoves] = [squaresMoved(game), squaresMoved(previous)];
  const others = record.games.filter((saved) => saved.moves !== previousMoves && !moves.startsWith(saved.moves));
  const saved = { moves, at: game.at, solution: game.solution, fields: game.metadata?.fields };
  return { ...record, games: [saved, ...others].slice(0, MAX_GAMES), assisted: isAssisted(record, game) };
}

/** Adds the result of `game`, which the player has just won. */
export function withWin(record: GameRecord, game: Game): GameRecord {
  const { assisted, best } = record;
  const moves = squaresMoved(game, game.at);
  const otherWins = record.unaidedWins.filter((win) => win !== moves);
  const isBest = !best || (best.assisted === assisted ? game.at < best.moves : best.assisted);
  return {
    ...record,
    unaidedWins: assisted ? otherWins : [...otherWins, moves],
    best: isBest ? { moves: game.at, assisted } : best,
  };
}

/** Whether a win from here on would count as a win with help. */
export function isAssisted(record: GameRecord, game: Game): boolean {
  return record.assisted || game.solution !== undefined || game.metadata?.hasCopiedMoves === true;
}
