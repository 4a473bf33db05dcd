// Renders the Embed dialog's choices as form controls. A choice with only one option is not shown.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { checkbox, choice } from "../../elements/search/settings/fields.js";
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

  function renderChoice([name, options]: [Choice, Option[]]): TemplateResult {
    const label = text.choices[name];
    if (options.includes("yes"))
      return checkbox(label, chosen[name] === "yes", (isOn) => onChange(name, isOn ? "yes" : "no"));
    const items = options.map((option): [string, string] => [option, text.options[option]]);
    const select = choice(label, items, chosen[name] ?? "", (option) => onChange(name, option as Option));
    return html`<label class="stacked">${label}${select}</label>`;
  }

  const visible = (Object.entries(available) as [Choice, Option[]][]).filter(([, options]) => options.length > 1);
  if (visible.length === 0) return nothing;
  return html`<div class="embed-choices">${repeat(visible, ([name]) => name, renderChoice)}</div>`;
}
