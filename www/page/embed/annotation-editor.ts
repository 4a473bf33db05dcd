// <annotation-editor .description .onChange>: a <knights-puzzle> on which to mark squares and draw arrows.
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { button } from "../../elements/button.js";
import { checkbox } from "../../elements/search/settings/fields.js";
import { writeAttributes } from "../../elements/write-attributes.js";
import type { Arrow } from "../../game/annotations.js";
import type { Fields } from "../../game/fragment.js";
import { describeAnnotations } from "../../locales/board.js";
import { embedStrings } from "../../locales/embed.js";
import { SiteElement } from "../view.js";
import {
  type AnnotatedBoard,
  markedIn,
  readAnnotations,
  toggleArrow,
  toggleMark,
  withAnnotations,
} from "./annotated-board.js";

/** What clicking a square does. `arrow` draws an arrow with two clicks, for users who cannot drag. */
const TOOLS = ["mark", "arrow"] as const;

class AnnotationEditor extends SiteElement {
  static override properties: PropertyDeclarations = {
    description: { hasChanged: (next, last) => JSON.stringify(next) !== JSON.stringify(last) },
    tool: { state: true },
    draft: { state: true },
  };

  /** The element's attributes. */
  description: Fields = {};
  onChange: (annotated: AnnotatedBoard) => void = () => {};

  private annotated!: AnnotatedBoard;
  private readonly puzzle = Object.assign(document.createElement("knights-puzzle"), {
    onSquareClick: (square: string) => this.choose(square),
  });
  private tool: (typeof TOOLS)[number] = "mark";
  /** The arrow that is being drawn. `to` equals `from` until the pointer or focus moves to another square. */
  private draft: Arrow | undefined;
  /** The square on which the pointer went down, until it is released. */
  private pressed: string | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    // Writing `lang` makes every element update, so an update that changed nothing must not write it again.
    if (changed.size === 0) return;
    if (changed.has("description")) this.annotated = readAnnotations(this.description);
    if (changed.has("description") || changed.has("tool")) this.draft = undefined;
    writeAttributes(this.puzzle, withAnnotations(this.description, this.withDraft));
    // An edit would not show on an element that has been stepped to another position.
    if (this.puzzle.position !== this.annotated.board) this.puzzle.restart();
  }

  private get withDraft(): AnnotatedBoard {
    const { annotated, draft } = this;
    if (!draft) return annotated;
    return draft.from === draft.to
      ? { ...annotated, marks: [...markedIn(annotated), draft.from] }
      : { ...annotated, arrows: [...annotated.arrows, draft] };
  }

  private edit(annotated: AnnotatedBoard): void {
    this.draft = undefined;
    this.onChange(annotated);
  }

  private choose(square: string): void {
    const { annotated, draft } = this;
    if (this.tool === "mark") this.edit(toggleMark(annotated, square));
    else if (!draft) this.draft = { from: square, to: square };
    else this.edit(draft.from === square ? annotated : toggleArrow(annotated, { from: draft.from, to: square }));
  }

  /** Moves the end of the draft arrow to `square`, which is under the pointer or has the focus. */
  private moveDraftEnd(square: string | undefined): void {
    if (this.draft && square && square !== this.draft.to) this.draft = { ...this.draft, to: square };
  }

  /** Tracks a drag. A press that is released on the same square is a click, which the board passes to `choose`. */
  private onPointer(event: PointerEvent): void {
    const [from, to] = [this.pressed, this.puzzle.squareOf(event)];
    const arrow = from && to && from !== to ? { from, to } : undefined;
    if (event.type !== "pointermove")
      this.pressed = event.type === "pointerdown" && event.button === 0 ? to : undefined;
    if (event.type === "pointerup" && arrow) this.edit(toggleArrow(this.annotated, arrow));
    else if (event.type === "pointerleave" && from) this.draft = undefined;
    else if (arrow || this.tool === "mark") this.draft = arrow;
    else this.moveDraftEnd(to);
  }

  /** While an arrow is being drawn, Escape cancels it instead of closing the dialog. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.draft) return;
    event.preventDefault();
    this.draft = undefined;
  }

  private renderTools(): TemplateResult {
    const { annotated } = this;
    const text = embedStrings[this.language].annotations;
    const tools = TOOLS.map((tool) => {
      const select = (): void => {
        this.tool = tool;
      };
      return html`<button type="button" aria-pressed=${tool === this.tool} @click=${select}>${text.tools[tool]}</button>`;
    });
    const isMisplaced = annotated.marks === "misplaced";
    const hasAny = annotated.marks.length + annotated.arrows.length > 0;
    return html`<div class="row" role="group" aria-label=${text.label}>
      ${tools}
      ${checkbox(text.misplaced, isMisplaced, (isOn) => this.edit({ ...annotated, marks: isOn ? "misplaced" : [] }))}
      ${button(text.clear, hasAny && (() => this.edit({ ...annotated, marks: [], arrows: [] })))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { annotated, draft, language } = this;
    const { mode, moves } = this.description;
    const text = embedStrings[language].annotations;
    const announcement = draft
      ? text.started(draft.from)
      : describeAnnotations({ marked: markedIn(annotated), arrows: annotated.arrows }, language) || text.none;
    // Focus changes inside a shadow root fire no event outside it, so listen for `keyup` instead.
    // It is captured, because the element stops the keys that it uses from bubbling.
    const onKeyUp = (): void => this.moveDraftEnd(this.puzzle.squareOf());
    return html`${this.renderTools()}
      <p class="muted">${text.help[this.tool]} ${text.help.both} ${mode !== "diagram" && moves ? text.movesHelp : nothing}</p>
      <p class="visually-hidden" role="status">${announcement}</p>
      <div data-tool=${this.tool} @keydown=${this.onKey}
        @pointerdown=${this.onPointer} @pointermove=${this.onPointer} @pointerup=${this.onPointer} @pointerleave=${this.onPointer}
        @keyup=${{ handleEvent: onKeyUp, capture: true }}>${this.puzzle}</div>`;
  }
}

customElements.define("annotation-editor", AnnotationEditor);
