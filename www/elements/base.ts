// What <knights-puzzle> and <knights-search> have in common.
import { type CSSResultGroup, html, isServer, LitElement, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import type { Language } from "../locales/language.js";
import { Backdrop } from "./backdrop.js";
import baseStyles from "./base.css?inline";
import { PageContext } from "./page-context.js";
import themeStyles from "./theme.css?inline";

export abstract class KnightsElement extends LitElement {
  static override properties: PropertyDeclarations = { theme: {} };
  static override styles: CSSResultGroup = [unsafeCSS(baseStyles), unsafeCSS(themeStyles)];

  /** `auto` (the default: the reader's preference), `light`, `dark`, or `page`: as the page around it looks. */
  theme?: string;

  private readonly pageContext = new PageContext(this);
  private readonly backdrop = new Backdrop(this, () =>
    this.theme === "page" ? "page" : this.pageContext.scheme(this.theme),
  );

  protected get language(): Language {
    return this.pageContext.language;
  }

  /** What goes inside the themed frame. */
  protected abstract renderContent(): unknown;

  protected override render(): unknown {
    // The language and the theme come from the page around the element, which a server cannot see.
    if (isServer) return nothing;
    const tag = this.language === "zh" ? "zh-Hans" : "en";
    const { backdrop } = this;
    return html`${backdrop.renderProbe()}<div class="frame" part="frame" lang=${tag}
      data-theme=${backdrop.isDark ? "dark" : "light"} ?data-midtone=${backdrop.isMidtone}>${this.renderContent()}</div>`;
  }

  /** Fires an event that the host page hears, wherever the element is. */
  protected fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** Registers an element, unless there is no DOM or another copy of the script came first. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
