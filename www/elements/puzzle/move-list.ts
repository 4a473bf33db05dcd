// Renders the move list.
import { html, nothing, type TemplateResult } from "lit";
import { moveNumber } from "../../game/game.js";
import { lengthParts } from "../../game/reasons.js";
import type { Move } from "../../generated/core.js";
import { boardStrings } from "../../locales/board.js";
import type { Language } from "../../locales/language.js";
import { puzzleStrings } from "../../locales/puzzle.js";
import { describeLength } from "../../locales/reasons.js";
import { KNIGHT } from "../art.js";
import type { Mode } from "./attributes.js";
import type { Session } from "./session.js";

/** How many moves are listed on each side of the cursor. A link may contain thousands. */
const MOVES_AROUND_CURSOR = 150;

/** Renders the moves near the cursor. */
export function renderMoveList(session: Session, language: Language, mode: Mode): TemplateResult {
  const { game, wasted } = session;
  const text = puzzleStrings[language];
  const count = game.moves.length;
  const first = Math.max(0, game.at - MOVES_AROUND_CURSOR);
  const last = Math.min(count, game.at + MOVES_AROUND_CURSOR);
  const current = session.reviewedMove ? game.at + 1 : game.at;

  const choose = (at: number): void =>
    mode === "play" && wasted?.has(at - 1) ? session.review(at - 1) : session.seek(at);
  const entry = (at: number, content: unknown, classes = ""): TemplateResult =>
    html`<li><button type="button" class=${classes} aria-current=${at === current ? "step" : nothing}
      tabindex=${at === current ? 0 : -1} @click=${() => choose(at)}>${content}</button></li>`;
  const divider = html`<li class="divider"><b>${text.solution}</b></li>`;
  const explanation = (start: number): TemplateResult =>
    html`<li class="explanation muted">${describeLength(lengthParts(game.moves.slice(start), game.goal), language)}</li>`;
  const moveEntry = ({ knight, from, to }: Move, index: number): TemplateResult => {
    const isWasted = wasted?.has(index);
    const content = html`<span class="number">${moveNumber(game, index)}</span>
      <svg class="knight" viewBox="0 0 100 100" aria-hidden="true"><path class=${knight} d=${KNIGHT.outline}/></svg>
      <span class="visually-hidden">${boardStrings[language].colors[knight]}</span>
      <span class="squares-moved" translate="no" title=${isWasted ? text.wasted : nothing}>${from}→${to}</span>
      ${isWasted ? html`<span class="visually-hidden">${text.wasted}</span>` : nothing}`;
    return html`${index > 0 && index === game.solution ? divider : nothing}${entry(index + 1, content, isWasted ? "wasted" : index < game.at ? "" : "unplayed")}`;
  };

  return html`<ol class="moves" part="moves" data-gesture aria-label=${text.moves}>
    ${entry(0, text.start)}
    ${first > 0 ? entry(first, text.earlier) : nothing}
    ${game.moves.slice(first, last).map((move, offset) => moveEntry(move, first + offset))}
    ${last < count ? entry(last + 1, text.later) : nothing}
    ${game.solution === undefined ? nothing : explanation(game.solution)}
  </ol>`;
}

/** Scrolls the list (never the page) to the current move, and focuses that move if the focus is in the list. */
export function revealCurrentMove(root: ParentNode): void {
  const list = root.querySelector<HTMLElement>(".moves");
  const current = list?.querySelector<HTMLElement>("[aria-current]");
  if (!list || !current) return;
  if (list.matches(":focus-within")) current.focus({ preventScroll: true });
  const above = current.offsetTop - list.scrollTop;
  const row = current.offsetHeight;
  // Where there is room, the row after the current one stays visible too.
  if (above < 0 || above + 2 * row > list.clientHeight) {
    list.scrollTop = current.offsetTop - row * Math.max(0, Math.floor(list.clientHeight / row / 2) - 1);
  }
}
