// <embed-button .element>: opens the Embed dialog. The dialog is imported when it is first opened.
import { mdiCodeTags } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { icon } from "../../elements/picture.js";
import { siteStrings } from "../../locales/site.js";
import { SiteElement } from "../view.js";
import type { EmbedDialog, Embeddable } from "./embed-dialog.js";

class EmbedButton extends SiteElement {
  element: () => Embeddable | undefined = () => undefined;

  private async open(): Promise<void> {
    await import("./embed-dialog.js");
    const element = this.element();
    if (element) await this.querySelector<EmbedDialog>("embed-dialog")?.open(element);
  }

  protected override render(): TemplateResult {
    return html`<button type="button" aria-haspopup="dialog" @click=${this.open}>${icon(mdiCodeTags)}${siteStrings[this.language].embed}</button><embed-dialog></embed-dialog>`;
  }
}

customElements.define("embed-button", EmbedButton);
