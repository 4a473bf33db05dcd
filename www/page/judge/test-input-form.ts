// Renders the "Make test input" form.
import { html, type TemplateResult } from "lit";
import type { TestKind } from "../../generated/core.js";
import { judgeStrings } from "../../locales/judge.js";
import type { Language } from "../../locales/language.js";
import { randomSeed } from "../random-seed.js";
import type { JudgeState } from "./judge-state.js";

const IS_SEEDED: Record<TestKind, boolean> = { near: false, tricky: true, limit: true, costliest: false };

export function renderTestInputForm(state: JudgeState, isPrimary: boolean, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.target as HTMLFormElement);
    const kind = fields.get("kind") as TestKind;
    const seed = IS_SEEDED[kind] ? String(fields.get("seed")).trim() || randomSeed() : undefined;
    state.makeTestInput({ kind, seed, format: state.format ?? (language === "zh" ? "scoi" : "uva") });
  };
  const option = ([kind, name]: [string, string]): TemplateResult =>
    html`<option value=${kind} ?selected=${kind === "tricky"}>${name}</option>`;
  return html`<form class="row" @submit=${submit}>
    <button class=${isPrimary ? "primary" : ""}>${text.makeTest}</button>
    <select name="kind" aria-label=${text.kind}>${Object.entries(text.kinds).map(option)}</select>
    <label>${text.seed}<input name="seed" size="6" placeholder=${text.anySeed} autocomplete="off" /></label>
  </form>`;
}
