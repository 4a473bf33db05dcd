// The parts of <knights-puzzle>, put together for each mode.
import { html, nothing, type TemplateResult } from "lit";
import { neighbors } from "../../api/rules.js";
import { type Marks, markedSquares } from "../../game/annotations.js";
import { isAtGoal, isInSolution, isWon, position } from "../../game/game.js";
import { boardStrings, describeBoard } from "../../locales/board.js";
import type { Language } from "../../locales/language.js";
import { puzzleStrings } from "../../locales/puzzle.js";
import type { BoardView, Movable } from "../board/board-view.js";
import { boardPicture } from "../picture.js";
import type { Presentation } from "./attributes.js";
import { renderActions, renderStepper, renderSwitches } from "./controls.js";
import { renderMoveList } from "./move-list.js";
import type { Session } from "./session.js";
import { renderCount, renderStatus } from "./status.js";

export interface Scene {
  session: Session;
  view: BoardView;
  language: Language;
  presentation: Presentation;
  /** How many of the game's moves to list. */
  listed: number;
  /** Takes the player's square. */
  choose(square: string): void;
  /** Takes an author's square, in place of any play. */
  point: ((square: string) => void) | undefined;
}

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

/** The player's switch overrules the author's `misplaced`. */
function chosenMarks({ session: { showsMisplaced }, presentation: { marks } }: Scene): Marks {
  return showsMisplaced ? "misplaced" : showsMisplaced === false && marks === "misplaced" ? [] : marks;
}

function renderBoard(scene: Scene): TemplateResult {
  const { session, view, language, presentation, choose, point } = scene;
  const { game, notice } = session;
  const board = position(game);
  const isDiagram = presentation.mode === "diagram";
  const isPlayed = !point && !isDiagram && presentation.mode !== "solution";
  // An author who names squares is speaking of the board that they gave.
  const isAuthors = isDiagram || board === game.start;
  const marks = chosenMarks(scene);
  const next = notice?.kind === "hint" ? notice.move : isInSolution(game) ? game.moves[game.at] : undefined;
  return view.render({
    board,
    label: puzzleStrings[language].board,
    language,
    choose: isPlayed ? choose : point,
    movable: isPlayed && !isWon(game) ? movableKnights(session, language) : undefined,
    marked: isAuthors || marks === "misplaced" ? markedSquares(marks, board, game.goal) : [],
    arrows: isAuthors ? presentation.arrows : [],
    arrow: next,
    isDone: !isDiagram && isAtGoal(game),
    jumpMilliseconds: Math.min(320, session.playback.stepMilliseconds * 0.8),
  });
}

export function renderGame(scene: Scene): TemplateResult {
  const { session, language, listed } = scene;
  const { mode } = scene.presentation;
  if (mode === "diagram") return html`<div class="diagram">${renderBoard(scene)}</div>`;

  const { game } = session;
  const text = puzzleStrings[language];
  const isPlayed = mode !== "solution";
  const hasList = game.moves.length > 0 && (isPlayed || game.solution !== undefined);
  const idle = isPlayed ? html`<slot name="idle"><p class="muted">${text.help}</p></slot>` : nothing;
  const list = hasList && listed > 0 ? renderMoveList(session, language, listed) : nothing;
  return html`<div class="game ${isPlayed ? "" : "stepped"}">
    <div class="goal" part="goal">
      ${boardPicture(game.goal, `${text.goal}. ${describeBoard(game.goal, language)}`)}
      <div>
        <slot name="goal"><b>${text.goal}</b></slot>
        ${isPlayed ? renderCount(session, text) : html`<p class="muted">${text.rules}</p>`}
        <slot name="remark"></slot>
      </div>
    </div>
    ${renderBoard(scene)}
    ${renderStatus(session, text, mode)}
    ${isPlayed ? renderActions(session, text, mode) : nothing}
    <div class="panel" part="panel">
      ${renderStepper(session, text, hasList)}
      ${hasList ? list : html`<div class="idle">${idle}</div>`}
    </div>
    <slot name="more"></slot>
    ${isPlayed ? renderSwitches(session, text, mode, chosenMarks(scene) === "misplaced") : nothing}
  </div>`;
}
