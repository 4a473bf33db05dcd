// What <knights-puzzle> and <knights-search> have in common.
import { type CSSResultGroup, html, LitElement, type PropertyDeclarations, type TemplateResult, unsafeCSS } from "lit";
import type { Language } from "../locales/language.js";
import baseStyles from "./base.css?inline";
import { Surroundings } from "./surroundings.js";
import themeStyles from "./theme.css?inline";

export abstract class KnightsElement extends LitElement {
  static override properties: PropertyDeclarations = { theme: {} };
  static override styles: CSSResultGroup = [unsafeCSS(baseStyles), unsafeCSS(themeStyles)];

  /** `auto` (the default), `light` or `dark`. */
  theme?: string;

  private readonly surroundings = new Surroundings(this);

  protected get language(): Language {
    return this.surroundings.language;
  }

  /** What goes inside the themed frame. */
  protected abstract renderContent(): unknown;

  protected override render(): TemplateResult {
    const tag = this.language === "zh" ? "zh-Hans" : "en";
    const scheme = this.surroundings.scheme(this.theme);
    return html`<div class="frame" part="frame" lang=${tag} data-theme=${scheme}>${this.renderContent()}</div>`;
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
