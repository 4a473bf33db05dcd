// <judge-controls .format .isChosen .state>: the format selector and the "Make test input" form.
import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Format, TestKind } from "../../generated/core.js";
import { judgeStrings } from "../../locales/judge.js";
import { randomSeed } from "../random-seed.js";
import { SiteElement } from "../view.js";
import type { JudgeState } from "./judge-state.js";

const IS_SEEDED: Record<TestKind, boolean> = { near: false, tricky: true, limit: true, costliest: false };

class JudgeControls extends SiteElement {
  static override properties: PropertyDeclarations = { format: {}, isChosen: {}, kind: { state: true } };

  state!: JudgeState;
  /** The current format: selected by the user if `isChosen`, otherwise detected. */
  format: Format = "exact";
  isChosen = false;

  private kind: TestKind = "tricky";

  private chooseFormat({ target }: Event): void {
    const { value, selectedIndex, length } = target as HTMLSelectElement;
    this.state.setFormat(selectedIndex === length - 1 ? undefined : (value as Format));
  }

  private chooseKind({ target }: Event): void {
    this.kind = (target as HTMLSelectElement).value as TestKind;
  }

  private makeTestInput(event: SubmitEvent): void {
    event.preventDefault();
    const typed = this.querySelector("input")?.value.trim();
    const seed = typed || randomSeed();
    const { kind, format } = this;
    this.state.makeTestInput({ kind, format, seed: IS_SEEDED[kind] ? seed : undefined });
  }

  /** The last option is "Automatic". Its value is the current format, so it is recognised by its index. */
  private renderFormats(): TemplateResult {
    const { format, isChosen } = this;
    const text = judgeStrings[this.language];
    const option = ([value, name]: [string, string]): TemplateResult =>
      html`<option value=${value} .selected=${live(isChosen && value === format)}>${name}</option>`;
    return html`<select @change=${this.chooseFormat}>
      ${Object.entries(text.formats).map(option)}
      <option value=${format} .selected=${live(!isChosen)}>
        ${isChosen ? text.automatic : text.detected(text.formats[format])}
      </option>
    </select>`;
  }

  protected override render(): TemplateResult {
    const text = judgeStrings[this.language];
    const option = ([value, name]: [string, string]): TemplateResult =>
      html`<option value=${value} ?selected=${value === this.kind}>${name}</option>`;
    return html`
      <label>${text.format}${this.renderFormats()}</label>
      <form class="row" @submit=${this.makeTestInput}>
        <select aria-label=${text.kind} @change=${this.chooseKind}>${Object.entries(text.kinds).map(option)}</select>
        <label>${text.seed}
          <input size="7" placeholder=${text.anySeed} autocomplete="off" ?disabled=${!IS_SEEDED[this.kind]} />
        </label>
        <button>${text.makeTest}</button>
      </form>`;
  }
}

customElements.define("judge-controls", JudgeControls);
