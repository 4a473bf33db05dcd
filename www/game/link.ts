// Converts between a game and link fields. The element's attributes use the same names and formats.
import { readNumber, wholeNumber } from "../core/checks.js";
import { attempt, PuzzleError } from "../core/error.js";
import { readBoard, replayFirst } from "../core/reading.js";
import { GOAL } from "../core/types.js";
import type { Move, Note } from "../generated/core.js";
import { type Fields, isBoard } from "./fragment.js";
import { endsAtGoal, type Game, newGame, position } from "./game.js";
import { SAMPLE } from "./presets.js";

export const MAX_MOVES = 10_000;

/** The fields that name a game in the play view's links. */
export const GAME_FIELDS = ["board", "goal", "moves", "at", "solution", "mode", "marks", "arrows", "case", "seed"];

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
    // An empty board or goal is an error, as the default would be another puzzle. Any other empty field is absent.
    const isPresent = text || (text === "" && (name === "board" || name === "goal"));
    const value = isPresent ? attempt(() => parse(text)) : undefined;
    if (!(value instanceof PuzzleError)) return value;
    fieldErrors.push({ field: name, error: value });
    return fallback?.(value);
  };
  return { field, fieldErrors };
}

export function readGame(fields: Fields): ParsedGame {
  const notes: Note[] = [];
  // The default board is parsed too, so that a page where wasm cannot run reports the error immediately.
  const { field, fieldErrors } = fieldReader({ ...fields, board: fields.board ?? SAMPLE });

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

/** An error for each field that has a board as its value, but not one of the `known` names. */
export function misnamedBoards(fields: Fields, known: readonly string[]): FieldError[] {
  const misnamed = Object.entries(fields).filter(
    // A board with no name at all is read as a name with an empty value.
    ([name, value]) => value !== undefined && !known.includes(name) && isBoard(value || name),
  );
  return misnamed.map(([fullName]) => {
    const name = fullName.slice(0, 40);
    const names = name.startsWith("?") ? ["#board", "#goal"] : ["board", "goal"];
    const message = `"${name}" holds a board, but is not a known name; write ${names.join("= or ")}=.`;
    const details = { kind: "unknown-option" as const, name, known: names };
    return { field: name, error: new PuzzleError({ code: "option", message, details }) };
  });
}

/** Whether the start board and the goal are both valid, and no board was given under another name. */
export function isPlayable(fieldErrors: readonly FieldError[]): boolean {
  return !fieldErrors.some(
    ({ field, error }) => field === "board" || field === "goal" || error.details.kind === "unknown-option",
  );
}

/** A link's display options and captions. */
export function displayFields({ mode, marks, arrows, seed, ...fields }: Fields = {}): Fields {
  const number = fields.case?.match(/^\d{1,9}$/)?.[0];
  return { mode: mode === "challenge" ? mode : undefined, marks, arrows, case: number, seed };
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
