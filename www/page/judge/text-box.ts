// <text-box .label .text .changed .actions>: a textarea for a text of any length. Laying out a long text would freeze the
// page, so only an excerpt of it is shown. The excerpt is read-only until the user chooses to edit those lines.
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button } from "../../elements/button.js";
import { judgeStrings } from "../../locales/judge.js";
import { SiteElement } from "../view.js";
import { excerptAround, lineAt, offsetOf } from "./excerpt.js";

/** Whether a change was typed (not pasted or loaded), and whether it replaced the whole text. */
export interface ChangeKind {
  isTyped: boolean;
  isWhole: boolean;
}

const MAX_FULL_LENGTH = 100_000;

export class TextBox extends SiteElement {
  static override properties: PropertyDeclarations = {
    label: {},
    hint: {},
    text: {},
    actions: {},
    mode: { state: true },
  };

  label = "";
  hint = "";
  text = "";
  /** The buttons beside the label. */
  actions: unknown;
  /** Called on each edit. If it is undefined, the text is read-only. */
  changed: ((text: string, kind: ChangeKind) => void) | undefined;

  private mode: "whole" | "excerpt" | "editing-excerpt" = "whole";
  /** The text that the textarea shows, and which part of it. */
  private shown = { text: "", start: 0, end: 0 };
  /** The textarea's initial value. A new object renders a new textarea, which resets the browser's undo history. */
  private initial = { value: "" };
  private isReplacing = false;

  private get area(): HTMLTextAreaElement {
    return this.querySelector("textarea") as HTMLTextAreaElement;
  }

  /** Selects the character at a line and column, both from 1, and scrolls to it. */
  select(line: number, column: number): void {
    const at = offsetOf(this.text, line, column);
    void this.selectAt(at, (this.text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1);
  }

  private async selectAt(at: number, length = 0): Promise<void> {
    if (this.mode !== "whole" && (at < this.shown.start || at >= this.shown.end)) this.show(at);
    await this.updateComplete;
    const { area } = this;
    // A textarea normalises every line ending to \n.
    const before = this.text.slice(this.shown.start, at).replace(/\r\n?/g, "\n");
    area.focus();
    area.setSelectionRange(before.length, before.length + length);
    // Browsers do not scroll to a selection that a script makes.
    const { lineHeight, fontSize } = getComputedStyle(area);
    const rows = before.split("\n");
    area.scrollTop = rows.length * Number.parseFloat(lineHeight) - area.clientHeight / 2;
    area.scrollLeft = (rows.at(-1)?.length ?? 0) * 0.6 * Number.parseFloat(fontSize) - area.clientWidth / 2;
  }

  /** Shows the text or, if it is long, the lines around an offset. */
  private show(at: number): void {
    const { text } = this;
    this.mode = text.length > MAX_FULL_LENGTH ? "excerpt" : "whole";
    this.shown = { text, ...(this.mode === "whole" ? { start: 0, end: text.length } : excerptAround(text, at)) };
    this.initial = { value: text.slice(this.shown.start, this.shown.end) };
    this.requestUpdate();
  }

  private async editExcerpt(): Promise<void> {
    this.mode = "editing-excerpt";
    await this.updateComplete;
    this.area.focus();
  }

  /** The whole text, with `part` in place of what is shown. */
  private withPart(part: string): string {
    return this.text.slice(0, this.shown.start) + part + this.text.slice(this.shown.end);
  }

  private isAllSelected(): boolean {
    const { selectionStart, selectionEnd, value } = this.area;
    return selectionStart === 0 && selectionEnd === value.length;
  }

  private beforeInput({ inputType }: InputEvent): void {
    this.isReplacing = this.mode === "whole" && !inputType.startsWith("history") && this.isAllSelected();
  }

  private input({ inputType }: InputEvent): void {
    const { value } = this.area;
    this.text = this.withPart(value);
    this.shown = { ...this.shown, text: this.text, end: this.shown.start + value.length };
    this.changed?.(this.text, { isTyped: inputType !== "insertFromPaste", isWhole: this.isReplacing });
  }

  /** Intercepts a long paste before layout. The browser cannot undo it, so it is reported as a full replacement. */
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { selectionStart, selectionEnd, value } = this.area;
    const isLocked = this.mode === "excerpt";
    if (isLocked ? pasted === "" || !this.isAllSelected() : pasted.length <= MAX_FULL_LENGTH) return;
    event.preventDefault();
    const text = isLocked ? pasted : this.withPart(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
    this.changed?.(text, { isTyped: false, isWhole: true });
  }

  /** Copying a fully selected read-only excerpt copies the whole text. */
  private copy(event: ClipboardEvent): void {
    if (this.mode !== "excerpt" || !this.isAllSelected()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.text);
  }

  protected override update(changed: PropertyValues): void {
    if (this.text !== this.shown.text) this.show(0);
    const before = this.querySelector("textarea");
    const hadFocus = before !== null && before === document.activeElement;
    super.update(changed);
    if (this.area === before) return;
    this.area.setSelectionRange(0, 0);
    if (hadFocus) this.area.focus();
  }

  private renderExcerptBar(): TemplateResult {
    const text = judgeStrings[this.language];
    const { start, end } = this.shown;
    const isLocked = this.mode === "excerpt";
    const isAtEnd = end === this.text.length;
    return html`<div class="row">
      <span class="muted">${(isLocked ? text.excerpt : text.editing)(lineAt(this.text, start), lineAt(this.text, end - 1))}</span>
      ${button(isAtEnd ? text.toStart : text.toEnd, () => this.selectAt(isAtEnd ? 0 : this.text.length))}
      ${this.changed ? button(text.editPart, isLocked && (() => this.editExcerpt())) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const area = html`<textarea aria-label=${this.label} wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
      placeholder=${this.hint} .value=${this.initial.value} ?readonly=${!this.changed || this.mode === "excerpt"}
      @beforeinput=${this.beforeInput} @input=${this.input} @paste=${this.paste} @copy=${this.copy}></textarea>`;
    return html`
      <div class="row"><strong aria-hidden="true">${this.label}</strong>${this.actions}</div>
      ${keyed(this.initial, area)}
      ${this.mode === "whole" ? nothing : this.renderExcerptBar()}`;
  }
}

customElements.define("text-box", TextBox);
