// A button that copies a text, and says for a moment whether that worked.
import { mdiCheck, mdiContentCopy } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Language } from "../locales/language.js";
import { siteStrings } from "../locales/site.js";
import { icon } from "./picture.js";

const MESSAGE_MILLISECONDS = 2500;

/** Puts text on the clipboard, and returns whether the browser allowed it. `button` is the control that was pressed. */
async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP and most iframes have no clipboard API. The box goes beside the button, because nothing outside an
    // open dialog can be selected.
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "visually-hidden" });
    button.after(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    button.focus();
    return copied;
  }
}

class CopyButton extends AsyncDirective {
  private outcome: "copied" | "copyFailed" | undefined;
  private timer: number | undefined;
  /** Renders again with the latest arguments. */
  private refresh = (): void => {};

  /** `text` is called on click, so that a long text is built only when needed. */
  override render(label: string, text: () => string, language: Language): TemplateResult {
    this.refresh = () => this.setValue(this.render(label, text, language));
    const copy = async ({ currentTarget }: Event): Promise<void> => {
      this.show((await copyText(text(), currentTarget as HTMLElement)) ? "copied" : "copyFailed");
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.show(undefined), MESSAGE_MILLISECONDS);
    };
    return html`<span class="copy">
      <button type="button" @click=${copy}>${icon(this.outcome === "copied" ? mdiCheck : mdiContentCopy)}${label}</button>
      <span class="toast" role="status">${this.outcome ? siteStrings[language][this.outcome] : ""}</span>
    </span>`;
  }

  private show(outcome: CopyButton["outcome"]): void {
    this.outcome = outcome;
    if (this.isConnected) this.refresh();
  }
}

export const copyButton = directive(CopyButton);
