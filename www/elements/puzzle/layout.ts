// Renders the layout of <knights-puzzle> for each mode.
import { html, nothing, type TemplateResult } from "lit";
import { neighbors } from "../../api/rules.js";
import { type Marks, markedSquares } from "../../game/annotations.js";
import { isAtGoal, isInSolution, isWon, position } from "../../game/game.js";
import { effectOf } from "../../game/reasons.js";
import { boardStrings, describeBoard } from "../../locales/board.js";
import type { Language } from "../../locales/language.js";
import { puzzleStrings } from "../../locales/puzzle.js";
import type { BoardView, Movable } from "../board/board-view.js";
import { boardPicture } from "../picture.js";
import type { Presentation } from "./attributes.js";
import { renderActions, renderStepper, renderSwitches } from "./controls.js";
import { handleArrowKey, handleUndoKey } from "./keys.js";
import { renderMoveList } from "./move-list.js";
import type { Session } from "./session.js";
import { renderCount, renderStatus } from "./status.js";

export interface RenderContext {
  session: Session;
  view: BoardView;
  language: Language;
  presentation: Presentation;
  /** Called when the player selects a square. */
  choose(square: string): void;
  /** If set, called instead of `choose`, in every mode. The Embed preview uses it to add marks and arrows. */
  onSquareClick: ((square: string) => void) | undefined;
}

function movableKnights({ game, analysis }: Session, language: Language): Map<string, Movable> {
  const { canMove, movesLeftAfter } = puzzleStrings[language];
  if (!analysis) return new Map(neighbors(position(game)).map(({ from }) => [from, { description: canMove }]));
  return new Map(
    analysis.moves.map(({ from, distance }) => {
      const description = canMove + boardStrings[language].comma + movesLeftAfter(distance);
      return [from, { description, value: { shown: distance, isBest: distance < analysis.distance } }];
    }),
  );
}

/** The marks to show. The player's "Show misplaced" switch, once used, overrides `marks="misplaced"`. */
function effectiveMarks({ session: { showsMisplaced }, presentation: { marks } }: RenderContext): Marks {
  return showsMisplaced ? "misplaced" : showsMisplaced === false && marks === "misplaced" ? [] : marks;
}

function renderBoard(context: RenderContext): TemplateResult {
  const { session, view, language, presentation, choose, onSquareClick } = context;
  const { game, notice } = session;
  const board = position(game);
  const isDiagram = presentation.mode === "diagram";
  const isInteractive = !onSquareClick && !isDiagram && presentation.mode !== "solution";
  // Named marks and arrows refer to the start board, so they show only in that position, or in a diagram.
  const showsAnnotations = isDiagram || board === game.start;
  const marks = effectiveMarks(context);
  const next = notice?.kind === "hint" ? notice.move : isInSolution(game) ? game.moves[game.at] : undefined;
  const last = isDiagram ? undefined : game.moves[game.at - 1];
  return view.render({
    board,
    goal: isDiagram ? undefined : game.goal,
    arrived: last && effectOf(last, game.goal) === "home" ? last.to : undefined,
    label: puzzleStrings[language].board,
    language,
    choose: isInteractive ? choose : onSquareClick,
    movable: isInteractive && !isWon(game) ? movableKnights(session, language) : undefined,
    marked: showsAnnotations || marks === "misplaced" ? markedSquares(marks, board, game.goal) : [],
    arrows: showsAnnotations ? presentation.arrows : [],
    arrow: next,
    isDone: !isDiagram && isAtGoal(game),
    jumpMilliseconds: Math.min(320, session.playback.stepMilliseconds * 0.8),
  });
}

export function renderGame(context: RenderContext): TemplateResult {
  const { session, language } = context;
  const { mode } = context.presentation;
  if (mode === "diagram") return html`<div class="diagram">${renderBoard(context)}</div>`;

  const { game } = session;
  const text = puzzleStrings[language];
  const isInteractive = mode !== "solution";
  const hasList = game.moves.length > 0 && (isInteractive || game.solution !== undefined);
  const key = html`<p class="key muted">${text.discKey}</p><p class="key dot muted">${text.dotKey}</p>`;
  const idle = isInteractive ? html`<slot name="idle" class="idle">${key}</slot>` : html`<div class="move-box"></div>`;
  const onKey = (event: KeyboardEvent): void => {
    if (isInteractive) handleUndoKey(event, session);
    handleArrowKey(event, session);
  };
  // With `tabindex`, a click anywhere gives the game the keys, also in Safari, where a click focuses no button.
  return html`<div class="game ${isInteractive ? "" : "solution-mode"}" tabindex="-1" @keydown=${onKey}>
    <div class="goal" part="goal">
      <div class="zoom">
        <input type="checkbox" aria-label=${text.enlarge} title=${text.enlarge} />
        ${boardPicture(game.goal, `${text.goal}. ${describeBoard(game.goal, language)}`, { discs: true })}
      </div>
      <div>
        <slot name="goal"><b>${text.goal}</b></slot>
        ${isInteractive ? renderCount(session, text) : html`<p class="muted">${text.rules}</p>`}
        <slot name="remark"></slot>
      </div>
    </div>
    ${renderBoard(context)}
    <div class="side">
      ${renderStatus(session, language, mode)}
      ${isInteractive ? renderActions(session, text, mode) : nothing}
      <div class="panel" part="panel">
        ${renderStepper(session, text)}
        ${hasList ? html`<div class="move-box">${renderMoveList(session, language, mode)}</div>` : idle}
      </div>
    </div>
    <slot name="more"></slot>
    ${isInteractive ? renderSwitches(session, text, mode, effectiveMarks(context) === "misplaced") : nothing}
  </div>`;
}
