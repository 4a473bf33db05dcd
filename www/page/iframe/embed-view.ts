// <embed-view>: one element alone, for an iframe. The link's fields are its attributes.
import type { PropertyDeclarations } from "lit";
import type { Fields } from "../../game/fragment.js";
import { readGame } from "../../game/link.js";
import { updateAddress } from "../address.js";
import { SiteView } from "../view.js";
import "./embed-view.css";
import { liveElement } from "../embed/live-element.js";

class EmbedView extends SiteView {
  static override properties: PropertyDeclarations = { element: { state: true } };

  private element: HTMLElement | undefined;

  protected override follow(fields: Fields): void {
    const tag = fields.element === "search" || fields.algorithm ? "knights-search" : "knights-puzzle";
    // Only the element's own attributes: a link must never set a handler or a style.
    const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
    const element = liveElement(tag, Object.fromEntries(observedAttributes.map((name) => [name, fields[name]])));
    // A solution is worked out afresh each time, and a damaged link is left as it is, to be mended.
    if (tag === "knights-puzzle" && fields.mode !== "solution" && readGame(fields).fieldErrors.length === 0) {
      element.addEventListener("knights-change", (event) => updateAddress((event as CustomEvent<Fields>).detail));
    }
    this.element = element;
  }

  protected override render(): unknown {
    return this.element;
  }
}

customElements.define("embed-view", EmbedView);
