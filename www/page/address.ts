// The page's address, which holds all the state worth sharing.
import { type Fields, readFragment, writeFragment } from "../game/fragment.js";
import { BrowserHistory, type TabState } from "./browser-history.js";

const listeners = new Set<() => void>();
let fields = readFragment(location.hash);

function notify(): void {
  for (const listener of listeners) listener();
}

const entries = new BrowserHistory((isRevisit) => {
  const { lang } = fields;
  fields = readFragment(location.hash);
  // Back and Forward keep the language that the reader chose.
  if (isRevisit && lang && lang !== fields.lang) updateAddress({ lang });
  notify();
});

export function address(): Fields {
  return fields;
}

/** Changes some fields without adding a history entry or notifying the views. A field set to undefined is removed. */
export function updateAddress(change: Fields, tabState?: TabState): void {
  fields = { ...fields, ...change };
  entries.replace(writeFragment(fields), tabState);
}

/** Replaces all the fields but `lang` in a new history entry, without notifying the views. */
export function pushAddress(next: Fields): void {
  fields = { ...next, lang: next.lang ?? fields.lang };
  entries.push(writeFragment(fields));
}

/** Acts like following a link: adds a history entry, scrolls to the top and notifies the views. */
export function navigate(next: Fields): void {
  pushAddress(next);
  scrollTo({ top: 0 });
  notify();
}

/** Calls `listener` on `navigate`, Back, Forward and followed links, until `signal` is aborted. */
export function onNavigate(listener: () => void, signal?: AbortSignal): void {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** Handles a plain click on a link with `open`. A click that opens a new tab or window is left to the browser. */
export function followLink(event: MouseEvent, open: () => void): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  open();
}

/** Makes Back call `close` and stay on the page, until the returned function is called. */
export function interceptBack(close: () => void): () => void {
  return entries.interceptBack(close);
}

/** State that is kept in the history entry, not in the link. It survives a reload. */
export function tabState(): TabState {
  return entries.tabState;
}

/** The absolute URL of a state of this site. */
export function linkTo(state: Fields): string {
  return location.href.replace(/#.*|$/, writeFragment(state));
}
