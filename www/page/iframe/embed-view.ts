// <embed-view>: one element alone, for an iframe. The link's fields are its attributes.
import { html, type PropertyDeclarations, type ReactiveElement } from "lit";
import { createElement } from "../../elements/write-attributes.js";
import type { Fields } from "../../game/fragment.js";
import { type FieldError, readGame } from "../../game/link.js";
import { describeError } from "../../locales/errors.js";
import { misnamedInLink } from "../address.js";
import { SiteView } from "../view.js";
import { fit, overflowOf } from "./fit.js";
import { elementIn } from "./link.js";

class EmbedView extends SiteView {
  static override properties: PropertyDeclarations = { element: { state: true } };

  private element: HTMLElement | undefined;
  private misnamed: FieldError | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this.connection;
    addEventListener("resize", () => fit(this), { signal });
    // Chromium loads a lazy iframe for printing after it has sent `beforeprint`, which the elements wait for.
    const onPrint = ({ matches }: MediaQueryListEvent): boolean => matches && dispatchEvent(new Event("beforeprint"));
    matchMedia("print").addEventListener("change", onPrint, { signal });
  }

  protected override applyAddress(fields: Fields): void {
    [this.misnamed] = misnamedInLink(fields);
    const tag = elementIn(fields);
    // Only the element's own attributes: a link must never set a handler or a style.
    const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
    const element = createElement(tag, Object.fromEntries(observedAttributes.map((name) => [name, fields[name]])));
    // The address follows the game, except for a solution, which is recomputed, and an invalid link, which the user may fix.
    if (tag === "knights-puzzle" && fields.mode !== "solution" && readGame(fields).fieldErrors.length === 0) {
      element.addEventListener("knights-change", ({ detail }) => this.writeAddress({ ...fields, ...detail }));
    }
    // The board does not grow again when a text gets shorter, so that it stays still during a game.
    const host = element as ReactiveElement;
    host.addController({ hostUpdated: () => (!host.hasUpdated || overflowOf(this) > 0) && fit(this) });
    this.element = element;
  }

  protected override render(): unknown {
    const { misnamed, language } = this;
    return misnamed ? html`<p class="error" role="alert">${describeError(misnamed.error, language)}</p>` : this.element;
  }
}

customElements.define("embed-view", EmbedView);
