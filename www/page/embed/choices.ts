// The Embed dialog's settings. A `Choice` is one setting, such as the theme, and an `Option` is one of its values.
// They are kept in browser storage, so that the boards in one post look alike.
import type { embedStrings } from "../../locales/embed.js";
import { store, stored } from "../storage.js";

type Text = (typeof embedStrings)["en"];
export type EmbedMethod = keyof Text["methods"];
export type Option = keyof Text["options"] | "no" | "yes";
export type Choice = keyof Text["choices"];
export type Choices = Partial<Record<Choice, Option>>;
/** The options for each choice that applies. The first option is the default. */
export type AvailableOptions = Partial<Record<Choice, Option[]>>;

const TAG_OPTIONS: AvailableOptions = { theme: ["page", "auto", "light", "dark"], lang: ["page", "en", "zh"] };

/** The choices that both elements have. A tag can inherit from its page, but an iframe cannot, so it has no "page". */
export const SHARED_OPTIONS: Record<EmbedMethod, AvailableOptions> = {
  script: TAG_OPTIONS,
  inline: TAG_OPTIONS,
  iframe: { theme: ["auto", "light", "dark"], lang: ["auto", "en", "zh"] },
  link: { lang: ["auto", "en", "zh"] },
  pictures: {},
};

export const EMBED_METHODS = Object.keys(SHARED_OPTIONS) as EmbedMethod[];

/** Which position to embed depends on the current game, so the `from` choice is kept in memory only. */
let from: string | undefined;

/** The two elements have different modes, so each saves its mode under its own key. */
function storageKey(tag: string, name: Choice): string {
  return name === "mode" ? `embed-${tag}-mode` : `embed-${name}`;
}

/** The saved option if it is one of `options`, or else the default. */
export function chosenOption(tag: string, name: Choice, options: Option[]): Option | undefined {
  const saved = name === "from" ? from : stored(storageKey(tag, name));
  return options.find((option) => option === saved) ?? options[0];
}

export function saveOption(tag: string, name: Choice, option: Option): void {
  if (name === "from") from = option;
  else store(storageKey(tag, name), option);
}

export function chosenMethod(): EmbedMethod {
  return EMBED_METHODS.find((method) => method === stored("embed-way")) ?? "script";
}

export function saveMethod(method: EmbedMethod): void {
  store("embed-way", method);
}
