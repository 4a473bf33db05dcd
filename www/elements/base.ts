// The base class of <knights-puzzle> and <knights-search>.
import {
  type CSSResultGroup,
  type CSSResultOrNative,
  html,
  isServer,
  LitElement,
  nothing,
  type PropertyDeclarations,
  unsafeCSS,
} from "lit";
import type { Language } from "../locales/language.js";
import baseStyles from "./base.css?inline";
import { stopUsedGestures } from "./gestures.js";
import { stopUsedKeys } from "./keys.js";
import { PageContext } from "./page-context.js";
import probeStyles from "./probe.css?inline";
import themeStyles from "./theme.css?inline";
import { ThemeDetector } from "./theme-detector.js";
import { supportPageTranslation } from "./translation.js";

export abstract class KnightsElement extends LitElement {
  static override properties: PropertyDeclarations = { theme: {} };
  static override styles: CSSResultGroup = [unsafeCSS(baseStyles), unsafeCSS(themeStyles)];

  /** `auto` (the default: the reader's preference), `light`, `dark`, or `page` (match the surrounding page). */
  theme?: string;

  private readonly pageContext = new PageContext(this);
  private readonly themeDetector = new ThemeDetector(this, () =>
    this.theme === "page" ? "page" : this.pageContext.scheme(this.theme),
  );

  /**
   * Dark Reader recolours every style sheet, and would make black and white knights the same grey. It skips rules for
   * print, so all of an element's rules go in a media query that starts with `print` and is always true.
   */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    const rules = LitElement.finalizeStyles(styles).join("");
    return [unsafeCSS(`${probeStyles}@media print, not print{${rules}}`)];
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // If the script loads before the tag, the element is connected before the board in its text has been parsed.
    const onTextChange = (): void => this.requestUpdate("board", this.textContent);
    new MutationObserver(onTextChange).observe(this, { childList: true, characterData: true, subtree: true });
    stopUsedKeys(root);
    stopUsedGestures(root);
    supportPageTranslation(root);
    return root;
  }

  protected get language(): Language {
    return this.pageContext.language;
  }

  protected abstract renderContent(): unknown;

  protected override render(): unknown {
    // The language and the theme come from the page around the element, which a server cannot see.
    if (isServer) return nothing;
    const tag = this.language === "zh" ? "zh-Hans" : "en";
    const { scheme, background, accent } = this.themeDetector;
    return html`${this.themeDetector.renderProbe()}<div class="frame" part="frame" lang=${tag}
      data-theme=${scheme} data-background=${background} data-accent=${accent}>${this.renderContent()}</div>`;
  }

  /** Dispatches an event that bubbles out of any shadow root to the host page. */
  protected fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

/** Registers an element, unless there is no DOM or another copy of the script has already registered it. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
