// An interactive board. It renders the given state and reports which square was chosen; it contains no game rules.
import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from "lit";
import type { Arrow } from "../../game/annotations.js";
import { type Cell, cellsOf, squareIndex, squareName } from "../../game/cells.js";
import { boardStrings, describeAnnotations, describeBoard } from "../../locales/board.js";
import type { Language } from "../../locales/language.js";
import { isDark } from "../art.js";
import { arrowShape, authorArrowShape, cellShape, markShape } from "../picture.js";
import { drag } from "./drag.js";
import { jump, movedKnight, shake } from "./motion.js";

/** A knight that can move. */
export interface Movable {
  /** Text that screen readers announce after the square's name and its knight. */
  description: string;
  /** A number to display on the knight, and whether this is one of the best moves. */
  value?: { shown: number; isBest: boolean } | undefined;
}

export interface BoardState {
  board: string;
  /** If given, each square that differs from it shows the colour that it needs. */
  goal?: string | undefined;
  /** The square of a knight that has just arrived home. */
  arrived?: string | undefined;
  label: string;
  language: Language;
  /** Called when the user picks a square. If it is absent, the board is a static picture. */
  choose?: ((square: string) => void) | undefined;
  movable?: ReadonlyMap<string, Movable> | undefined;
  /** The move to make next. */
  arrow?: Arrow | undefined;
  marked?: readonly string[] | undefined;
  /** An author's arrows. */
  arrows?: readonly Arrow[] | undefined;
  /** Outlines the whole board to show that the goal has been reached. */
  isDone?: boolean;
  jumpMilliseconds?: number;
}

const TICK = html`<svg class="tick" viewBox="0 0 100 100" aria-hidden="true"><path d="M24 52l18 18l34-38"/></svg>`;
const ROWS = [0, 1, 2, 3, 4];
const KEY_STEPS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-4, 0],
  End: [4, 0],
};

// Browsers decide at touchstart whether a touch can be cancelled, so a non-passive listener must already be attached.
const NON_PASSIVE_LISTENER = { handleEvent(): void {}, passive: false };

export class BoardView implements ReactiveController {
  private state: BoardState | undefined;
  private previousBoard: string | undefined;
  /** The index of the only square in the tab order (a roving tabindex). */
  private tabStop = 12;
  /** True just after a drag, to ignore the click event that follows and to skip the jump animation. */
  private dragged = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.state) return;
    const { board, jumpMilliseconds = 300 } = this.state;
    const moved = this.previousBoard && !this.dragged ? movedKnight(this.previousBoard, board) : undefined;
    if (moved) jump(this.piece(moved.to), moved.from, moved.to, jumpMilliseconds);
    this.previousBoard = board;
  }

  /** Shakes the knight on `square` to show that it cannot move. */
  shakeKnight(square: string): void {
    shake(this.piece(squareIndex(square)));
  }

  private square(index: number): HTMLElement | null {
    return this.host.renderRoot.querySelector(`[data-square="${squareName(index)}"]`);
  }

  private piece(index: number): Element | null {
    return this.square(index)?.querySelector(".piece") ?? null;
  }

  private onKey(event: KeyboardEvent, index: number): void {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const clamp = (value: number): number => Math.max(0, Math.min(4, value));
    this.square(clamp(Math.floor(index / 5) + step[1]) * 5 + clamp((index % 5) + step[0]))?.focus();
  }

  private onFocus(index: number): void {
    this.tabStop = index;
    this.host.requestUpdate();
  }

  private onPointerDown(event: PointerEvent, name: string, { board, movable, choose }: BoardState): void {
    const target = this.square(cellsOf(board).indexOf("empty"));
    if (!target || !movable?.has(name) || !event.isPrimary || event.button !== 0) return;
    drag(event, event.currentTarget as HTMLElement, target, (onTarget) => {
      this.dragged = true;
      setTimeout(() => {
        this.dragged = false;
      });
      if (onTarget) choose?.(name);
    });
  }

  private renderSquare(state: BoardState, cell: Cell, index: number): TemplateResult {
    const name = squareName(index);
    const movable = state.movable?.get(name);
    const isEmpty = cell === "empty";
    const isPassedOver = state.arrow && state.arrow.from !== name;
    const role = movable ? (isPassedOver ? "movable faint" : "movable") : "";
    const classes = `square ${isEmpty ? cell : isDark(index) ? "dark" : "light"} ${role}`;
    const isMarked = state.marked?.includes(name) ?? false;
    const layer = (kind: string, shapes: unknown): TemplateResult =>
      html`<svg class=${kind} viewBox="0 0 100 100" aria-hidden="true">${shapes}</svg>`;
    const wanted = state.goal ? cellsOf(state.goal)[index] : undefined;
    const needs = wanted === cell || wanted === "empty" ? undefined : wanted;
    const underlay = layer("underlay", [isEmpty ? cellShape(cell) : nothing, isMarked ? markShape() : nothing]);
    const content = html`${isEmpty || isMarked ? underlay : nothing}${isEmpty ? nothing : layer("piece", cellShape(cell))}${
      movable?.value
        ? html`<span class="value ${movable.value.isBest ? "best" : ""}">${movable.value.shown}</span>`
        : nothing
    }${name === state.arrived ? TICK : nothing}`;
    if (!state.choose)
      return html`<div class=${classes} part="square" data-square=${name} ?data-marked=${isMarked}
        data-needs=${needs ?? nothing}>${content}</div>`;

    const { cells, comma, marked } = boardStrings[state.language];
    return html`<div role="gridcell"><button type="button" class=${classes} part="square" data-square=${name} ?data-marked=${isMarked}
      data-needs=${needs ?? nothing} ?data-gesture=${Boolean(movable)}
      aria-label=${[name, cells[cell], isMarked && marked, movable?.description].filter(Boolean).join(comma)}
      tabindex=${index === this.tabStop ? 0 : -1}
      @click=${() => this.dragged || state.choose?.(name)}
      @focus=${() => this.onFocus(index)}
      @keydown=${(event: KeyboardEvent) => this.onKey(event, index)}
      @pointerdown=${(event: PointerEvent) => this.onPointerDown(event, name, state)}
      @touchmove=${movable ? NON_PASSIVE_LISTENER : nothing}>${content}</button></div>`;
  }

  render(state: BoardState): TemplateResult {
    this.state = state;
    const { board, label, language, choose, arrow, arrows = [], isDone } = state;
    const description = [!choose && describeBoard(board, language), describeAnnotations(state, language)]
      .filter(Boolean)
      .join(" ");
    const squares = cellsOf(board).map((cell, index) => this.renderSquare(state, cell, index));
    const rows = ROWS.map(
      (row) => html`<div class="rank" role=${choose ? "row" : nothing}>${squares.slice(row * 5, row * 5 + 5)}</div>`,
    );
    const labels = (names: string): TemplateResult[] => [...names].map((name) => html`<span>${name}</span>`);
    return html`<div class="board ${isDone ? "done" : ""}" part="board" translate="no">
      <div class="ranks" aria-hidden="true">${labels("54321")}</div>
      <div class="field">
        <div class="squares" role=${choose ? "grid" : "img"} aria-label=${description ? `${label}. ${description}` : label}>${rows}</div>
        ${arrow || arrows.length > 0 ? html`<svg class="arrow" viewBox="0 0 500 500" aria-hidden="true">${arrows.map(authorArrowShape)}${arrow ? arrowShape(arrow) : nothing}</svg>` : nothing}
      </div>
      <div class="files" aria-hidden="true">${labels("abcde")}</div>
    </div>`;
  }
}
