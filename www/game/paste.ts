// Parses pasted text as a link, a move list or a board.
import { attempt, PuzzleError } from "../core/error.js";
import { readBoard, readOutline } from "../core/reading.js";
import { GOAL } from "../core/types.js";
import { type Fields, readFragment } from "./fragment.js";
import { type Game, isAtGoal, newGame, playAll, position, truncate, withMetadata } from "./game.js";
import { GAME_FIELDS, misnamedBoards, readGame, readMoves } from "./link.js";

/** Where a move list was played from: the board in its heading, the game's start, or the position at the time. */
export type ListOrigin = "heading" | "start" | "position";

type PastedMoves = { kind: "moves"; game: Game; origin: ListOrigin; count: number };

export type Pasted = { kind: "link"; fields: Fields } | { kind: "board"; game: Game } | PastedMoves;

/** Matches a URL fragment that has one of this site's fields, up to the next space, quote or angle bracket. */
const FRAGMENT = /(?:^\s*|#)((?:\w+=[^\s"<>&#]*&(?:amp;)*){0,40}(?:board|goal|moves|view)=[^\s"<>]*)/i;

function readLink(fragment: string): Pasted {
  // Cuts at a closing bracket, which Markdown or prose may put after a link. This site's links contain none.
  const fields = readFragment(fragment.replace(/[)\]）].*/, ""));
  const [invalid] = [...misnamedBoards(fields, GAME_FIELDS), ...readGame(fields).fieldErrors];
  if (invalid) throw invalid.error;
  return { kind: "link", fields };
}

/**
 * Plays a move list from its `Start:` heading. Without one it plays from the game's start if that reaches the goal,
 * otherwise from the current position if it can, and otherwise from the start. Returns undefined if the text is no list.
 */
function readMoveList(text: string, game: Game, defaultGoal: string): PastedMoves | undefined {
  const { start, goal, hasSquare } = readOutline(text);
  if (!start && !goal && !hasSquare) return undefined;
  const playFrom = (base: Game, origin: ListOrigin): PastedMoves => {
    const moves = readMoves(position(base), text);
    return { kind: "moves", game: { ...playAll(base, moves), goal: goal ?? base.goal }, origin, count: moves.length };
  };
  if (start && start !== game.start) return playFrom(newGame(start, defaultGoal), "heading");
  const restart = (): PastedMoves => playFrom(truncate(game, 0), "start");
  if (start || game.at === 0) return restart();
  const restarted = attempt(restart);
  if (!(restarted instanceof PuzzleError) && isAtGoal(restarted.game)) return restarted;
  const continued = attempt(() => playFrom(game, "position"));
  if (!(continued instanceof PuzzleError)) return continued;
  if (!(restarted instanceof PuzzleError)) return restarted;
  // Both failed. The attempt that played more moves is probably the intended one, so its error is thrown.
  throw failedMoveNumber(restarted) > failedMoveNumber(continued) ? restarted : continued;
}

/** Whether a list is only a move named in the title of `board`, which is not the move's start, result or goal. */
function isTitle({ game, count }: PastedMoves, board: string): boolean {
  return count === 1 && ![position(game, game.at - 1), position(game), game.goal].includes(board);
}

function failedMoveNumber({ details }: PuzzleError): number {
  return "number" in details ? details.number : 0;
}

/** Applies `text` to `game`. A new board gets `defaultGoal`. Invalid text throws the error for its likeliest format. */
export function readPasted(text: string, game: Game, defaultGoal: string = GOAL): Pasted {
  const fragment = FRAGMENT.exec(text)?.[1];
  // `board=[[1,0,…` is an array in source code, not a link.
  if (fragment && !/^board=([[{(']|$)/i.test(fragment)) return readLink(fragment);

  const parsed = attempt(() => readBoard(text));
  const list = attempt(() => readMoveList(text, game, defaultGoal));
  if (list && !(list instanceof PuzzleError) && (parsed instanceof PuzzleError || !isTitle(list, parsed.board)))
    return list;
  // If a move list failed after its first move, report that error even if the text also contains a board.
  if (list instanceof PuzzleError && (parsed instanceof PuzzleError || failedMoveNumber(list) > 1)) throw list;
  if (parsed instanceof PuzzleError) throw parsed;
  return { kind: "board", game: withMetadata(newGame(parsed.board, defaultGoal), { notes: parsed.notes }) };
}
