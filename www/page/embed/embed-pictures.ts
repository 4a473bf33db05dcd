// <embed-pictures .draw .inputs>: shows each picture with buttons to save it and to copy its alt text, link and Markdown.
import { mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { button } from "../../elements/button.js";
import { copyButton } from "../../elements/copy-button.js";
import { icon } from "../../elements/picture.js";
import { isLocal, markdownSnippet } from "../../export/snippets.js";
import { embedStrings } from "../../locales/embed.js";
import { describeError } from "../../locales/errors.js";
import type { Language } from "../../locales/language.js";
import { linkTo } from "../address.js";
import { download } from "../transfer.js";
import { SiteElement } from "../view.js";
import type { Notice, Picture } from "./embed-source.js";

/** A short FNV-1a hash of a file, so that the different pictures of one post have different names. */
async function shortHash(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

async function renderCard(picture: Picture, language: Language, signal: AbortSignal): Promise<TemplateResult> {
  const { name, alt, link, files } = picture;
  const text = embedStrings[language];
  const [format, file] = Object.entries(files)[0] as [string, Blob];
  const stem = `knights-${name}-${await shortHash(file)}`;
  signal.throwIfAborted();
  const url = URL.createObjectURL(file);
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  const address = isLocal(location) ? undefined : linkTo(link);
  const markdown = markdownSnippet(`${stem}.${format}`, alt, address);
  const saveButtons = Object.entries(files).map(([extension, blob]) =>
    button([icon(mdiDownload), text.save(extension.toUpperCase())], () => download(`${stem}.${extension}`, blob)),
  );
  return html`<section class="card stack" aria-label=${text.pictures[name]}>
    <img src=${url} alt=${alt} />
    <h3>${text.pictures[name]}</h3>
    <textarea readonly rows="2" aria-label="Markdown" .value=${markdown}></textarea>
    <div class="row">
      ${saveButtons}
      ${copyButton(text.copyMarkdown, () => markdown, language)}
      ${copyButton(text.copyAlt, () => alt, language)}
      ${address ? copyButton(text.copyLink, () => address, language) : nothing}
    </div>
  </section>`;
}

class EmbedPictures extends SiteElement {
  static override properties: PropertyDeclarations = { inputs: {}, cards: { state: true }, status: { state: true } };

  draw!: (signal: AbortSignal) => AsyncIterable<Picture | Notice>;
  /** Identifies what `draw` draws. The pictures are redrawn when it changes. */
  inputs = "";

  private cards: TemplateResult[] = [];
  private status = "";
  private drawing: AbortController | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("inputs")) void this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.drawing?.abort();
  }

  /** The old pictures stay, inert, until the first new one is ready, so that they do not flicker on each edit. */
  private async redraw(): Promise<void> {
    this.drawing?.abort();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    const { working, notices } = embedStrings[this.language];
    const cards: TemplateResult[] = [];
    this.inert = this.cards.length > 0;
    this.status = working;
    try {
      for await (const item of this.draw(signal)) {
        if (typeof item !== "string") cards.push(await renderCard(item, this.language, signal));
        if (signal.aborted) return;
        this.status = typeof item === "string" ? notices[item] : working;
        this.cards = [...cards];
        this.inert = false;
      }
      if (!signal.aborted && this.status === working) this.status = "";
    } catch (error) {
      if (signal.aborted) return;
      this.status = describeError(error, this.language);
      this.cards = cards;
      this.inert = false;
    }
  }

  protected override render(): TemplateResult {
    return html`${this.cards}<p class=${this.status ? "note" : "visually-hidden"} role="status">${this.status}</p>`;
  }
}

customElements.define("embed-pictures", EmbedPictures);
