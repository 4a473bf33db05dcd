// The two lines that say where the game stands. They are also what a screen reader announces.
import { mdiCheckCircle } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { cellsOf, squareName } from "../../game/cells.js";
import { isAtGoal, isInSolution, moveNumber, position } from "../../game/game.js";
import { hasJustStrayed, hasUndoneSolve } from "../../game/history.js";
import type { PuzzleStrings } from "../../locales/puzzle.js";
import { icon } from "../picture.js";
import type { Session } from "./session.js";

function headline({ game, proven }: Session, text: PuzzleStrings): string {
  if (isAtGoal(game)) return game.at === 0 ? text.alreadyThere : text.reached(game.at);
  if (isInSolution(game))
    return (proven === game.moves ? text.shortest : text.given)(game.moves.length - game.solution);
  const last = game.moves[game.at - 1];
  return last ? text.played(game.at, last) : text.yourMove;
}

function detail({ game, history, notice, review, isSlow }: Session, text: PuzzleStrings): string {
  if (isSlow) return text.searching;
  if (notice?.kind === "cancelled") return text.cancelled;
  if (notice?.kind === "fresh") return text.fresh(notice.distance);
  if (notice?.kind === "hint") return text.hinted(notice.move);
  if (notice?.kind === "blocked") {
    const empty = squareName(cellsOf(position(game)).indexOf("empty"));
    return notice.square === empty ? text.emptyChosen : text.blocked(notice.square, empty);
  }
  const next = game.moves[game.at];
  if (next && isInSolution(game))
    return text.upcoming(moveNumber(game, game.at), game.moves.length - game.solution, next);
  if (hasUndoneSolve(history)) return text.solveUndone;
  if (hasJustStrayed(history) && !isAtGoal(game)) return text.strayed;
  if (next || !review) return "";
  return review.wasted.size === 0 ? text.perfect : text.fewest(review.fewest, review.wasted.size);
}

export function renderStatus(session: Session, text: PuzzleStrings, waitsForSolution: boolean): TemplateResult {
  const mark = isAtGoal(session.game) ? icon(mdiCheckCircle) : nothing;
  return html`<div class="status" part="status">
    <div role="status">
      <p class="headline">${mark}${waitsForSolution ? text.solution : headline(session, text)}</p>
      <p class="detail">${detail(session, text)}</p>
    </div>
    ${session.isSlow ? html`<button type="button" part="button" @click=${() => session.cancel()}><span class="spinner"></span>${text.cancel}</button>` : nothing}
  </div>`;
}
