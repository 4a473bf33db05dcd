// The page's address and history. A link is passed once to the view that it names. After that the view writes the address.
import { type Fields, readFragment, writeFragment } from "../game/fragment.js";
import { type FieldError, GAME_FIELDS, misnamedBoards } from "../game/link.js";

const VIEW_NAMES = ["play", "judge", "search", "embed"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** A state of one view that Back can return to. Its fields start as a link's, and are then updated by the view. */
export interface Route {
  readonly id: number;
  fields: Fields;
}

const RETRY_MILLISECONDS = 1000;

const navigations = new EventTarget();
/** The routes of this page load, by id. They are newer than the URLs of the history entries that lead to them. */
const visited = new Map<number, Route>();
/** Each view's current route. It is saved in the history entry, so that the tabs survive a reload. */
const routes: Partial<Record<ViewName, Route>> = { ...history.state?.routes };
/** The history entry that the browser is on. */
let entry = readEntry();
let shown: Route;
let shownFields: Fields;
let lang: string | undefined;
let closeDialog: (() => void) | undefined;
let retryTimer: number | undefined;

/** `id` is the route's. A dialog adds a second entry for the route, so that Back closes it. */
function readEntry(): { id: number; isDialog: boolean } {
  return { id: history.state?.id ?? Math.random(), isDialog: history.state?.isDialog ?? false };
}

function viewOf({ view }: Fields): ViewName {
  return VIEW_NAMES.find((name) => name === view) ?? "play";
}

/** Rewrites the browser's entry if it belongs to the route shown, and otherwise adds one. */
function writeEntry(fragment: string): void {
  clearTimeout(retryTimer);
  const isSameRoute = shown.id === entry.id;
  const state = { id: shown.id, isDialog: isSameRoute && (entry.isDialog || closeDialog !== undefined), routes };
  // A dialog's entry is reused for the next entry, so there is at most one.
  const method = !entry.isDialog && (!isSameRoute || state.isDialog) ? "pushState" : "replaceState";
  const isWritten = (): boolean =>
    location.hash === fragment && JSON.stringify(history.state) === JSON.stringify(state);
  try {
    if (!isWritten()) history[method](state, "", location.href.replace(/#.*|$/, fragment));
  } catch {
    // Browsers rate-limit history calls: Safari and Firefox throw, Chromium ignores them. Either way, try again below.
  }
  if (isWritten()) entry = state;
  else if (location.protocol !== "about:") retryTimer = window.setTimeout(writeEntry, RETRY_MILLISECONDS, fragment);
}

/** Makes `route` the one shown, and writes it to the address. `typed` is a link's own text, which is left as it is. */
function show(route: Route, typed?: string): void {
  if (route !== shown) closeDialog?.();
  shown = route;
  shownFields = { ...route.fields, lang };
  routes[shownView()] = route;
  visited.set(route.id, route);
  writeEntry(typed ?? writeFragment(shownFields).replace(/^#$/, ""));
}

function readLocation(isRevisit: boolean): void {
  const fields = readFragment(location.hash);
  // Back and Forward keep the language that the reader chose.
  lang = (isRevisit && lang) || fields.lang;
  show(visited.get(entry.id) ?? { id: entry.id, fields }, isRevisit ? undefined : location.hash);
  navigations.dispatchEvent(new Event("navigate"));
}

addEventListener("popstate", () => {
  const left = entry;
  entry = readEntry();
  const leftClosedDialog = left.id === entry.id && left.isDialog && !closeDialog;
  closeDialog?.();
  readLocation(history.state !== null);
  // That Back changed nothing on screen, so it is repeated. Nothing waits for this call, which may be ignored.
  if (leftClosedDialog) history.back();
});
readLocation(false);

/** The fields of the view that is shown, and `lang`. */
export function address(): Fields {
  return shownFields;
}

export function shownView(): ViewName {
  return viewOf(shown.fields);
}

export function routeOf(view: ViewName): Route {
  routes[view] ??= { id: Math.random(), fields: { view } };
  return routes[view];
}

/** Replaces a view's fields. They reach the address only while that view is shown. */
export function writeRoute(view: ViewName, fields: Fields, isNewEntry: boolean): void {
  const route = isNewEntry ? { id: Math.random(), fields } : routeOf(view);
  route.fields = { ...fields, view: view === "play" ? undefined : view };
  routes[view] = route;
  show(view === shownView() ? route : shown);
}

export function setLanguage(language: string): void {
  lang = language;
  show(shown);
}

/** Switches to a view as it was left, in a new history entry. */
export function showView(view: ViewName): void {
  show(routeOf(view));
  scrollTo({ top: 0 });
  navigations.dispatchEvent(new Event("navigate"));
}

/** Acts like following a link: the view that `fields` names is shown, and opens them. */
export function navigate(fields: Fields): void {
  lang = fields.lang ?? lang;
  routes[viewOf(fields)] = { id: Math.random(), fields };
  showView(viewOf(fields));
}

/** Calls `listener` on a switch of view, a link, Back and Forward, until `signal` is aborted. */
export function onNavigate(listener: () => void, signal?: AbortSignal): void {
  navigations.addEventListener("navigate", listener, signal && { signal });
}

/** Handles a plain click on a link with `open`. A click that opens a new tab or window is left to the browser. */
export function followLink(event: MouseEvent, open: () => void): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  open();
}

/** While a dialog is open, Back calls its `close` and stays on the page. Going to another route calls it too. */
export function setOpenDialog(close: (() => void) | undefined): void {
  closeDialog = close;
  if (close) show(shown);
}

/** An error for each board that a link gives under an unknown name, or in the query string. */
export function misnamedInLink(fields: Fields): FieldError[] {
  const query = [...new URLSearchParams(location.search)].map(([name, value]) => [`?${name}`, value]);
  return misnamedBoards({ ...Object.fromEntries(query), ...fields }, GAME_FIELDS);
}

/** The absolute URL of a state of this site, without the page's query string. */
export function linkTo(state: Fields): string {
  return location.href.replace(/[?#].*|$/, writeFragment(state));
}
