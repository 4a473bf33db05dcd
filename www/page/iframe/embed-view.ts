// <embed-view>: one element alone, for an iframe. The link's fields are its attributes.
import type { PropertyDeclarations } from "lit";
import { createElement } from "../../elements/write-attributes.js";
import type { Fields } from "../../game/fragment.js";
import { readGame } from "../../game/link.js";
import { SiteView } from "../view.js";
import { elementIn } from "./link.js";

class EmbedView extends SiteView {
  static override properties: PropertyDeclarations = { element: { state: true } };

  private element: HTMLElement | undefined;

  protected override applyAddress(fields: Fields): void {
    const tag = elementIn(fields);
    // Only the element's own attributes: a link must never set a handler or a style.
    const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
    const element = createElement(tag, Object.fromEntries(observedAttributes.map((name) => [name, fields[name]])));
    // The address follows the game, except for a solution, which is recomputed, and an invalid link, which the user may fix.
    if (tag === "knights-puzzle" && fields.mode !== "solution" && readGame(fields).fieldErrors.length === 0) {
      element.addEventListener("knights-change", ({ detail }) => this.writeAddress({ ...fields, ...detail }));
    }
    this.element = element;
  }

  protected override render(): unknown {
    return this.element;
  }
}

customElements.define("embed-view", EmbedView);
