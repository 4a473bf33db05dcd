// Renders the Embed dialog's choices as form controls. A choice with only one option is not shown.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { checkbox } from "../../elements/search/settings/fields.js";
import { embedStrings } from "../../locales/embed.js";
import type { Language } from "../../locales/language.js";
import type { AvailableOptions, Choice, Choices, Option } from "./choices.js";

export function renderChoices(
  available: AvailableOptions,
  chosen: Choices,
  onChange: (name: Choice, option: Option) => void,
  language: Language,
): unknown {
  const text = embedStrings[language];

  function yesOrNo(name: Choice): TemplateResult {
    return checkbox(text.choices[name], chosen[name] === "yes", (isOn) => onChange(name, isOn ? "yes" : "no"));
  }

  function select(name: Choice, options: Option[]): TemplateResult {
    const items = options.map(
      (option) =>
        html`<option value=${option} .selected=${live(option === chosen[name])}>${text.options[option]}</option>`,
    );
    const choose = ({ target }: Event): void => onChange(name, (target as HTMLSelectElement).value as Option);
    return html`<label class="stacked">${text.choices[name]}<select @change=${choose}>${items}</select></label>`;
  }

  const visible = (Object.entries(available) as [Choice, Option[]][]).filter(([, options]) => options.length > 1);
  if (visible.length === 0) return nothing;
  return html`<div class="embed-choices">${repeat(
    visible,
    ([name]) => name,
    ([name, options]) => (options.includes("yes") ? yesOrNo(name) : select(name, options)),
  )}</div>`;
}
