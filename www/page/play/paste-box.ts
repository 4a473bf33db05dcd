// <paste-box>: accepts a board, a link or a move list, pasted anywhere on the page or typed in its dialog.
// If the text does not parse, the error is shown and the text stays in the box so that the user can fix it.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, PuzzleError } from "../../core/error.js";
import { cellsOf, squareName } from "../../game/cells.js";
import { SAMPLE } from "../../game/presets.js";
import { describeError } from "../../locales/errors.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";

export interface ParsedText {
  apply(): void;
  /** False for a move list that has not reached the goal, as the user may be about to type its next line. */
  isComplete: boolean;
}

export class PasteBox extends DialogElement {
  static override properties: PropertyDeclarations = { text: { state: true }, error: { state: true } };

  /** Set by the owner. Parses `text` without applying it, or throws a `PuzzleError`. */
  parse!: (text: string) => ParsedText;

  private text = "";
  private error: PuzzleError | undefined;

  /** Pasted text needs the full core, which arrives after the first paint. */
  async open(): Promise<void> {
    await import("../full-core.js");
    this.isOpen = true;
  }

  /** Called when the game changes, because the error may no longer apply. The text is kept. */
  clearError(): void {
    this.error = undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("paste", (event) => this.onPaste(event), { signal: this.connection.signal });
  }

  /** Applies `text` and closes the dialog, or returns the parse error. */
  private tryApply(text: string): PuzzleError | undefined {
    const parsed = attempt(() => this.parse(text));
    if (parsed instanceof PuzzleError) return parsed;
    this.close();
    this.error = undefined;
    parsed.apply();
    return undefined;
  }

  private async submit(text: string): Promise<void> {
    await import("../full-core.js");
    this.error = this.tryApply(text);
    this.text = this.error ? text : "";
    if (this.isOpen) this.querySelector("textarea")?.focus();
    else scrollTo({ top: 0 });
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain");
    if (this.closest("[hidden]")) return;
    // Ignores pastes while another dialog is open: it may have its own fields, or unsaved edits.
    if (!text?.trim() || (!this.isOpen && document.querySelector("dialog[open]"))) return;
    if (!this.isOpen) void this.submit(text);
    // If the pasted text does not parse, the browser inserts it, and `onInput` then parses the whole box.
    else if (this.tryApply(text)) return;
    event.preventDefault();
  }

  private onInput({ target, inputType }: InputEvent): void {
    this.text = (target as HTMLTextAreaElement).value;
    if (inputType === "insertFromPaste" || inputType === "insertFromDrop") void this.submit(this.text);
  }

  /** Enter submits a complete text, and otherwise inserts a line break. Ctrl+Enter always submits. */
  private onKey(event: KeyboardEvent): void {
    // Safari ends a composition before the keydown of the Enter that confirms it, and gives that key the code 229.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    const parsed = attempt(() => this.parse(this.text));
    const isComplete = !(parsed instanceof PuzzleError) && parsed.isComplete;
    if (!isComplete && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    void this.submit(this.text);
  }

  /** If a row has four cells, a button for each of its squares that may be the empty one. */
  private renderEmptyChoices({ details }: PuzzleError): unknown {
    if (!("choices" in details && "rank" in details)) return nothing;
    const question = playStrings[this.language].whichEmpty;
    const choices = details.choices.map(
      (board) =>
        html`<button type="button" @click=${() => this.submit(board)}>${squareName(cellsOf(board).indexOf("empty"))}</button>`,
    );
    return html`<div class="row" role="group" aria-label=${question}>${question} ${choices}</div>`;
  }

  private renderError(fixButton: unknown = nothing): unknown {
    const { error, language } = this;
    if (!error) return nothing;
    return html`<p class="error" id="paste-error" role="alert">${describeError(error, language)} ${fixButton}</p>
      ${this.renderEmptyChoices(error)}`;
  }

  private renderBox(): TemplateResult {
    const text = playStrings[this.language];
    return html`<p class="muted">${text.pasteHelp}</p>
      <textarea rows="5" aria-label=${text.pasteLabel} placeholder=${SAMPLE.replaceAll("/", "\n")} autofocus
        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false"
        aria-invalid=${Boolean(this.error)} aria-describedby="paste-error"
        .value=${live(this.text)} @input=${this.onInput} @keydown=${this.onKey}></textarea>
      ${this.renderError()}
      ${this.text.trim() ? html`<button type="button" class="primary" @click=${() => this.submit(this.text)}>${text.useText}</button>` : nothing}`;
  }

  protected override render(): unknown {
    const text = playStrings[this.language];
    if (this.isOpen) return this.renderDialog(text.paste, () => this.renderBox());
    return this.renderError(html`<button type="button" class="link" @click=${this.open}>${text.fixText}</button>`);
  }
}

customElements.define("paste-box", PasteBox);
