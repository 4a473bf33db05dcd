// <copy-button .label .text>: copies a text, and says whether that worked.
import { mdiCheck, mdiContentCopy } from "@mdi/js";
import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import { copyText } from "../elements/clipboard.js";
import { icon } from "../elements/picture.js";
import { siteStrings } from "../locales/site.js";
import { SiteElement } from "./view.js";

class CopyButton extends SiteElement {
  static override properties: PropertyDeclarations = { label: {}, outcome: { state: true } };

  label = "";
  /** Called on click, so that a long text is built only when needed. */
  text: () => string = () => "";

  private outcome: "copied" | "copyFailed" | undefined;
  private timer: number | undefined;

  private async copy({ currentTarget }: Event): Promise<void> {
    this.outcome = (await copyText(this.text(), currentTarget as HTMLElement)) ? "copied" : "copyFailed";
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.outcome = undefined;
    }, 2500);
  }

  protected override render(): TemplateResult {
    const message = this.outcome ? siteStrings[this.language][this.outcome] : "";
    return html`
      <button type="button" @click=${this.copy}>
        ${icon(this.outcome === "copied" ? mdiCheck : mdiContentCopy)}${this.label}
      </button>
      <span class="toast" role="status">${message}</span>`;
  }
}

customElements.define("copy-button", CopyButton);
