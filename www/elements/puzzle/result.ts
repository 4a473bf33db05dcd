// Renders what the result card offers after a win.
import { mdiChevronRight } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { moveNumber } from "../../game/game.js";
import type { PuzzleStrings } from "../../locales/puzzle.js";
import { button } from "../button.js";
import { icon } from "../picture.js";
import type { Mode } from "./attributes.js";
import type { Session } from "./session.js";

/** A button that goes to the first wasted move. Except in a challenge, it also shows a better one. */
function renderFirstWasted(session: Session, text: PuzzleStrings, mode: Mode): unknown {
  const [index] = session.wasted ?? [];
  if (index === undefined) return nothing;
  const isChallenge = mode === "challenge";
  const content = html`${text.wastedMove(moveNumber(session.game, index))}
    <b>${isChallenge ? text.goThere : text.seeBetter}${icon(mdiChevronRight)}</b>`;
  return button(content, () => (isChallenge ? session.seek(index + 1) : session.review(index)), "first-wasted");
}

export function renderResultActions(session: Session, text: PuzzleStrings, mode: Mode): TemplateResult {
  return html`${renderFirstWasted(session, text, mode)}
    <div class="won" part="controls"><slot name="won">${button(text.playAgain, () => session.reset(), "primary")}</slot></div>`;
}
