// <copy-button .label .text>: the copy button in the page's language.
import type { PropertyDeclarations } from "lit";
import { copyButton } from "../elements/copy-button.js";
import { SiteElement } from "./view.js";

class CopyButton extends SiteElement {
  static override properties: PropertyDeclarations = { label: {} };

  label = "";
  text: () => string = () => "";

  protected override render(): unknown {
    return copyButton(this.label, () => this.text(), this.language);
  }
}

customElements.define("copy-button", CopyButton);
