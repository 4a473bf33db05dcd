// What an element takes from the page around it: the language and the colour scheme.
import type { ReactiveController, ReactiveElement } from "lit";
import { type Language, languageOf } from "../locales/language.js";

export const THEMES = ["auto", "light", "dark"] as const;
const DARK = "(prefers-color-scheme: dark)";

/** The `lang` that an element inherits, across shadow roots, or else the browser's. */
function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const own = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : navigator.language);
}

/** Redraws its host whenever the language or the colour scheme may have changed. */
export class Surroundings implements ReactiveController {
  private stop: (() => void) | undefined;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  get language(): Language {
    return languageOf(inheritedLanguage(this.host));
  }

  /** `theme` if it names one, or else the reader's preference. */
  scheme(theme: string | null | undefined): "light" | "dark" {
    if (theme === "light" || theme === "dark") return theme;
    return matchMedia(DARK).matches ? "dark" : "light";
  }

  hostConnected(): void {
    const redraw = (): void => this.host.requestUpdate();
    const observer = new MutationObserver(redraw);
    for (const root of [document, this.host.getRootNode()]) {
      observer.observe(root, { attributeFilter: ["lang"], subtree: true });
    }
    const preference = matchMedia(DARK);
    preference.addEventListener("change", redraw);
    this.stop = () => {
      observer.disconnect();
      preference.removeEventListener("change", redraw);
    };
    redraw();
  }

  hostDisconnected(): void {
    this.stop?.();
  }
}
