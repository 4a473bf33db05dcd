// The base classes of the site's own elements. They have no shadow root, so the site's style sheets reach them.
import { LitElement, type PropertyDeclarations } from "lit";
import { PageContext } from "../elements/page-context.js";
import type { Fields } from "../game/fragment.js";
import type { Language } from "../locales/language.js";
import { address, onNavigate } from "./address.js";

export class SiteElement extends LitElement {
  protected readonly pageContext = new PageContext(this);
  /** Aborted when the element is disconnected, which removes the listeners that were given its signal. */
  protected connection!: AbortController;

  protected get language(): Language {
    return this.pageContext.language;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
  }
}

/** One of the site's views. While another is shown it is out of the document, and keeps its state. */
export abstract class SiteView extends SiteElement {
  static override properties: PropertyDeclarations = { theme: {} };

  /** The site's theme, to pass on to the elements. */
  theme = "auto";

  /** Loads the view's state from the address. Called when the view is shown, and on each navigation within it. */
  protected abstract applyAddress(fields: Fields): void;

  override connectedCallback(): void {
    super.connectedCallback();
    const view = address().view ?? "play";
    onNavigate(() => {
      if ((address().view ?? "play") === view) this.applyAddress(address());
    }, this.connection.signal);
    this.applyAddress(address());
  }
}
