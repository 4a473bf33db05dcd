// Parses the element's attributes and text content into its initial game and its display options.
import { oneOf } from "../../core/checks.js";
import { type Arrow, type Marks, readArrows, readMarks } from "../../game/annotations.js";
import type { Fields } from "../../game/fragment.js";
import { endsAtGoal } from "../../game/game.js";
import { type FieldError, fieldReader, misnamedBoards, type ParsedGame, readGame } from "../../game/link.js";
import { THEMES } from "../page-context.js";

const MODES = ["play", "solution", "diagram", "challenge"] as const;
export type Mode = (typeof MODES)[number];

/** Display options, with defaults in place of invalid attributes. */
export interface Presentation {
  mode: Mode;
  marks: Marks;
  arrows: readonly Arrow[];
  fieldErrors: FieldError[];
}

/** The element's text content, excluding children with a `slot`. `childNodes` is undefined in server-side rendering. */
export function ownText({ childNodes }: Element): string {
  const isOwn = (node: Node): boolean => node instanceof Text || (node instanceof Element && !node.slot);
  const text = [...(childNodes ?? [])].map((node) =>
    node.nodeName === "BR" ? "\n" : isOwn(node) ? node.textContent : "",
  );
  return text.join("").trim() ? text.join("") : "";
}

/** An error for each attribute that holds a board, unless it is the element's own, standard HTML or a framework's. */
export function misnamedAttributes(element: Element): FieldError[] {
  const isUnknown = ({ name }: Attr): boolean => !(name in element) && !/^(data-|aria-|class$)|:/.test(name);
  const unknown = [...(element.attributes ?? [])].filter(isUnknown);
  return misnamedBoards(Object.fromEntries(unknown.map(({ name, value }) => [name, value])), []);
}

export function readInitialGame(fields: Fields): ParsedGame {
  const parsed = readGame(fields);
  const { game } = parsed;
  // In solution mode, a move list that reaches the goal is used as the solution.
  if (fields.mode !== "solution" || !endsAtGoal(game)) return parsed;
  return { ...parsed, game: { ...game, solution: 0, at: fields.at ? game.at : 0 } };
}

export function readPresentation(fields: Fields): Presentation {
  const { field, fieldErrors } = fieldReader(fields);
  field("theme", (text) => oneOf("theme", text, THEMES));
  return {
    mode: field("mode", (text) => oneOf("mode", text, MODES)) ?? "play",
    marks: field("marks", readMarks) ?? [],
    arrows: field("arrows", readArrows) ?? [],
    fieldErrors,
  };
}
