// From the element's attributes and text to the game that it opens on.
import { oneOf } from "../../api/checks.js";
import type { PuzzleError } from "../../api/error.js";
import type { Fields } from "../../game/fragment.js";
import { endsAtGoal } from "../../game/game.js";
import { type Fault, type OpenedGame, readGame } from "../../game/link.js";
import { THEMES } from "../surroundings.js";

const MODES = ["play", "solution", "diagram"];

/** The element's own text, without what is slotted into it. */
export function ownText(element: Element): string {
  const isOwn = (node: Node): boolean => node instanceof Text || (node instanceof Element && !node.slot);
  const text = [...element.childNodes].map((node) =>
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

export function choiceFaults(fields: Fields): Fault[] {
  return Object.entries({ mode: MODES, theme: THEMES }).flatMap(([name, choices]) => {
    try {
      if (fields[name]) oneOf(name, fields[name], choices);
      return [];
    } catch (error) {
      return [{ field: name, error: error as PuzzleError }];
    }
  });
}
