// The Embed dialog's settings. A `Choice` is one setting, such as the theme, and an `Option` is one of its values.
import type { embedStrings } from "../../locales/embed.js";

type Text = (typeof embedStrings)["en"];
export type EmbedMethod = keyof Text["methods"];
export type Option = keyof Text["options"];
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

/** Returns `preferred` if it is one of `options`, or else the default. The saved preference is not changed. */
export function resolveChoice(options: Option[], preferred: Option | undefined): Option | undefined {
  return options.find((option) => option === preferred) ?? options[0];
}

export function resolveChoices(available: AvailableOptions, preferences: Choices): Choices {
  const names = Object.keys(available) as Choice[];
  return Object.fromEntries(names.map((name) => [name, resolveChoice(available[name] ?? [], preferences[name])]));
}
