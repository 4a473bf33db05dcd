// <test-input-form .make .isPrimary>: the "Make test input" form.
import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { TestKind } from "../../generated/core.js";
import { judgeStrings } from "../../locales/judge.js";
import { randomSeed } from "../random-seed.js";
import { SiteElement } from "../view.js";

const IS_SEEDED: Record<TestKind, boolean> = { near: false, tricky: true, limit: true, costliest: false };

class TestInputForm extends SiteElement {
  static override properties: PropertyDeclarations = { isPrimary: {}, kind: { state: true } };

  make!: (kind: TestKind, seed: string | undefined) => void;
  isPrimary = false;

  private kind: TestKind = "tricky";

  private chooseKind({ target }: Event): void {
    this.kind = (target as HTMLSelectElement).value as TestKind;
  }

  private submit(event: SubmitEvent): void {
    event.preventDefault();
    const seed = this.querySelector("input")?.value.trim() || randomSeed();
    this.make(this.kind, IS_SEEDED[this.kind] ? seed : undefined);
  }

  protected override render(): TemplateResult {
    const text = judgeStrings[this.language];
    const option = ([value, name]: [string, string]): TemplateResult =>
      html`<option value=${value} ?selected=${value === this.kind}>${name}</option>`;
    return html`<form class="row" @submit=${this.submit}>
      <button class=${this.isPrimary ? "primary" : ""}>${text.makeTest}</button>
      <select aria-label=${text.kind} @change=${this.chooseKind}>${Object.entries(text.kinds).map(option)}</select>
      <label>${text.seed}
        <input size="7" placeholder=${text.anySeed} autocomplete="off" ?disabled=${!IS_SEEDED[this.kind]} />
      </label>
    </form>`;
  }
}

customElements.define("test-input-form", TestInputForm);
