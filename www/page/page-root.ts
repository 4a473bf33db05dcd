// The base of <knights-site>. It keeps the document's language, theme and title up to date.
import type { PropertyDeclarations } from "lit";
import { languageOf } from "../locales/language.js";
import { siteTitle } from "../locales/title.js";
import { address, onNavigate } from "./address.js";
import { stored } from "./storage.js";
import { SiteElement } from "./view.js";

export abstract class PageRoot extends SiteElement {
  static override properties: PropertyDeclarations = { theme: { state: true } };

  protected theme = stored("theme") ?? "auto";

  /** Called at the start and after each navigation, before the views are notified. */
  protected abstract addressChanged(): void;

  override connectedCallback(): void {
    super.connectedCallback();
    onNavigate(() => {
      this.addressChanged();
      this.requestUpdate();
    });
    this.addressChanged();
  }

  protected override willUpdate(): void {
    const { lang, view, theme } = address();
    const tag = languageOf(lang || stored("lang") || navigator.language) === "zh" ? "zh-Hans" : "en";
    if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
    document.body.dataset.theme = this.pageContext.scheme(view === "embed" ? theme : this.theme);
    document.title = siteTitle[this.language];
  }
}
