// The base classes of the site's own elements. They have no shadow root, so the site's style sheets reach them.
import { LitElement, type PropertyDeclarations } from "lit";
import { PageContext } from "../elements/page-context.js";
import type { Fields } from "../game/fragment.js";
import type { Language } from "../locales/language.js";
import { address, onNavigate, type Route, routeOf, shownView, type ViewName, writeRoute } from "./address.js";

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

/** One of the site's views, with the tag `<NAME-view>`. While another is shown it is `hidden`, and keeps its state. */
export abstract class SiteView extends SiteElement {
  static override properties: PropertyDeclarations = { theme: {} };

  /** The site's theme, to pass on to the elements. */
  theme = "auto";

  private readonly viewName = this.localName.replace("-view", "") as ViewName;
  private route: Route | undefined;

  /** Opens a link to this view, or an earlier state after Back. A switch between views does not call it. */
  protected abstract applyAddress(fields: Fields): void;

  /** Sets all of this view's fields. While the view is hidden they are kept for its return. */
  protected writeAddress(fields: Fields): void {
    writeRoute(this.viewName, fields, false);
  }

  /** Like `writeAddress`, in a new history entry, so that Back returns to the fields before. */
  protected pushAddress(fields: Fields): void {
    writeRoute(this.viewName, fields, true);
    this.route = routeOf(this.viewName);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    onNavigate(() => this.followNavigation(), this.connection.signal);
    this.followNavigation();
  }

  private followNavigation(): void {
    this.hidden = shownView() !== this.viewName;
    this.style.display = this.hidden ? "none" : "";
    this.requestUpdate();
    if (this.hidden || this.route === routeOf(this.viewName)) return;
    this.route = routeOf(this.viewName);
    this.applyAddress(address());
  }
}
