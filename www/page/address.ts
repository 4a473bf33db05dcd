// The page's address. A link is passed once to the view that it names. After that the view writes the address.
import { type Fields, readFragment, writeFragment } from "../game/fragment.js";
import { type FieldError, GAME_FIELDS, misnamedBoards } from "../game/link.js";
import { BrowserHistory } from "./browser-history.js";

const VIEW_NAMES = ["play", "judge", "search", "embed"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** A state of one view that Back can return to. Its fields start as a link's, and are then updated by the view. */
export interface Route {
  readonly id: number;
  fields: Fields;
}

const listeners = new Set<() => void>();
const entries = new BrowserHistory(readLocation);
/** The routes of this page load, by id. They are newer than the URLs of the history entries that lead to them. */
const visited = new Map<number, Route>();
/** Each view's current route. It is saved in the history entry, so that the tabs survive a reload. */
const routes: Partial<Record<ViewName, Route>> = { ...history.state?.data };
let shown: Route;
let shownFields: Fields;
let lang: string | undefined;

function viewOf({ view }: Fields): ViewName {
  return VIEW_NAMES.find((name) => name === view) ?? "play";
}

/** Makes `route` the one shown, and writes it to the address. `typed` is a link's own text, which is left as it is. */
function show(route: Route, typed?: string): void {
  shown = route;
  shownFields = { ...route.fields, lang };
  routes[shownView()] = route;
  visited.set(route.id, route);
  entries.set({ id: route.id, fragment: typed ?? writeFragment(shownFields).replace(/^#$/, ""), data: routes });
}

function notify(): void {
  for (const listener of listeners) listener();
}

function readLocation(isRevisit: boolean): void {
  const fields = readFragment(location.hash);
  // Back and Forward keep the language that the reader chose.
  lang = (isRevisit && lang) || fields.lang;
  show(visited.get(entries.id) ?? { id: entries.id, fields }, isRevisit ? undefined : location.hash);
  notify();
}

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
  notify();
}

/** Acts like following a link: the view that `fields` names is shown, and opens them. */
export function navigate(fields: Fields): void {
  lang = fields.lang ?? lang;
  routes[viewOf(fields)] = { id: Math.random(), fields };
  showView(viewOf(fields));
}

/** Calls `listener` on a switch of view, a link, Back and Forward, until `signal` is aborted. */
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

/** An error for each board that a link gives under an unknown name, or in the query string. */
export function misnamedInLink(fields: Fields): FieldError[] {
  const query = [...new URLSearchParams(location.search)].map(([name, value]) => [`?${name}`, value]);
  return misnamedBoards({ ...Object.fromEntries(query), ...fields }, GAME_FIELDS);
}

/** The absolute URL of a state of this site, without the page's query string. */
export function linkTo(state: Fields): string {
  return location.href.replace(/[?#].*|$/, writeFragment(state));
}
