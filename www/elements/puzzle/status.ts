// Renders the move count and the status: a headline and its detail. Screen readers announce the status.
import { mdiCheckCircle, mdiTrophy } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { markedSquares } from "../../game/annotations.js";
import { cellsOf, squareName } from "../../game/cells.js";
import { isAtGoal, isInSolution, isWon, moveNumber, position } from "../../game/game.js";
import { effectOf, reasonFor } from "../../game/reasons.js";
import { joinSentences, type Language } from "../../locales/language.js";
import { type PuzzleStrings, puzzleStrings } from "../../locales/puzzle.js";
import { describeReason } from "../../locales/reasons.js";
import { button } from "../button.js";
import { icon } from "../picture.js";
import type { Mode } from "./attributes.js";
import { renderResultActions } from "./result.js";
import type { Session } from "./session.js";

const KNIGHTS = 24;

export function renderCount({ game, fewest }: Session, text: PuzzleStrings): TemplateResult {
  const home = KNIGHTS - markedSquares("misplaced", position(game), game.goal).length;
  return html`<p class="count" part="count">
    <span>${text.movesCount} <b>${game.at}</b></span>
    <span class=${fewest === undefined ? "unknown" : ""}>${text.fewestCount} ${fewest === undefined ? html`<b>…</b>` : html`<b part="fewest">${fewest}</b>`}</span>
    <span>${text.homeCount} <b>${home}<small>/${KNIGHTS}</small></b></span>
  </p>`;
}

function headline(session: Session, text: PuzzleStrings, mode: Mode): string {
  const { game, notice } = session;
  if (notice?.kind === "hint") return (session.reviewedMove ? text.better : text.hinted)(notice.move);
  if (isWon(game)) return text.reached(game.at);
  if (isAtGoal(game)) return text.alreadyAtGoal;
  if (isInSolution(game))
    return (session.isShortest ? text.shortestLength : text.solutionLength)(game.moves.length - game.solution);
  if (mode === "solution") return text.solution;
  const last = game.moves[game.at - 1];
  return last ? text.played(game.at, last) : text.yourMove;
}

/** The sentences under the headline. */
function detail(session: Session, language: Language, mode: Mode): (string | false | undefined)[] {
  const { game, notice, analysis, fewest, wasted, reviewedMove } = session;
  const text = puzzleStrings[language];
  if (notice?.kind === "failed") return [];
  if (session.isSlow || (mode === "solution" && game.solution === undefined)) return [text.searching];
  if (isWon(game) && fewest) return [game.at > fewest ? text.fewestIs(fewest) : text.perfect];
  if (notice?.kind === "cancelled") return [text.cancelled];
  if (notice?.kind === "hint") {
    const verdict = reviewedMove && (effectOf(reviewedMove, game.goal) === "home" ? text.wastedHome : text.wastedMove);
    return [describeReason(notice.reason, language), verdict?.(moveNumber(game, game.at))];
  }
  if (notice?.kind === "blocked") {
    const empty = squareName(cellsOf(position(game)).indexOf("empty"));
    return [notice.square === empty ? text.emptyChosen : text.blocked(notice.square, empty)];
  }
  if (analysis) return [text.analysis(analysis.distance, analysis.solutions)];
  const next = game.moves[game.at];
  if (next && isInSolution(game)) {
    const reason = reasonFor(game.moves.slice(game.at), game.goal, game.moves[game.at - 1]);
    const step = text.nextMove(moveNumber(game, game.at), game.moves.length - game.solution, next);
    return [step, describeReason(reason, language)];
  }
  if (wasted?.has(game.at - 1)) return [text.wastedMove(moveNumber(game, game.at - 1))];
  return [!isAtGoal(game) && mode !== "solution" && text.rules];
}

/** Marks the names of squares in a sentence, so that a page translator leaves them alone. */
function withSquaresMarked(sentence: string): unknown[] {
  return sentence
    .split(/\b([a-e][1-5])\b/)
    .map((part, index) => (index % 2 ? html`<b translate="no">${part}</b>` : part));
}

/** After a win, the status is the result card. */
export function renderStatus(session: Session, language: Language, mode: Mode): TemplateResult {
  const { game } = session;
  const text = puzzleStrings[language];
  const isResult = isWon(game) && mode !== "solution";
  const isHelped = isResult && session.isWonWithHelp;
  const isBest = isResult && game.at === session.fewest;
  const mark = isAtGoal(game) && !isHelped ? icon(isBest ? mdiTrophy : mdiCheckCircle) : nothing;
  const helpLabel = isHelped ? html` <span class="muted">${text.withHelp}</span>` : nothing;
  return html`<div class="status card ${isResult ? "result" : ""}" part="status">
    <div role="status">
      <p class="headline">${mark}${withSquaresMarked(headline(session, text, mode))}${helpLabel}</p>
      <p class="detail muted">${withSquaresMarked(joinSentences(detail(session, language, mode), language))}<slot name="status"></slot></p>
    </div>
    ${isResult ? renderResultActions(session, text, mode) : nothing}
    ${session.isSlow ? button(text.cancel, () => session.cancel(), "cancel") : nothing}
  </div>`;
}
