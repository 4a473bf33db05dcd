// <embed-view>: one element alone, for an iframe. The link's fields are its attributes.
import type { PropertyDeclarations } from "lit";
import { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import type { Fields } from "../../game/fragment.js";
import { gameFields, readGame } from "../../game/link.js";
import { amendAddress } from "../address.js";
import { SiteView } from "../view.js";
import { liveElement } from "./live-element.js";

class EmbedView extends SiteView {
  static override properties: PropertyDeclarations = { element: { state: true } };

  private element: HTMLElement | undefined;

  protected override follow(fields: Fields): void {
    const tag = fields.element === "search" || fields.algorithm ? "knights-search" : "knights-puzzle";
    // Only the element's own attributes: a link must never set a handler or a style.
    const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
    const element = liveElement(tag, Object.fromEntries(observedAttributes.map((name) => [name, fields[name]])));
    if (element instanceof KnightsPuzzle && element.mode !== "solution" && readGame(fields).faults.length === 0) {
      const record = (): void => amendAddress({ ...gameFields(element.session.game), solution: undefined });
      element.addEventListener("knights-change", record);
    }
    this.element = element;
  }

  protected override render(): unknown {
    return this.element;
  }
}

customElements.define("embed-view", EmbedView);
