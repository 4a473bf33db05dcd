// What the Embed dialog needs to know about the element that it embeds.
import type { Fields } from "../../game/fragment.js";
import type { embedStrings } from "../../locales/embed.js";
import type { Language } from "../../locales/language.js";
import type { AvailableOptions, Choices, EmbedMethod } from "./choices.js";

type Text = (typeof embedStrings)["en"];

export type Notice = keyof Text["notices"];

export interface Picture {
  name: keyof Text["pictures"];
  alt: string;
  /** The fields of a link that opens the pictured state on the site. */
  link: Fields;
  /** The picture's files, keyed by extension. The Markdown snippet refers to the first. */
  files: Record<string, Blob>;
}

/** Pictures that are drawn together. */
export interface PictureSet {
  /** Identifies the inputs. The pictures are redrawn when it changes. */
  key: string;
  /** `setNotice` shows the author why there is no picture, or why it is incomplete. */
  draw(signal: AbortSignal, setNotice: (notice: Notice | undefined) => void): AsyncIterable<Picture>;
}

export interface EmbedSource {
  tag: "knights-puzzle" | "knights-search";
  /** The choices that are specific to this element. */
  availableOptions(method: EmbedMethod, preferences: Choices): AvailableOptions;
  attributes(chosen: Choices): Fields;
  /** Link fields added to the attributes: `siteFields` for a link to the site, `embedFields` for an iframe's URL. */
  siteFields: Fields;
  embedFields: Fields;
  frameHeight(chosen: Choices): number;
  /** Renders the preview. `appearance` has the theme and language; `onEdit` is called when the author edits it. */
  preview(chosen: Choices, appearance: Fields, onEdit: () => void): unknown;
  pictureSets(chosen: Choices, language: Language): PictureSet[];
}
