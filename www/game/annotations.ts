// What an author points at: marked squares and arrows, as the attributes and link fields `marks` and `arrows`.
import { PuzzleError } from "../core/error.js";
import { cellsOf, INDICES, squareName } from "./cells.js";

export interface Arrow {
  from: string;
  to: string;
}

/** Squares by name, or the knights that are off their goal squares, whatever the position. */
export type Marks = readonly string[] | "misplaced";

/** The squares of `text`, in order. Between them may stand spaces, commas, and the dash or arrow of a pair. */
function squaresIn(name: string, text: string, choices: string[]): string[] {
  const squares = text.toLowerCase().replace(/[\s,;>→-]/g, "");
  if (/^([a-e][1-5])*$/.test(squares)) return squares.match(/../g) ?? [];
  throw refusal(name, choices);
}

function refusal(name: string, choices: string[]): PuzzleError {
  const message = `"${name}" must be like ${choices.join(" or ")}, with squares from a1 to e5.`;
  return new PuzzleError({ code: "option", message, details: { kind: "option-choice", name, choices } });
}

export function readMarks(text: string): Marks {
  if (text.trim().toLowerCase() === "misplaced") return "misplaced";
  return [...new Set(squaresIn("marks", text, ['"b5 e5"', '"misplaced"']))];
}

export function readArrows(text: string): Arrow[] {
  const example = ['"e5c4 d3e5"'];
  const squares = squaresIn("arrows", text, example).join("");
  const arrows = [...new Set(squares.match(/.{1,4}/g))].map((pair) => ({ from: pair.slice(0, 2), to: pair.slice(2) }));
  if (arrows.some(({ from, to }) => !to || from === to)) throw refusal("arrows", example);
  return arrows;
}

export function writeMarks(marks: Marks): string | undefined {
  return marks === "misplaced" ? marks : marks.join(" ") || undefined;
}

export function writeArrows(arrows: readonly Arrow[]): string | undefined {
  return arrows.map(({ from, to }) => from + to).join(" ") || undefined;
}

/** The squares that `marks` picks out on `board`. */
export function markedSquares(marks: Marks, board: string, goal: string): readonly string[] {
  if (marks !== "misplaced") return marks;
  const [cells, wanted] = [cellsOf(board), cellsOf(goal)];
  return INDICES.filter((index) => cells[index] !== "empty" && cells[index] !== wanted[index]).map(squareName);
}
