// From the element's attributes and text to the game that it opens on, and to how that is shown.
import { oneOf } from "../../core/checks.js";
import { type Arrow, type Marks, readArrows, readMarks } from "../../game/annotations.js";
import type { Fields } from "../../game/fragment.js";
import { endsAtGoal } from "../../game/game.js";
import { type FieldError, fieldReader, type OpenedGame, readGame } from "../../game/link.js";
import { THEMES } from "../page-context.js";

const MODES = ["play", "solution", "diagram", "challenge"] as const;
export type Mode = (typeof MODES)[number];

/** How a game is shown. The defaults stand in for what could not be read. */
export interface Presentation {
  mode: Mode;
  marks: Marks;
  arrows: readonly Arrow[];
  fieldErrors: FieldError[];
}

/** The element's own text, without what is slotted into it. An element on a server has no children. */
export function ownText({ childNodes }: Element): string {
  const isOwn = (node: Node): boolean => node instanceof Text || (node instanceof Element && !node.slot);
  const text = [...(childNodes ?? [])].map((node) =>
    node.nodeName === "BR" ? "\n" : isOwn(node) ? node.textContent : "",
  );
  return text.join("").trim() ? text.join("") : "";
}

export function openGame(fields: Fields): OpenedGame {
  const opened = readGame(fields);
  const { game } = opened;
  // Moves that reach the goal are themselves the solution to step through.
  if (fields.mode !== "solution" || !endsAtGoal(game)) return opened;
  return { ...opened, game: { ...game, solution: 0, at: fields.at ? game.at : 0 } };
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
