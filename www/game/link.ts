// Converts between a game and link fields. The element's attributes use the same names and formats.
import { readNumber, wholeNumber } from "../core/checks.js";
import { attempt, PuzzleError } from "../core/error.js";
import { readBoard, replayFirst } from "../core/reading.js";
import { GOAL } from "../core/types.js";
import type { Move, Note } from "../generated/core.js";
import type { Fields } from "./fragment.js";
import { endsAtGoal, type Game, newGame, position } from "./game.js";
import { SAMPLE } from "./presets.js";

export const MAX_MOVES = 10_000;

export interface FieldError {
  field: string;
  error: PuzzleError;
}

export interface ParsedGame {
  /** The parsed game, with defaults in place of invalid fields. */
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
  /** Parses a field if present. If it is invalid, adds its error to `fieldErrors` and returns the result of `fallback`. */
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

export function readGame(fields: Fields): ParsedGame {
  const notes: Note[] = [];
  // The default board is parsed too, so that a page where wasm cannot run reports the error immediately.
  const { field, fieldErrors } = fieldReader({ ...fields, board: fields.board || SAMPLE });

  function parseBoard(text: string): string {
    const parsed = readBoard(text);
    notes.push(...parsed.notes);
    return parsed.board;
  }

  const start = field("board", parseBoard);
  const goal = field("goal", parseBoard) ?? GOAL;
  if (start === undefined) return { game: newGame(SAMPLE, goal), notes, fieldErrors };

  const movesBeforeError = ({ details }: PuzzleError): Move[] =>
    "number" in details ? replayFirst(start, fields.moves ?? "", details.number - 1) : [];
  const moves = field("moves", (text) => readMoves(start, text), movesBeforeError) ?? [];
  const game = { start, goal, moves, at: moves.length };
  if (fieldErrors.some((error) => error.field === "moves")) return { game, notes, fieldErrors };

  const count = (name: string): number | undefined =>
    field(name, (text) => wholeNumber(name, readNumber(text), 0, moves.length));
  const solution = endsAtGoal(game) ? count("solution") : undefined;
  return { game: { ...game, at: count("at") ?? game.at, solution }, notes, fieldErrors };
}

/** Whether the start board and the goal are both valid. */
export function isPlayable(fieldErrors: readonly FieldError[]): boolean {
  return !fieldErrors.some(({ field }) => field === "board" || field === "goal");
}

/** The inverse of `readGame`. Fields that have their default values are undefined. */
export function gameFields(game: Game): Fields {
  // A game longer than MAX_MOVES is cut to that many moves around the cursor, so that its link still opens.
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
