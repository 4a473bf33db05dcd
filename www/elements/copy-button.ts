// A button that copies a text, and says for a moment whether that worked.
import { mdiContentCopy } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Language } from "../locales/language.js";
import { siteStrings } from "../locales/site.js";
import { icon } from "./picture.js";

const MESSAGE_MILLISECONDS = 2500;

/** `text` is called on click, so that a long text is built only when needed. */
export function copyButton(label: string, text: () => string, language: Language, classes = ""): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const toast = (currentTarget as Element).nextElementSibling as Element;
    try {
      await navigator.clipboard.writeText(text());
      toast.textContent = siteStrings[language].copied;
    } catch {
      // Browsers do not allow it over plain HTTP, or in an iframe without `clipboard-write`.
      toast.textContent = siteStrings[language].copyFailed;
    }
    const message = toast.firstChild;
    setTimeout(() => message?.remove(), MESSAGE_MILLISECONDS);
  };
  return html`<span class="copy">
    <button type="button" class=${classes} @click=${copy}>${icon(mdiContentCopy)}${label}</button>
    <span class="toast" role="status"></span>
  </span>`;
}
