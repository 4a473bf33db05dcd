// Chooses the addresses, the height and the fallback of the snippet for each embedding method.
import { type Fallback, iframeSnippet, inlineSnippet, isLocal, scriptSnippet } from "../../export/snippets.js";
import type { Fields } from "../../game/fragment.js";
import { embedStrings } from "../../locales/embed.js";
import { type Language, languageOf } from "../../locales/language.js";
import { linkTo } from "../address.js";
import { siteFileAddress } from "../files.js";
import type { EmbedMethod } from "./choices.js";
import type { EmbedSource } from "./embed-source.js";

/** Readers cannot reach a local address, so there the script is to be saved beside the author's page. */
export function scriptAddress({ tag }: EmbedSource): string {
  return isLocal(location) ? `${tag}.js` : siteFileAddress(`${tag}.js`);
}

/** `script` is the text of the element's script. Until it has loaded, the inline snippet is empty. */
export function snippetFor(
  method: EmbedMethod,
  source: EmbedSource,
  description: Fields,
  script: string | null | undefined,
  language: Language,
): string {
  const { tag } = source;
  const lab = tag === "knights-search" ? "search" : undefined;
  if (method === "link") return linkTo({ ...description, view: lab });

  const text = embedStrings[languageOf(description.lang ?? language)];
  const theme = description.theme === "page" ? undefined : description.theme;
  const alone = linkTo({ ...description, theme, element: lab, view: "embed" });
  const fallback: Fallback = { ...text.fallback, href: isLocal(location) ? undefined : alone };
  if (method === "iframe") return iframeSnippet(alone, source.frameHeight(description), description, fallback);
  if (method === "script") return scriptSnippet(scriptAddress(source), tag, description, fallback);
  return script ? inlineSnippet(script, tag, description, fallback) : "";
}
