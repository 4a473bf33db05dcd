// Converts between the play view's links and its games.
import { readPresentation } from "../../elements/puzzle/attributes.js";
import type { Fields } from "../../game/fragment.js";
import { type Game, squaresMoved } from "../../game/game.js";
import { displayFields, type FieldError, GAME_FIELDS, gameFields, readGame } from "../../game/link.js";
import { puzzleKey } from "../../game/records.js";
import { listRecords, restoreGame, savedGames } from "../saved-games.js";

export interface LinkedGame {
  game: Game;
  fieldErrors: FieldError[];
}

export function linkFields(game: Game): Fields {
  return { ...gameFields(game), ...game.metadata?.fields };
}

/** A link to the start of the puzzle, with no moves and no help. */
export function challengeFields(game: Game): Fields {
  return { ...linkFields({ ...game, moves: [], at: 0, solution: undefined }), mode: "challenge" };
}

/** Whether the player has a saved game that begins with all the moves of `game`. */
function isPlayersOwn(game: Game): boolean {
  const { games = [], unaidedWins = [] } = savedGames.get(puzzleKey(game)) ?? {};
  const linked = squaresMoved(game);
  return ["", ...games.map(({ moves }) => moves), ...unaidedWins].some((moves) => moves.startsWith(linked));
}

/** The game that a link names, or the game last played if it names none. Nothing is saved. */
export function readGameLink(fields: Fields): LinkedGame {
  const [last] = GAME_FIELDS.some((name) => fields[name] !== undefined) ? [] : listRecords();
  if (last?.games[0]) return { game: restoreGame(last, last.games[0]), fieldErrors: [] };

  const { game, notes, fieldErrors } = readGame(fields);
  const metadata = { fields: displayFields(fields), notes, hasCopiedMoves: !isPlayersOwn(game) };
  const errors = [...fieldErrors, ...readPresentation({ mode: fields.mode }).fieldErrors];
  // If wasm cannot run, <knights-puzzle> shows that error itself.
  return { game: { ...game, metadata }, fieldErrors: errors.filter(({ error }) => error.code !== "unavailable") };
}
