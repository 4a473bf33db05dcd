// The author's last choices in the Embed dialog, saved in browser storage so that the boards in one post look alike.
import { store, stored } from "../storage.js";
import { type Choice, type Choices, EMBED_METHODS, type EmbedMethod, type Option } from "./choices.js";

const PERSISTED: Choice[] = ["mode", "theme", "lang", "goal"];

/** Which position to embed depends on the current game, so this choice is kept in memory only. */
let from: Option | undefined;

/** The two elements have different modes, so each saves its mode under its own key. */
function storageKey(name: Choice, tag: string): string {
  return name === "mode" ? `embed-${tag}-mode` : `embed-${name}`;
}

export function preferredMethod(): EmbedMethod {
  return EMBED_METHODS.find((method) => method === stored("embed-way")) ?? "script";
}

export function savePreferredMethod(method: EmbedMethod): void {
  store("embed-way", method);
}

/** The saved values are not validated here: `resolveChoices` replaces invalid ones with the defaults. */
export function loadPreferences(tag: string): Choices {
  return { ...Object.fromEntries(PERSISTED.map((name) => [name, stored(storageKey(name, tag))])), from };
}

export function savePreference(tag: string, name: Choice, option: Option): void {
  if (PERSISTED.includes(name)) store(storageKey(name, tag), option);
  else from = option;
}
