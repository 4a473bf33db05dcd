// <text-box .label .text .changed>: a text of any length. A browser takes seconds to lay out a long one, so of
// that only an excerpt is shown, and edits to the excerpt go into the whole.
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { judgeStrings } from "../../locales/judge.js";
import { SitePart } from "../view.js";

/** How a text came: by an edit, as a paste into the rest, or in place of all that was there. */
export type Arrival = "typed" | "pasted" | "replaced";

const LONG = 40_000;
const EXCERPT = 6000;
/** The line ends that the reader counts. */
const LINE_END = /\r\n|[\n-\r\x85\u2028\u2029]/g;

/** A text as a textarea holds it. */
const normalised = (text: string): string => text.replace(/\r\n?/g, "\n");

/** The offsets at which the lines of `text` start. */
function* lineStarts(text: string): Generator<number> {
  yield 0;
  for (const { index, 0: end } of text.matchAll(LINE_END)) yield index + end.length;
}

export class TextBox extends SitePart {
  static override properties: PropertyDeclarations = { label: {}, hint: {}, text: {} };

  label = "";
  hint = "";
  text = "";
  /** Without this, the text is read-only. */
  changed: ((text: string, arrival: Arrival) => void) | undefined;

  /** The text that the textarea shows a part of, which part that is, and its first line. */
  private shown = { text: "", start: 0, end: 0, line: 1 };
  private isReplacing = false;

  private get area(): HTMLTextAreaElement {
    return this.querySelector("textarea") as HTMLTextAreaElement;
  }

  private get isExcerpt(): boolean {
    return this.shown.end - this.shown.start < this.shown.text.length;
  }

  /** Selects the character at a line and column, both from 1, and scrolls to it. */
  select(line: number, column: number): void {
    const { text, area } = this;
    const recent: number[] = [];
    let lines = 0;
    for (const start of lineStarts(text)) {
      if (recent.push(start) > 20) recent.shift();
      if (++lines === line) break;
    }
    const at = (recent.at(-1) ?? 0) + column - 1;
    if (at < this.shown.start || at >= this.shown.end) {
      const above = recent.findIndex((start) => start > at - EXCERPT / 2);
      this.show(recent[above] ?? at - 40, above < 0 ? line : line - recent.length + 1 + above);
    }
    const before = normalised(text.slice(this.shown.start, at));
    area.focus();
    area.setSelectionRange(before.length, before.length + ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1));
    // Browsers do not scroll to a selection that a script makes.
    const { lineHeight, fontSize } = getComputedStyle(area);
    const rows = before.split("\n");
    area.scrollTop = rows.length * Number.parseFloat(lineHeight) - area.clientHeight / 2;
    area.scrollLeft = (rows.at(-1)?.length ?? 0) * 0.6 * Number.parseFloat(fontSize) - area.clientWidth / 2;
  }

  private show(start: number, line: number): void {
    const { text } = this;
    let end = text.length > LONG ? Math.min(start + EXCERPT, text.length) : text.length;
    // Cut neither a row nor a CRLF, unless the line is very long.
    if (end < text.length) end += text.slice(end, end + 200).indexOf("\n") + 1;
    this.shown = { text, start, end, line };
    this.area.value = text.slice(start, end);
    this.requestUpdate();
  }

  private isAllSelected(): boolean {
    const { selectionStart, selectionEnd, value } = this.area;
    return selectionStart === 0 && selectionEnd === value.length;
  }

  private beforeInput({ inputType }: InputEvent): void {
    this.isReplacing = !inputType.startsWith("history") && this.isAllSelected();
  }

  private input({ inputType }: InputEvent): void {
    const { value } = this.area;
    // Select All means the whole text, not the excerpt.
    const { start, end, line } = this.isReplacing ? { start: 0, end: this.text.length, line: 1 } : this.shown;
    this.text = this.text.slice(0, start) + value + this.text.slice(end);
    this.shown = { text: this.text, start, end: start + value.length, line };
    this.changed?.(this.text, inputType !== "insertFromPaste" ? "typed" : this.isReplacing ? "replaced" : "pasted");
  }

  /** A long text is taken before the browser can lay it out. */
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!this.changed || pasted.length <= LONG) return;
    event.preventDefault();
    const { selectionStart, selectionEnd, value } = this.area;
    const before = this.text.slice(0, this.shown.start) + value.slice(0, selectionStart);
    const after = value.slice(selectionEnd) + this.text.slice(this.shown.end);
    if (this.isAllSelected()) this.changed(pasted, "replaced");
    else this.changed(before + pasted + after, "pasted");
  }

  /** Copying or cutting all of an excerpt takes the whole text. */
  private copy(event: ClipboardEvent): void {
    if (!this.isExcerpt || !this.isAllSelected()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.text);
    if (event.type === "cut") this.changed?.("", "typed");
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("text") && this.text !== this.shown.text) this.show(0, 1);
  }

  protected override render(): TemplateResult {
    return html`
      <label><span>${this.label}</span>
        <textarea wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder=${this.hint}
          ?readonly=${!this.changed} @beforeinput=${this.beforeInput} @input=${this.input} @paste=${this.paste}
          @copy=${this.copy} @cut=${this.copy}></textarea>
      </label>
      ${this.isExcerpt ? html`<p class="muted">${judgeStrings[this.language].excerpt(this.shown.line)}</p>` : nothing}`;
  }
}

customElements.define("text-box", TextBox);
