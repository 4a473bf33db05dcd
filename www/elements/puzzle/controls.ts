// The buttons.
import { mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay, mdiRedo, mdiRestart, mdiUndo } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isAtGoal, isInSolution } from "../../game/game.js";
import { type History, redo, reset, undo } from "../../game/history.js";
import type { PuzzleStrings } from "../../locales/puzzle.js";
import { type Action, button } from "../button.js";
import { icon } from "../picture.js";
import { type Session, SPEEDS } from "./session.js";

function iconButton(path: string, label: string, action: Action): TemplateResult {
  return button(icon(path), action, "compact", label);
}

export function renderActions(session: Session, text: PuzzleStrings): TemplateResult {
  const { history, game } = session;
  const to = (next: History | undefined): Action => next && (() => session.go(next));
  return html`<div class="actions" part="controls">
    ${button(text.solve, () => session.solve(), isInSolution(game) || isAtGoal(game) ? "wide" : "wide primary")}
    ${button(text.hint, !isAtGoal(game) && (() => session.hint()))}
    ${iconButton(mdiUndo, text.undo, to(undo(history)))}
    ${iconButton(mdiRedo, text.redo, to(redo(history)))}
    ${iconButton(mdiRestart, text.reset, to(reset(history)))}
  </div>`;
}

export function renderStepper(session: Session, text: PuzzleStrings): TemplateResult {
  const { game, isPlaying } = session;
  const setSpeed = ({ target }: Event): void => {
    session.speed = Number((target as HTMLSelectElement).value);
  };
  const next = game.at < game.moves.length && (() => session.seek(game.at + 1));
  return html`<div class="stepper" part="controls">
    ${iconButton(mdiChevronLeft, text.previous, game.at > 0 && (() => session.seek(game.at - 1)))}
    ${button([text.next, icon(mdiChevronRight)], next, isInSolution(game) ? "wide next primary" : "wide next")}
    ${iconButton(isPlaying ? mdiPause : mdiPlay, isPlaying ? text.pause : text.play, () => (isPlaying ? session.pause() : session.play()))}
    <select aria-label=${text.speed} title=${text.speed} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === session.speed}>${speed}×</option>`)}
    </select>
  </div>`;
}

export function renderCoach(session: Session, text: PuzzleStrings): TemplateResult {
  const { analysis, showsValues } = session;
  return html`<div class="coach" part="coach">
    <label><input type="checkbox" role="switch" .checked=${live(showsValues)}
      @change=${() => session.showValues(!showsValues)} />${text.values}</label>
    <p class="muted" aria-live="polite">${analysis ? text.outlook(analysis.distance, analysis.solutions) : ""}</p>
  </div>`;
}
