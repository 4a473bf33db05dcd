// <board-box .accept>: takes a typed or pasted board. A bad one is explained and left as it is.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { PuzzleError } from "../../api/error.js";
import { readBoard } from "../../api/rules.js";
import { SAMPLE } from "../../game/presets.js";
import type { Reading } from "../../generated/core.js";
import { describeError } from "../../locales/errors.js";
import { playStrings } from "../../locales/play.js";
import { SitePart } from "../view.js";

class BoardBox extends SitePart {
  static override properties: PropertyDeclarations = { refusal: { state: true } };

  accept: (reading: Reading) => void = () => {};

  private refusal: PuzzleError | undefined;

  private submit(event: Event): void {
    event.preventDefault();
    const box = this.querySelector("textarea") as HTMLTextAreaElement;
    try {
      this.accept(readBoard(box.value));
      this.refusal = undefined;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      this.refusal = error;
      box.focus();
    }
  }

  protected override render(): TemplateResult {
    const text = playStrings[this.language];
    return html`<form class="board-box" @submit=${this.submit}>
      <textarea rows="5" aria-label=${text.box} placeholder=${SAMPLE.replaceAll("/", "\n")} spellcheck="false"
        autocapitalize="off" autocomplete="off" aria-invalid=${Boolean(this.refusal)} aria-describedby="board-box-error"></textarea>
      <div>
        <p class="muted">${text.legend}</p>
        <button>${text.load}</button>
      </div>
    </form>
    <div id="board-box-error" role="alert">${this.refusal ? html`<p class="error">${describeError(this.refusal, this.language)}</p>` : nothing}</div>`;
  }
}

customElements.define("board-box", BoardBox);
