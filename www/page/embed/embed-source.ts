// What the Embed dialog needs to know about the element that it embeds.
//
//   the page's element, the author's choices and edits → description → preview, snippet, pictures
//
// A description is the attributes of one element. The preview has them, and a snippet or a link spells them out.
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

export interface EmbedSource {
  tag: "knights-puzzle" | "knights-search";
  /** The choices that are specific to this element. */
  availableOptions(method: EmbedMethod): AvailableOptions;
  describe(chosen: Choices): Fields;
  /** The height to give an iframe. It need not be exact, since the element shrinks to fit. */
  frameHeight(description: Fields): number;
  /** Renders the preview, if `method` has one. It calls `onEdit` when the author has changed the description. */
  preview(description: Fields, method: EmbedMethod, onEdit: () => void): unknown;
  /** A notice tells the author why a picture is missing or incomplete. */
  pictures(
    description: Fields,
    chosen: Choices,
    language: Language,
    signal: AbortSignal,
  ): AsyncIterable<Picture | Notice>;
}
