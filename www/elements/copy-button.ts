// A button that copies a text, and says for a moment whether that worked.
import { mdiCheck, mdiContentCopy } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Language } from "../locales/language.js";
import { siteStrings } from "../locales/site.js";
import { icon } from "./picture.js";

const MESSAGE_MILLISECONDS = 2500;

/** Returns whether the browser allowed it. It does not over plain HTTP, or in an iframe without `clipboard-write`. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

class CopyButton extends AsyncDirective {
  private outcome: "copied" | "copyFailed" | undefined;
  private timer: number | undefined;
  /** Renders again with the latest arguments. */
  private refresh = (): void => {};

  /** `text` is called on click, so that a long text is built only when needed. */
  override render(label: string, text: () => string, language: Language, classes = ""): TemplateResult {
    this.refresh = () => this.setValue(this.render(label, text, language, classes));
    const copy = async (): Promise<void> => {
      this.show((await copyText(text())) ? "copied" : "copyFailed");
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.show(undefined), MESSAGE_MILLISECONDS);
    };
    return html`<span class="copy">
      <button type="button" class=${classes} @click=${copy}>${icon(this.outcome === "copied" ? mdiCheck : mdiContentCopy)}${label}</button>
      <span class="toast" role="status">${this.outcome ? siteStrings[language][this.outcome] : ""}</span>
    </span>`;
  }

  private show(outcome: CopyButton["outcome"]): void {
    this.outcome = outcome;
    if (this.isConnected) this.refresh();
  }
}

export const copyButton = directive(CopyButton);
