// <embed-pictures .album>: pictures, each with its files, alt text, link and Markdown.
import { mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { icon } from "../../elements/picture.js";
import { isLocal, markdownSnippet } from "../../export/snippets.js";
import { embedStrings } from "../../locales/embed.js";
import { describeError } from "../../locales/errors.js";
import { linkTo } from "../address.js";
import { download } from "../transfer.js";
import { SiteElement } from "../view.js";
import type { Album, Notice, Picture } from "./subject.js";

interface Shown extends Picture {
  url: string;
  /** Aborted once the picture is out of date. */
  signal: AbortSignal;
}

class EmbedPictures extends SiteElement {
  static override properties: PropertyDeclarations = {
    album: { hasChanged: (next: Album, last?: Album) => next.key !== last?.key },
    shown: { state: true },
    isWorking: { state: true },
    notice: { state: true },
  };

  album!: Album;

  private shown: Shown[] = [];
  private isWorking = true;
  private notice: Notice | undefined;
  private failure: unknown;
  private drawing: AbortController | undefined;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("album")) void this.draw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.drawing?.abort();
    this.show([]);
  }

  private show(pictures: Shown[]): void {
    for (const old of this.shown) if (!pictures.includes(old)) URL.revokeObjectURL(old.url);
    this.shown = pictures;
  }

  /** An old picture keeps its place until the new one takes it, so that the dialog does not jump at each edit. */
  private async draw(): Promise<void> {
    this.drawing?.abort();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    const fresh: Shown[] = [];
    const say = (notice: Notice | undefined): void => {
      this.notice = notice;
    };
    this.isWorking = true;
    this.failure = undefined;
    try {
      for await (const picture of this.album.draw(signal, say)) {
        signal.throwIfAborted();
        fresh.push({ ...picture, signal, url: URL.createObjectURL(Object.values(picture.files)[0] as Blob) });
        this.show([...fresh, ...this.shown.slice(fresh.length)]);
      }
    } catch (error) {
      if (!signal.aborted) this.failure = error;
    }
    if (signal.aborted) return;
    this.show(fresh);
    this.isWorking = false;
  }

  private renderPicture({ name, alt, link, files, url, signal }: Shown): TemplateResult {
    const text = embedStrings[this.language];
    const fileName = (extension: string | undefined): string => `knights-${name}.${extension}`;
    const address = isLocal(location) ? undefined : linkTo(link);
    const markdown = markdownSnippet(fileName(Object.keys(files)[0]), alt, address);
    const saves = Object.entries(files).map(
      ([extension, blob]) =>
        html`<button type="button" @click=${() => download(fileName(extension), blob)}>${icon(mdiDownload)}${text.save(extension.toUpperCase())}</button>`,
    );
    return html`<section aria-label=${text.pictures[name]} ?inert=${signal.aborted}>
      <img src=${url} alt=${alt} />
      <div>
        <h3>${text.pictures[name]}</h3>
        <textarea readonly rows="2" aria-label="Markdown" .value=${markdown}></textarea>
        <div class="row">
          ${saves}
          <copy-button .label=${text.copyMarkdown} .text=${() => markdown}></copy-button>
          <copy-button .label=${text.copyAlt} .text=${() => alt}></copy-button>
          ${address ? html`<copy-button .label=${text.copyLink} .text=${() => address}></copy-button>` : nothing}
        </div>
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { notice, shown } = this;
    const text = embedStrings[this.language];
    return html`
      <p class=${notice ? "note" : "spoken"} role="status">${notice && text.notices[notice]}</p>
      ${shown.map((picture) => this.renderPicture(picture))}
      ${this.isWorking && !notice && !shown.some(({ signal }) => signal.aborted) ? html`<p class="muted">${text.working}</p>` : nothing}
      ${this.failure ? html`<p class="error" role="alert">${describeError(this.failure, this.language)}</p>` : nothing}`;
  }
}

customElements.define("embed-pictures", EmbedPictures);
