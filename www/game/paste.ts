// Parses pasted text as a link, a move list or a board.
import { attempt, PuzzleError } from "../core/error.js";
import { readBoard, readHeading } from "../core/reading.js";
import type { Note } from "../generated/core.js";
import { type Fields, readFragment } from "./fragment.js";
import { type Game, newGame, playAll, position } from "./game.js";
import { readGame, readMoves } from "./link.js";

export type Pasted =
  | { kind: "link"; game: Game; notes: Note[]; fields: Fields }
  | { kind: "board"; game: Game; notes: Note[] }
  | { kind: "moves"; game: Game };

/** Matches a URL fragment that has one of this site's fields, up to the next space, quote or angle bracket. */
const FRAGMENT = /(?:^\s*|#)((?:\w+=[^\s"<>&#]*&(?:amp;)*){0,40}(?:board|goal|moves|view)=[^\s"<>]*)/;
const MOVE_LIST_PATTERN = /\b[a-z]\d\b|^\s*[a-e][1-5]|(start|goal|起点|目标)[:：]/i;

function readLink(fragment: string): Pasted {
  // Cuts at a closing bracket, which Markdown or prose may put after a link. This site's links contain none.
  const fields = readFragment(fragment.replace(/[)\]）].*/, ""));
  const { game, notes, fieldErrors } = readGame(fields);
  if (fieldErrors[0]) throw fieldErrors[0].error;
  return { kind: "link", game, notes, fields };
}

/** Plays a move list from its `Start:` heading. Without one, tries the current position, then the game's start. */
function readMoveList(text: string, game: Game): Game {
  const { start, goal } = readHeading(text);
  const playFrom = (base: Game): Game => ({
    ...playAll(base, readMoves(position(base), text)),
    goal: goal ?? game.goal,
  });
  const restart = (): Game => playFrom(newGame(start ?? game.start, game.goal));
  if (start) return restart();
  const continued = attempt(() => playFrom(game));
  if (!(continued instanceof PuzzleError)) return continued;
  const restarted = attempt(restart);
  if (!(restarted instanceof PuzzleError)) return restarted;
  // Both failed. The attempt that played more moves is probably the intended one, so its error is thrown.
  const failedMoveNumber = ({ details }: PuzzleError): number => ("number" in details ? details.number : 0);
  throw failedMoveNumber(restarted) > failedMoveNumber(continued) ? restarted : continued;
}

/** Applies `text` to `game`. A board keeps the goal. Invalid text throws the error for the format it most resembles. */
export function readPasted(text: string, game: Game): Pasted {
  const fragment = FRAGMENT.exec(text)?.[1];
  // `board=[[1,0,…` is an array in source code, not a link.
  if (fragment && !/^board=[[{(']/.test(fragment) && fragment !== "board=") return readLink(fragment);

  const list = MOVE_LIST_PATTERN.test(text) ? attempt(() => readMoveList(text, game)) : undefined;
  if (list && !(list instanceof PuzzleError)) return { kind: "moves", game: list };
  const parsed = attempt(() => readBoard(text));
  // If a move list failed after its first move, report that error even if the text also contains a board.
  const isList = list && (parsed instanceof PuzzleError || ("number" in list.details && list.details.number > 1));
  if (isList) throw list;
  if (parsed instanceof PuzzleError) throw parsed;
  return { kind: "board", game: newGame(parsed.board, game.goal), notes: parsed.notes };
}
