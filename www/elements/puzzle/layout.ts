// The parts of <knights-puzzle>, put together for each mode.
import { html, nothing, type TemplateResult } from "lit";
import { neighbors } from "../../api/rules.js";
import { isAtGoal, isInSolution, position } from "../../game/game.js";
import { boardStrings, describeBoard } from "../../locales/board.js";
import type { Language } from "../../locales/language.js";
import { puzzleStrings } from "../../locales/puzzle.js";
import type { BoardView, Movable } from "../board/board-view.js";
import { boardPicture } from "../picture.js";
import { renderActions, renderCoach, renderStepper } from "./controls.js";
import { renderMoveList } from "./move-list.js";
import type { Session } from "./session.js";
import { renderStatus } from "./status.js";

function movableKnights({ game, analysis }: Session, language: Language): Map<string, Movable> {
  const { canMove, leaves } = puzzleStrings[language];
  if (!analysis) return new Map(neighbors(position(game)).map(({ from }) => [from, { says: canMove }]));
  return new Map(
    analysis.moves.map(({ from, distance }) => {
      const says = canMove + boardStrings[language].comma + leaves(distance);
      return [from, { says, value: { shown: distance, isBest: distance < analysis.distance } }];
    }),
  );
}

export function renderDiagram({ game }: Session, view: BoardView, language: Language): TemplateResult {
  return html`<div class="diagram">${view.render({ board: position(game), label: puzzleStrings[language].board, language })}</div>`;
}

/** The game, to be played with `choose` or else only stepped through. */
export function renderGame(
  session: Session,
  view: BoardView,
  language: Language,
  choose?: (square: string) => void,
): TemplateResult {
  const { game, notice } = session;
  const text = puzzleStrings[language];
  const board = view.render({
    board: position(game),
    label: text.board,
    language,
    choose,
    movable: choose && movableKnights(session, language),
    arrow: notice?.kind === "hint" ? notice.move : isInSolution(game) ? game.moves[game.at] : undefined,
    isDone: isAtGoal(game),
    jumpMilliseconds: Math.min(320, session.stepMilliseconds * 0.8),
  });
  const waits = !choose && game.solution === undefined;
  const idle = choose
    ? html`<slot name="idle"><p class="muted">${text.help}</p></slot>`
    : waits && notice
      ? html`<button type="button" part="button" @click=${() => session.solve()}>${text.solve}</button>`
      : nothing;
  const hasMoves = game.moves.length > 0 && !waits;

  return html`<div class="game ${choose ? "" : "stepped"}">
    <div class="goal" part="goal">
      ${boardPicture(game.goal, `${text.goal}. ${describeBoard(game.goal, language)}`)}
      <div><slot name="goal"><b>${text.goal}</b></slot><p class="muted">${text.rules}</p></div>
    </div>
    ${board}
    ${renderStatus(session, text, waits)}
    ${choose ? renderActions(session, text) : nothing}
    <div class="panel">
      ${hasMoves ? [renderStepper(session, text), renderMoveList(session, language)] : html`<div class="idle">${idle}</div>`}
    </div>
    ${choose ? renderCoach(session, text) : nothing}
  </div>`;
}
