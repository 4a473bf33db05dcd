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
  // The language is the reader's choice, and no part of what Back goes back to.
  if (isRevisit && lang && lang !== fields.lang) updateAddress({ lang });
  notify();
});

export function address(): Fields {
  return fields;
}

/** Records a view's own change, with no step for Back. A field set to undefined is removed. */
export function updateAddress(change: Fields, tabState?: TabState): void {
  fields = { ...fields, ...change };
  entries.replace(writeFragment(fields), tabState);
}

/** Records a view's own change as a step for Back, in place of all the fields. The language carries over. */
export function pushAddress(next: Fields): void {
  fields = { ...next, lang: next.lang ?? fields.lang };
  entries.push(writeFragment(fields));
}

/** Goes to a new state, as a link would: a step for Back, at the top of the page, and the views follow. */
export function navigate(next: Fields): void {
  pushAddress(next);
  scrollTo({ top: 0 });
  notify();
}

/** Calls `listener` when the address changes other than by a view's own record, until the returned function is called. */
export function onNavigate(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Makes Back call `close` and stay on the page, until the returned function is called. */
export function interceptBack(close: () => void): () => void {
  return entries.interceptBack(close);
}

/** What this tab knows and its links do not. It survives a reload. */
export function tabState(): TabState {
  return entries.tabState;
}

/** The whole link to a state of this site. */
export function linkTo(state: Fields): string {
  return location.href.replace(/#.*|$/, writeFragment(state));
}
