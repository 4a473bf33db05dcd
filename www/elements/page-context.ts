// What an element takes from the page around it: the language and the reader's colour scheme.
import type { ReactiveController, ReactiveElement } from "lit";
import { type Language, languageOf } from "../locales/language.js";

export const THEMES = ["auto", "light", "dark", "page"] as const;
export type Scheme = "light" | "dark";

// A page may hold hundreds of elements, so they share one observer and one media query. A server has neither.
const hosts = new Set<ReactiveElement>();
const prefersDark = globalThis.matchMedia?.("(prefers-color-scheme: dark)");
let languageObserver: MutationObserver | undefined;

function redrawAll(): void {
  for (const host of hosts) host.requestUpdate();
}

/** The `lang` that an element inherits, across shadow roots, or else the browser's. */
function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const own = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : navigator.language);
}

/** Redraws its host whenever the language or the colour scheme may have changed. */
export class PageContext implements ReactiveController {
  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  get language(): Language {
    return languageOf(inheritedLanguage(this.host));
  }

  /** `theme` if it names one, or else the reader's preference. */
  scheme(theme: string | null | undefined): Scheme {
    if (theme === "light" || theme === "dark") return theme;
    return prefersDark?.matches ? "dark" : "light";
  }

  hostConnected(): void {
    languageObserver ??= new MutationObserver(redrawAll);
    for (const root of [document, this.host.getRootNode()]) {
      languageObserver.observe(root, { attributeFilter: ["lang"], subtree: true });
    }
    prefersDark?.addEventListener("change", redrawAll);
    hosts.add(this.host);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
  }
}
