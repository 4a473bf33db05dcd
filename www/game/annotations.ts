// Parses and formats marked squares and arrows: the `marks` and `arrows` attributes and link fields.
import { PuzzleError } from "../core/error.js";
import { cellsOf, INDICES, squareName } from "./cells.js";

export interface Arrow {
  from: string;
  to: string;
}

/** A list of square names, or "misplaced" for the knights that are off their goal squares in the current position. */
export type Marks = readonly string[] | "misplaced";

/** Parses the square names in `text`, in order. Spaces, commas, semicolons, dashes and arrows are ignored. */
function parseSquares(name: string, text: string, choices: string[]): string[] {
  const squares = text.toLowerCase().replace(/[\s,;>→-]/g, "");
  if (/^([a-e][1-5])*$/.test(squares)) return squares.match(/../g) ?? [];
  throw invalidOption(name, choices);
}

function invalidOption(name: string, choices: string[]): PuzzleError {
  const message = `"${name}" must be like ${choices.join(" or ")}, with squares from a1 to e5.`;
  return new PuzzleError({ code: "option", message, details: { kind: "option-choice", name, choices } });
}

export function readMarks(text: string): Marks {
  if (text.trim().toLowerCase() === "misplaced") return "misplaced";
  return [...new Set(parseSquares("marks", text, ['"b5 e5"', '"misplaced"']))];
}

export function readArrows(text: string): Arrow[] {
  const example = ['"e5c4 d3e5"'];
  const squares = parseSquares("arrows", text, example).join("");
  const arrows = [...new Set(squares.match(/.{1,4}/g))].map((pair) => ({ from: pair.slice(0, 2), to: pair.slice(2) }));
  if (arrows.some(({ from, to }) => !to || from === to)) throw invalidOption("arrows", example);
  return arrows;
}

export function writeMarks(marks: Marks): string | undefined {
  return marks === "misplaced" ? marks : marks.join(" ") || undefined;
}

export function writeArrows(arrows: readonly Arrow[]): string | undefined {
  return arrows.map(({ from, to }) => from + to).join(" ") || undefined;
}

export function markedSquares(marks: Marks, board: string, goal: string): readonly string[] {
  if (marks !== "misplaced") return marks;
  const [cells, goalCells] = [cellsOf(board), cellsOf(goal)];
  return INDICES.filter((index) => cells[index] !== "empty" && cells[index] !== goalCells[index]).map(squareName);
}
