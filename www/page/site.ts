// <knights-site>: the header, and the view that the address names.
import { mdiWeatherNight, mdiWhiteBalanceSunny } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../elements/picture.js";
import { supportPageTranslation } from "../elements/translation.js";
import { writeFragment } from "../game/fragment.js";
import { siteStrings } from "../locales/site.js";
import { siteTitle } from "../locales/title.js";
import { address, followLink, routeOf, setLanguage, shownView, showView, type ViewName } from "./address.js";
import { renderFooter } from "./footer.js";
import { PageRoot } from "./page-root.js";
import { hasUnsaved, onStorageChange, store } from "./storage.js";
import "./play/play-view.js";

const TABS = ["play", "judge", "search"] as const;

/** The views, by their name in a link. deferred.ts defines all but the first. */
const VIEWS: Record<ViewName, (theme: string) => TemplateResult> = {
  play: (theme) => html`<play-view .theme=${theme}></play-view>`,
  judge: (theme) => html`<judge-view .theme=${theme}></judge-view>`,
  search: (theme) => html`<search-view .theme=${theme}></search-view>`,
  embed: () => html`<embed-view></embed-view>`,
};

class KnightsSite extends PageRoot {
  /** The views that have been shown. They stay in the page. */
  private readonly opened = new Set<ViewName>();
  private isStorageWarningClosed = false;

  override connectedCallback(): void {
    super.connectedCallback();
    onStorageChange(() => this.requestUpdate(), this.connection.signal);
  }

  protected override addressChanged(): void {
    if (shownView() === "embed") this.opened.clear();
    else this.opened.add(shownView());
  }

  private switchLanguage(): void {
    const lang = this.language === "en" ? "zh" : "en";
    setLanguage(lang);
    store("lang", lang);
    this.requestUpdate();
  }

  private closeStorageWarning(): void {
    this.isStorageWarningClosed = true;
    this.requestUpdate();
  }

  private switchTheme(): void {
    this.theme = this.pageContext.scheme(this.theme) === "dark" ? "light" : "dark";
    store("theme", this.theme);
  }

  private renderTab(view: (typeof TABS)[number], current: string): TemplateResult {
    // The address changes with every move, so the link is written when it is about to be used.
    const refresh = ({ currentTarget }: Event): void => {
      (currentTarget as HTMLAnchorElement).href = writeFragment({
        ...routeOf(view).fields,
        lang: address().lang,
        view,
      });
    };
    const open = (): void => {
      if (view !== current) showView(view);
    };
    return html`<a href=${`#view=${view}`} aria-current=${view === current ? "page" : nothing}
      @pointerdown=${refresh} @focus=${refresh} @click=${(event: MouseEvent) => followLink(event, open)}>${siteStrings[this.language].views[view]}</a>`;
  }

  private renderHeader(current: string): TemplateResult {
    const text = siteStrings[this.language];
    const scheme = this.pageContext.scheme(this.theme);
    return html`
      <header class="site-header">
        <h1>${siteTitle[this.language]}</h1>
        <nav aria-label=${text.navigation}>${TABS.map((view) => this.renderTab(view, current))}</nav>
        <button type="button" class="quiet" lang=${this.language === "en" ? "zh-Hans" : "en"} @click=${this.switchLanguage}>
          ${text.otherLanguage}
        </button>
        <button type="button" class="quiet" aria-label=${text.switchTheme[scheme]} title=${text.switchTheme[scheme]}
          @click=${this.switchTheme}>${icon(scheme === "dark" ? mdiWhiteBalanceSunny : mdiWeatherNight)}</button>
      </header>`;
  }

  private renderStorageWarning(): unknown {
    if (!hasUnsaved() || this.isStorageWarningClosed) return nothing;
    const text = siteStrings[this.language];
    return html`<p class="note storage-warning" role="alert">${text.cannotSave}
      <button type="button" class="link" @click=${this.closeStorageWarning}>${text.dismiss}</button></p>`;
  }

  protected override render(): TemplateResult {
    const name = shownView();
    const renderView = (view: ViewName): unknown => VIEWS[view](this.theme);
    if (name === "embed") return html`<main data-view="embed">${renderView(name)}</main>`;
    const { view: linked = name } = address();
    return html`
      ${this.renderHeader(name)}
      <main data-view=${name}>
        ${linked === name ? nothing : html`<p class="error" role="alert">${siteStrings[this.language].unknownView(linked.slice(0, 40))}</p>`}
        ${this.renderStorageWarning()}
        ${[...this.opened].map(renderView)}
      </main>
      ${renderFooter(this.language)}`;
  }
}

supportPageTranslation(document.body);
customElements.define("knights-site", KnightsSite);
