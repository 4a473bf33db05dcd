import { html, nothing, type TemplateResult } from "lit";

export type Action = (() => void) | false | undefined;

/** With no `action` it gets `aria-disabled`, not `disabled`, so that it keeps keyboard focus after the last Undo. */
export function button(content: unknown, action: Action, classes = "", label?: string): TemplateResult {
  return html`<button type="button" part="button" class=${classes} aria-label=${label ?? nothing} title=${label ?? nothing}
    aria-disabled=${action ? nothing : "true"} @click=${action || nothing}>${content}</button>`;
}
