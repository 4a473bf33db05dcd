// A modal dialog whose content exists only while it is open. Back closes it.
import { mdiClose } from "@mdi/js";
import { html, nothing, type PropertyDeclarations } from "lit";
import { icon } from "../elements/picture.js";
import { siteStrings } from "../locales/site.js";
import { setOpenDialog } from "./address.js";
import { SiteElement } from "./view.js";

export abstract class DialogElement extends SiteElement {
  static override properties: PropertyDeclarations = { isOpen: { state: true } };

  protected isOpen = false;

  /** Calls the dialog's own `close()` before removing it, so that focus returns to the control that opened it. */
  protected close(): void {
    if (!this.isOpen) return;
    this.querySelector("dialog")?.close();
    this.isOpen = false;
    setOpenDialog(undefined);
  }

  protected override updated(): void {
    const dialog = this.querySelector("dialog");
    if (!this.isOpen || !dialog || dialog.open) return;
    dialog.showModal();
    setOpenDialog(() => this.close());
  }

  protected renderDialog(title: string, content: () => unknown): unknown {
    if (!this.isOpen) return nothing;
    const label = siteStrings[this.language].close;
    return html`<dialog aria-label=${title} @close=${this.close}>
      <div class="dialog-title">
        <h2>${title}</h2>
        <button type="button" class="quiet" aria-label=${label} title=${label} @click=${this.close}>${icon(mdiClose)}</button>
      </div>
      ${content()}
    </dialog>`;
  }
}
