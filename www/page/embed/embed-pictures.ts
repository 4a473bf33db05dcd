// <embed-pictures .pictureSet>: shows each picture with buttons to save it and to copy its alt text, link and Markdown.
import { mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { copyButton } from "../../elements/copy-button.js";
import { icon } from "../../elements/picture.js";
import { isLocal, markdownSnippet } from "../../export/snippets.js";
import { embedStrings } from "../../locales/embed.js";
import { describeError } from "../../locales/errors.js";
import { linkTo } from "../address.js";
import { download } from "../transfer.js";
import { SiteElement } from "../view.js";
import type { Notice, Picture, PictureSet } from "./embed-source.js";

interface DisplayedPicture extends Picture {
  url: string;
  /** The file name without its extension. */
  stem: string;
  /** Aborted once the picture is out of date. */
  signal: AbortSignal;
}

/** A short FNV-1a hash of a file, so that the different pictures of one post have different names. */
async function shortHash(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const hash = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (hash >>> 0).toString(36);
}

class EmbedPictures extends SiteElement {
  static override properties: PropertyDeclarations = {
    pictureSet: { hasChanged: (next: PictureSet, last?: PictureSet) => next.key !== last?.key },
    displayed: { state: true },
    isWorking: { state: true },
    notice: { state: true },
  };

  pictureSet!: PictureSet;

  private displayed: DisplayedPicture[] = [];
  private isWorking = true;
  private notice: Notice | undefined;
  private failure: unknown;
  private abortController: AbortController | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("pictureSet")) void this.draw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.abortController?.abort();
    this.display([]);
  }

  private display(pictures: DisplayedPicture[]): void {
    for (const old of this.displayed) if (!pictures.includes(old)) URL.revokeObjectURL(old.url);
    this.displayed = pictures;
  }

  /** Each old picture stays until its replacement is ready, so that the dialog's layout does not jump on each edit. */
  private async draw(): Promise<void> {
    this.abortController?.abort();
    this.abortController = new AbortController();
    const { signal } = this.abortController;
    const drawn: DisplayedPicture[] = [];
    const setNotice = (notice: Notice | undefined): void => {
      if (!signal.aborted) this.notice = notice;
    };
    this.isWorking = true;
    this.notice = undefined;
    this.failure = undefined;
    try {
      for await (const picture of this.pictureSet.draw(signal, setNotice)) {
        const file = Object.values(picture.files)[0] as Blob;
        const stem = `knights-${picture.name}-${await shortHash(file)}`;
        signal.throwIfAborted();
        drawn.push({ ...picture, signal, stem, url: URL.createObjectURL(file) });
        this.display([...drawn, ...this.displayed.slice(drawn.length)]);
      }
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    if (signal.aborted) return;
    this.display(drawn);
    this.isWorking = false;
  }

  private renderPicture({ name, alt, link, files, url, stem, signal }: DisplayedPicture): TemplateResult {
    const text = embedStrings[this.language];
    const fileName = (extension: string | undefined): string => `${stem}.${extension}`;
    const address = isLocal(location) ? undefined : linkTo(link);
    const markdown = markdownSnippet(fileName(Object.keys(files)[0]), alt, address);
    const saveButtons = Object.entries(files).map(
      ([extension, blob]) =>
        html`<button type="button" @click=${() => download(fileName(extension), blob)}>${icon(mdiDownload)}${text.save(extension.toUpperCase())}</button>`,
    );
    return html`<section class="card" aria-label=${text.pictures[name]} ?inert=${signal.aborted}>
      <img src=${url} alt=${alt} />
      <div>
        <h3>${text.pictures[name]}</h3>
        <textarea readonly rows="2" aria-label="Markdown" .value=${markdown}></textarea>
        <div class="row">
          ${saveButtons}
          ${copyButton(text.copyMarkdown, () => markdown, this.language)}
          ${copyButton(text.copyAlt, () => alt, this.language)}
          ${address ? copyButton(text.copyLink, () => address, this.language) : nothing}
        </div>
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { notice, displayed } = this;
    const text = embedStrings[this.language];
    return html`
      <p class=${notice ? "note" : "visually-hidden"} role="status">${notice && text.notices[notice]}</p>
      ${displayed.map((picture) => this.renderPicture(picture))}
      ${this.isWorking && !notice && !displayed.some(({ signal }) => signal.aborted) ? html`<p class="muted">${text.working}</p>` : nothing}
      ${this.failure ? html`<p class="error" role="alert">${text.pictureFailed} ${describeError(this.failure, this.language)}</p>` : nothing}`;
  }
}

customElements.define("embed-pictures", EmbedPictures);
