// The page's address, which holds all the state worth sharing.
import { type Fields, readFragment, writeFragment } from "../game/fragment.js";

const listeners = new Set<() => void>();
let fields = readFragment(location.hash);
let retry: number | undefined;

function write(method: "pushState" | "replaceState"): void {
  clearTimeout(retry);
  const fragment = writeFragment(fields);
  try {
    history[method](null, "", location.href.replace(/#.*|$/, fragment));
  } catch {
    // Browsers ration history calls: Safari and Firefox throw, Chromium ignores them. Either way, try again below.
  }
  if (location.hash !== fragment && location.protocol !== "about:") {
    retry = window.setTimeout(() => write("replaceState"), 1000);
  }
}

function notify(): void {
  for (const listener of listeners) listener();
}

addEventListener("hashchange", () => {
  clearTimeout(retry);
  fields = readFragment(location.hash);
  notify();
});

export function address(): Fields {
  return fields;
}

/** Records a view's own change, with no step for Back. A field set to undefined is removed. */
export function amendAddress(change: Fields): void {
  fields = { ...fields, ...change };
  write("replaceState");
}

/** Goes to a new state, as a link would: a step for Back, and the views follow. The language carries over. */
export function navigate(next: Fields): void {
  fields = { ...next, lang: next.lang ?? fields.lang };
  write("pushState");
  notify();
}

/** Calls `listener` when the address changes other than by `amendAddress`, until the returned function is called. */
export function onNavigate(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The whole link to a state of this site. */
export function linkTo(state: Fields): string {
  return location.href.replace(/#.*|$/, writeFragment(state));
}
