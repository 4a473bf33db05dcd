// The controls of the settings form.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export function choice(
  label: string,
  options: [value: string, name: string][],
  value: string,
  set: (value: string) => void,
): TemplateResult {
  const choose = ({ target }: Event): void => set((target as HTMLSelectElement).value);
  return html`<select aria-label=${label} title=${label} @change=${choose}>${options.map(
    ([option, name]) => html`<option value=${option} .selected=${live(option === value)}>${name}</option>`,
  )}</select>`;
}

export function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  const toggle = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label><input type="checkbox" .checked=${live(isOn)} @change=${toggle}>${label}</label>`;
}

/** Joined buttons, of which one is pressed. */
export function segmented<Value extends string>(
  values: readonly Value[],
  names: Record<Value, string>,
  current: Value,
  set: (value: Value) => void,
): TemplateResult {
  return html`<span class="switch">${values.map(
    (value) =>
      html`<button type="button" aria-pressed=${value === current} @click=${value === current ? nothing : () => set(value)}>${names[value]}</button>`,
  )}</span>`;
}

/** The browser explains an invalid entry, and it is not applied. Only a field with a placeholder may be empty. */
export function numberField(
  label: string,
  { min, max, placeholder }: { min: number; max: number; placeholder?: string },
  value: number | undefined,
  set: (value: string) => void,
): TemplateResult {
  const apply = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.reportValidity()) set(field.value && String(field.valueAsNumber));
  };
  return html`<label>${label}<input type="number" class="short" min=${min} max=${max} placeholder=${placeholder ?? nothing}
    ?required=${!placeholder} .value=${String(value ?? "")} @change=${apply}></label>`;
}
