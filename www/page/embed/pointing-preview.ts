// <pointing-preview .fields .pointing .change>: a <knights-puzzle> on which the author marks squares and draws arrows.
import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../../elements/button.js";
import type { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import { writeAttributes } from "../../elements/write-attributes.js";
import type { Arrow } from "../../game/annotations.js";
import type { Fields } from "../../game/fragment.js";
import { describeAnnotations } from "../../locales/board.js";
import { embedStrings } from "../../locales/embed.js";
import { SiteElement } from "../view.js";
import { liveElement } from "./live-element.js";
import { markedIn, type Pointing, pointingFields, toggleArrow, toggleMark } from "./pointing.js";

/** What choosing a square does. With `arrow`, two choices do what a drag does, for those who cannot drag. */
const TOOLS = ["mark", "arrow"] as const;

class PointingPreview extends SiteElement {
  static override properties: PropertyDeclarations = {
    fields: { hasChanged: (next, last) => JSON.stringify(next) !== JSON.stringify(last) },
    pointing: {},
    tool: { state: true },
    sketch: { state: true },
  };

  /** The element's attributes, but for its marks and arrows. */
  fields: Fields = {};
  pointing!: Pointing;
  change: (pointing: Pointing) => void = () => {};

  private puzzle!: KnightsPuzzle;
  private tool: (typeof TOOLS)[number] = "mark";
  /** The arrow that is being drawn. Until it has a direction, it ends where it starts. */
  private sketch: Arrow | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("fields")) {
      this.puzzle = liveElement("knights-puzzle", this.fields) as KnightsPuzzle;
      this.puzzle.point = (square) => this.choose(square);
    }
    if (changed.has("fields") || changed.has("tool")) this.sketch = undefined;
    writeAttributes(this.puzzle, pointingFields(this.sketched));
  }

  private get sketched(): Pointing {
    const { pointing, sketch } = this;
    if (!sketch) return pointing;
    return sketch.from === sketch.to
      ? { ...pointing, marks: [...markedIn(pointing), sketch.from] }
      : { ...pointing, arrows: [...pointing.arrows, sketch] };
  }

  private edit(pointing: Pointing): void {
    this.sketch = undefined;
    this.rewind();
    this.change(pointing);
  }

  /** Undoes whatever the preview's own controls have done that would hide named marks and arrows. */
  private rewind(): void {
    const { session, position } = this.puzzle;
    if (position !== this.pointing.board) session.seek(0);
    session.showsMisplaced = undefined;
  }

  private choose(square: string): void {
    const { pointing, sketch } = this;
    if (this.tool === "mark") this.edit(toggleMark(pointing, square));
    else if (!sketch) this.draw(square, square);
    else this.edit(sketch.from === square ? pointing : toggleArrow(pointing, { from: sketch.from, to: square }));
  }

  private draw(from: string, to: string): void {
    this.rewind();
    this.sketch = { from, to };
  }

  private squareAt({ clientX, clientY }: PointerEvent): string | undefined {
    return squareOf(this.puzzle.shadowRoot?.elementFromPoint(clientX, clientY));
  }

  /** Turns the arrow that is being drawn towards the square under the pointer or the focus. */
  private aim(square: string | undefined): void {
    if (this.sketch && square && square !== this.sketch.to) this.draw(this.sketch.from, square);
  }

  /** A press that ends on its own square is a click, which the board reports. */
  private drag(down: PointerEvent): void {
    const from = this.squareAt(down);
    if (!from || !down.isPrimary || down.button !== 0) return;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let hasLeft = false;
    const follow = (event: PointerEvent): void => {
      const to = this.squareAt(event) ?? from;
      hasLeft ||= to !== from;
      if (hasLeft) this.draw(from, to);
    };
    const end = (event: PointerEvent): void => {
      listening.abort();
      const to = event.type === "pointerup" && this.squareAt(event);
      if (to && to !== from) this.edit(toggleArrow(this.pointing, { from, to }));
      else if (hasLeft) this.sketch = undefined;
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  }

  /** Escape gives up an arrow before it closes the dialog. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.sketch) return;
    event.preventDefault();
    this.sketch = undefined;
  }

  private renderTools(): TemplateResult {
    const { pointing } = this;
    const text = embedStrings[this.language].pointing;
    const tools = TOOLS.map((tool) => {
      const take = (): void => {
        this.tool = tool;
      };
      return html`<button type="button" aria-pressed=${tool === this.tool} @click=${take}>${text.tools[tool]}</button>`;
    });
    const isMisplaced = pointing.marks === "misplaced";
    const hasAny = pointing.marks.length + pointing.arrows.length > 0;
    return html`<div class="row" role="group" aria-label=${text.label}>
      ${tools}
      <label><input type="checkbox" .checked=${live(isMisplaced)}
        @change=${() => this.edit({ ...pointing, marks: isMisplaced ? [] : "misplaced" })} />${text.misplaced}</label>
      ${button(text.clear, hasAny && (() => this.edit({ ...pointing, marks: [], arrows: [] })))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { pointing, sketch, language } = this;
    const text = embedStrings[language].pointing;
    const said = sketch
      ? text.started(sketch.from)
      : describeAnnotations({ marked: markedIn(pointing), arrows: pointing.arrows }, language) || text.none;
    // Focus that moves within a shadow root is not heard outside it, but the key that moved it is.
    return html`${this.renderTools()}
      <p class="muted">${text.help[this.tool]}</p>
      <p class="spoken" role="status">${said}</p>
      <div data-tool=${this.tool} @pointerdown=${this.drag} @keydown=${this.onKey}
        @pointermove=${(event: PointerEvent) => this.aim(this.squareAt(event))}
        @keyup=${() => this.aim(squareOf(this.puzzle.shadowRoot?.activeElement))}>${this.puzzle}</div>`;
  }
}

function squareOf(element: Element | null | undefined): string | undefined {
  return element?.closest<HTMLElement>("[data-square]")?.dataset.square;
}

customElements.define("pointing-preview", PointingPreview);
