// Tracks the language that an element inherits from its page, and the reader's preferred colour scheme.
import type { ReactiveController, ReactiveElement } from "lit";
import { type Language, languageOf } from "../locales/language.js";

export const THEMES = ["auto", "light", "dark", "page"] as const;
export type Scheme = "light" | "dark";

// A page may have hundreds of elements, so they share one observer and one media query. Neither exists on a server.
const hosts = new Set<ReactiveElement>();
export const prefersDark = globalThis.matchMedia?.("(prefers-color-scheme: dark)");
let languageObserver: MutationObserver | undefined;

function updateAllHosts(): void {
  for (const host of hosts) host.requestUpdate();
}

/** The `lang` that an element inherits, across shadow roots, or else the browser's. */
function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const own = element.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return own ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : navigator.language);
}

/** Re-renders its host whenever the language or the colour scheme may have changed. */
export class PageContext implements ReactiveController {
  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  get language(): Language {
    return languageOf(inheritedLanguage(this.host));
  }

  /** Returns `theme` if it is "light" or "dark", or else the reader's preference. */
  scheme(theme: string | null | undefined): Scheme {
    if (theme === "light" || theme === "dark") return theme;
    return prefersDark?.matches ? "dark" : "light";
  }

  hostConnected(): void {
    languageObserver ??= new MutationObserver(updateAllHosts);
    for (const root of [document, this.host.getRootNode()]) {
      languageObserver.observe(root, { attributeFilter: ["lang"], subtree: true });
    }
    prefersDark?.addEventListener("change", updateAllHosts);
    hosts.add(this.host);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
  }
}
