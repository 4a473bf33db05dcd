// <knights-site>: the header, and the view that the address names.
import { mdiWeatherNight, mdiWhiteBalanceSunny } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { cache } from "lit/directives/cache.js";
import { icon } from "../elements/picture.js";
import { type Fields, writeFragment } from "../game/fragment.js";
import { siteStrings } from "../locales/site.js";
import { address, followLink, navigate, tabState, updateAddress } from "./address.js";
import { renderFooter } from "./footer.js";
import { PageRoot } from "./page-root.js";
import { NO_GAME } from "./play/game-link.js";
import { lastGame } from "./play/progress.js";
import { store } from "./storage.js";
import { VIEWS } from "./views.js";

const TABS = ["play", "judge", "search"] as const;

/**
 * The link of a tab. The views share their board, so a board set up in the lab can be played. But the Play tab returns
 * to its own game if that game has moves, or if the lab is showing a lesson. If it has no game yet, it reopens the last one.
 */
function tabFields(view: string): Fields {
  const { play } = tabState();
  if (view === "play" && !play && lastGame().board) return { ...address(), ...NO_GAME, view };
  const returnsToGame = view === "play" && (play?.moves || address().lesson);
  return { ...address(), ...(returnsToGame && play), view };
}

class KnightsSite extends PageRoot {
  /** The view that the link named, if there is no such view. */
  private unknownView: string | undefined;

  protected override addressChanged(): void {
    const { view = "play" } = address();
    this.unknownView = Object.hasOwn(VIEWS, view) ? undefined : view.slice(0, 40);
    if (this.unknownView !== undefined) updateAddress({ view: undefined });
  }

  private switchLanguage(): void {
    const lang = this.language === "en" ? "zh" : "en";
    updateAddress({ lang });
    store("lang", lang);
    this.requestUpdate();
  }

  private switchTheme(): void {
    this.theme = this.pageContext.scheme(this.theme) === "dark" ? "light" : "dark";
    store("theme", this.theme);
  }

  private renderTab(view: (typeof TABS)[number], current: string): TemplateResult {
    // The address changes with every move, so the link is written when it is about to be used.
    const refresh = ({ currentTarget }: Event): void => {
      (currentTarget as HTMLAnchorElement).href = writeFragment(tabFields(view));
    };
    const open = (): void => {
      if (view !== current) navigate(tabFields(view));
    };
    return html`<a href=${`#view=${view}`} aria-current=${view === current ? "page" : nothing}
      @pointerdown=${refresh} @focus=${refresh} @click=${(event: MouseEvent) => followLink(event, open)}>${siteStrings[this.language].views[view]}</a>`;
  }

  private renderHeader(current: string): TemplateResult {
    const text = siteStrings[this.language];
    const scheme = this.pageContext.scheme(this.theme);
    return html`
      <header class="site-header">
        <h1>${text.title}</h1>
        <nav aria-label=${text.navigation}>${TABS.map((view) => this.renderTab(view, current))}</nav>
        <button type="button" class="quiet" lang=${this.language === "en" ? "zh-Hans" : "en"} @click=${this.switchLanguage}>
          ${text.otherLanguage}
        </button>
        <button type="button" class="quiet" aria-label=${text.switchTheme[scheme]} title=${text.switchTheme[scheme]}
          @click=${this.switchTheme}>${icon(scheme === "dark" ? mdiWhiteBalanceSunny : mdiWeatherNight)}</button>
      </header>`;
  }

  protected override render(): TemplateResult {
    const { unknownView } = this;
    const name = address().view ?? "play";
    return html`
      ${name === "embed" ? nothing : this.renderHeader(name)}
      <main data-view=${name}>
        ${unknownView === undefined ? nothing : html`<p class="error" role="alert">${siteStrings[this.language].unknownView(unknownView)}</p>`}
        ${cache(VIEWS[name]?.(this.theme))}
      </main>
      ${name === "embed" ? nothing : renderFooter(this.language)}`;
  }
}

customElements.define("knights-site", KnightsSite);
