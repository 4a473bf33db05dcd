// Renders the puzzle's buttons and switches.
import { mdiChevronLeft, mdiChevronRight, mdiPause, mdiPlay, mdiRedo, mdiRestart, mdiUndo } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isWon } from "../../game/game.js";
import { type History, redo, undo } from "../../game/history.js";
import type { PuzzleStrings } from "../../locales/puzzle.js";
import { type Action, button } from "../button.js";
import { icon } from "../picture.js";
import type { Mode } from "./attributes.js";
import { SPEEDS } from "./playback.js";
import type { Session } from "./session.js";

function iconButton(path: string, label: string, action: Action): TemplateResult {
  return button(icon(path), action, "quiet compact", label);
}

export function renderActions(session: Session, text: PuzzleStrings, mode: Mode): TemplateResult {
  const { history, game } = session;
  const restore = (next: History | undefined): Action => next && (() => session.setHistory(next));
  const reset = game.moves.length > 0 && (() => session.reset());
  const help = (["hint", "solve"] as const).map((kind) => button(text[kind], () => session.requestHelp(kind), "wide"));
  const shortest = button(text.showShortest, () => session.showShortest(), "wide quiet");
  const remark = html`<p class="wide muted">${mode === "challenge" ? text.challenge : nothing}</p>`;
  return html`<div class="actions" part="controls">
    ${mode === "challenge" ? remark : session.isWonInTooMany ? shortest : isWon(game) ? remark : help}
    ${iconButton(mdiUndo, text.undo, restore(undo(history)))}
    ${iconButton(mdiRedo, text.redo, restore(redo(history)))}
    ${iconButton(mdiRestart, text.reset, reset)}
  </div>`;
}

/** Previous, Next and playback, for a solution or for moves that lie ahead. Until then they are rendered hidden. */
export function renderStepper(session: Session, text: PuzzleStrings): TemplateResult {
  const { game, playback } = session;
  const setSpeed = ({ target }: Event): void => {
    playback.speed = Number((target as HTMLSelectElement).value);
  };
  const next = game.at < game.moves.length && (() => session.seek(game.at + 1));
  const isSolution = game.solution !== undefined;
  return html`<div class="stepper ${isSolution ? "" : "own-moves"}" part="controls" ?hidden=${!isSolution && !next}>
    ${iconButton(mdiChevronLeft, text.previous, game.at > 0 && (() => session.seek(game.at - 1)))}
    ${button([text.next, icon(mdiChevronRight)], next, `next wide ${isSolution && next ? "primary" : ""}`)}
    ${iconButton(playback.isPlaying ? mdiPause : mdiPlay, playback.isPlaying ? text.pause : text.play, () => session.togglePlayback())}
    <select class="quiet" aria-label=${text.speed} title=${text.speed} @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === playback.speed}>${speed}×</option>`)}
    </select>
  </div>`;
}

/** `autocomplete` is off because the browser would otherwise restore a help switch's state after a reload. */
function renderSwitch(label: string, isOn: boolean, onToggle: (isOn: boolean) => void): TemplateResult {
  return html`<label><input type="checkbox" role="switch" autocomplete="off" .checked=${live(isOn)} @change=${() => onToggle(!isOn)} />${label}</label>`;
}

export function renderSwitches(
  session: Session,
  text: PuzzleStrings,
  mode: Mode,
  marksMisplaced: boolean,
): TemplateResult {
  return html`<div class="coach row" part="coach">
    ${renderSwitch(text.showMisplaced, marksMisplaced, (isOn) => session.showMisplaced(isOn))}
    ${mode === "play" ? renderSwitch(text.showMovesLeft, session.showsValues, (isOn) => session.showValues(isOn)) : nothing}
  </div>`;
}
