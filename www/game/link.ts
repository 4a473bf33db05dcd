// A game as the fields of a link, which are also the element's attributes.
import { readNumber, wholeNumber } from "../core/checks.js";
import { attempt, PuzzleError } from "../core/error.js";
import { readBoard, replayFirst } from "../core/reading.js";
import { GOAL } from "../core/types.js";
import type { Move, Note } from "../generated/core.js";
import type { Fields } from "./fragment.js";
import { endsAtGoal, type Game, newGame, position } from "./game.js";
import { SAMPLE } from "./presets.js";

export const MAX_MOVES = 10_000;

/** A field that could not be used, and why. */
export interface FieldError {
  field: string;
  error: PuzzleError;
}

export interface OpenedGame {
  /** As much of the game as could be read; the defaults stand in for the rest. */
  game: Game;
  notes: Note[];
  fieldErrors: FieldError[];
}

export function readMoves(start: string, text: string): Move[] {
  const moves = replayFirst(start, text, MAX_MOVES + 1);
  if (moves.length <= MAX_MOVES) return moves;
  const message = `There are more than ${MAX_MOVES} moves; shorten the list.`;
  throw new PuzzleError({ code: "too-large", message, details: { kind: "too-large" } });
}

interface FieldReader {
  /** Parses a field if it is present. An invalid one is added to `fieldErrors`, and gives `fallback`'s value. */
  field<T>(name: string, parse: (text: string) => T, fallback?: (error: PuzzleError) => T): T | undefined;
  fieldErrors: FieldError[];
}

export function fieldReader(fields: Fields): FieldReader {
  const fieldErrors: FieldError[] = [];
  const field: FieldReader["field"] = (name, parse, fallback) => {
    const text = fields[name];
    const value = text ? attempt(() => parse(text)) : undefined;
    if (!(value instanceof PuzzleError)) return value;
    fieldErrors.push({ field: name, error: value });
    return fallback?.(value);
  };
  return { field, fieldErrors };
}

export function readGame(fields: Fields): OpenedGame {
  const notes: Note[] = [];
  // The default is read too, so that a page where wasm cannot run says so at once.
  const { field, fieldErrors } = fieldReader({ ...fields, board: fields.board || SAMPLE });

  function board(text: string): string {
    const reading = readBoard(text);
    notes.push(...reading.notes);
    return reading.board;
  }

  const start = field("board", board);
  const goal = field("goal", board) ?? GOAL;
  if (start === undefined) return { game: newGame(SAMPLE, goal), notes, fieldErrors };

  const legalPart = ({ details }: PuzzleError): Move[] =>
    "number" in details ? replayFirst(start, fields.moves ?? "", details.number - 1) : [];
  const moves = field("moves", (text) => readMoves(start, text), legalPart) ?? [];
  const game = { start, goal, moves, at: moves.length };
  if (fieldErrors.some((fault) => fault.field === "moves")) return { game, notes, fieldErrors };

  const count = (name: string): number | undefined =>
    field(name, (text) => wholeNumber(name, readNumber(text), 0, moves.length));
  const solution = endsAtGoal(game) ? count("solution") : undefined;
  return { game: { ...game, at: count("at") ?? game.at, solution }, notes, fieldErrors };
}

/** Whether the start and the goal could both be read. */
export function isPlayable(fieldErrors: readonly FieldError[]): boolean {
  return !fieldErrors.some(({ field }) => field === "board" || field === "goal");
}

/** The fields that `readGame` turns back into this game. Those at their defaults are undefined. */
export function gameFields(game: Game): Fields {
  // A longer game is cut to the moves around the cursor, so that its link still opens.
  const first = Math.max(0, Math.min(game.at, game.moves.length - MAX_MOVES));
  const moves = game.moves.slice(first, first + MAX_MOVES);
  return {
    board: position(game, first),
    goal: game.goal === GOAL ? undefined : game.goal,
    moves: moves.map((move) => move.from).join("") || undefined,
    at: game.at - first === moves.length ? undefined : String(game.at - first),
    solution: game.solution === undefined ? undefined : String(Math.max(0, game.solution - first)),
  };
}
