// What a pasted text holds: a link, a list of moves or a board.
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

/** A fragment with a field that only this site's links have, up to where a tag or a sentence would end it. */
const FRAGMENT = /(?:^\s*|#)((?:\w+=[^\s"<>&#]*&(?:amp;)*){0,40}(?:board|goal|moves|view)=[^\s"<>]*)/;
const SQUARE_LIKE = /\b[a-z]\d\b|^\s*[a-e][1-5]|(start|goal|起点|目标)[:：]/i;

function readLink(fragment: string): Pasted {
  // Markdown and prose put a bracket after a link, and ours hold none.
  const fields = readFragment(fragment.replace(/[)\]）].*/, ""));
  const { game, notes, fieldErrors } = readGame(fields);
  if (fieldErrors[0]) throw fieldErrors[0].error;
  return { kind: "link", game, notes, fields };
}

/** The list played from its own start, or else from the present position, or else from the game's start. */
function readList(text: string, game: Game): Game {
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
  // The reading that got further is the one that was meant.
  const reach = ({ details }: PuzzleError): number => ("number" in details ? details.number : 0);
  throw reach(restarted) > reach(continued) ? restarted : continued;
}

/** What `text` makes of `game`. A board keeps the game's goal. Throws the error of the kind that it most looks like. */
export function readPasted(text: string, game: Game): Pasted {
  const fragment = FRAGMENT.exec(text)?.[1];
  // `board=[[1,0,…` is a program's array.
  if (fragment && !/^board=[[{(']/.test(fragment) && fragment !== "board=") return readLink(fragment);

  const list = SQUARE_LIKE.test(text) ? attempt(() => readList(text, game)) : undefined;
  if (list && !(list instanceof PuzzleError)) return { kind: "moves", game: list };
  const reading = attempt(() => readBoard(text));
  // A list that went wrong after its first move is a list, even if a board can be found in it.
  const isList = list && (reading instanceof PuzzleError || ("number" in list.details && list.details.number > 1));
  if (isList) throw list;
  if (reading instanceof PuzzleError) throw reading;
  return { kind: "board", game: newGame(reading.board, game.goal), notes: reading.notes };
}
