// <paste-box>: takes a board, a link or a list of moves, pasted anywhere on the page or typed in its dialog.
// A text that cannot be read is explained, and waits in the box to be mended.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { attempt, PuzzleError } from "../../core/error.js";
import { SAMPLE } from "../../game/presets.js";
import { describeError } from "../../locales/errors.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";

export class PasteBox extends DialogElement {
  static override properties: PropertyDeclarations = { text: { state: true }, refusal: { state: true } };

  /** Gives the action that takes `text`, or throws why there is none. */
  read: (text: string) => () => void = () => () => {};

  private text = "";
  private refusal: PuzzleError | undefined;

  open(): void {
    this.isOpen = true;
  }

  /** An error is about the game that it was refused in. The text stays. */
  forgetRefusal(): void {
    this.refusal = undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("paste", this.onPaste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("paste", this.onPaste);
  }

  /** Takes `text` if it can be read, and else gives the cause. */
  private take(text: string): PuzzleError | undefined {
    const accept = attempt(() => this.read(text));
    if (accept instanceof PuzzleError) return accept;
    this.close();
    this.refusal = undefined;
    accept();
    return undefined;
  }

  private submit(text: string): void {
    this.refusal = this.take(text);
    this.text = this.refusal ? text : "";
    if (this.isOpen) this.querySelector("textarea")?.focus();
    else scrollTo({ top: 0 });
  }

  private readonly onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain");
    // Another dialog has fields of its own, or a draft that must not be lost.
    if (!text?.trim() || (!this.isOpen && document.querySelector("dialog[open]"))) return;
    if (!this.isOpen) this.submit(text);
    // What does not read alone may be the rest of what is in the box, which is tried once it is there.
    else if (this.take(text)) return;
    event.preventDefault();
  };

  private onInput({ target, inputType }: InputEvent): void {
    this.text = (target as HTMLTextAreaElement).value;
    if (inputType === "insertFromPaste" || inputType === "insertFromDrop") this.submit(this.text);
  }

  /** Enter starts the next row until there is something to take. */
  private onKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || this.take(this.text)) return;
    event.preventDefault();
    this.text = "";
  }

  private renderRefusal(mend: unknown = nothing): unknown {
    const { refusal, language } = this;
    return (
      refusal && html`<p class="error" id="paste-error" role="alert">${describeError(refusal, language)} ${mend}</p>`
    );
  }

  private renderBox(): TemplateResult {
    const text = playStrings[this.language];
    return html`<p class="muted">${text.legend}</p>
      <textarea rows="5" aria-label=${text.box} placeholder=${SAMPLE.replaceAll("/", "\n")} autofocus
        autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false"
        aria-invalid=${Boolean(this.refusal)} aria-describedby="paste-error"
        .value=${live(this.text)} @input=${this.onInput} @keydown=${this.onKey}></textarea>
      ${this.renderRefusal()}
      ${this.text.trim() ? html`<button type="button" class="primary" @click=${() => this.submit(this.text)}>${text.useText}</button>` : nothing}`;
  }

  protected override render(): unknown {
    const text = playStrings[this.language];
    if (this.isOpen) return this.renderDialog(text.paste, () => this.renderBox());
    return this.renderRefusal(html`<button type="button" class="link" @click=${this.open}>${text.mend}</button>`);
  }
}

customElements.define("paste-box", PasteBox);
