// <embed-pictures .draw .link>: the dialog's pictures, each with its files, alt text and Markdown.
import { mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { icon } from "../../elements/picture.js";
import { markdownSnippet } from "../../export/snippets.js";
import { embedStrings } from "../../locales/embed.js";
import { describeError } from "../../locales/errors.js";
import { download } from "../transfer.js";
import { SitePart } from "../view.js";
import type { Picture } from "./subject.js";

class EmbedPictures extends SitePart {
  static override properties: PropertyDeclarations = { shown: { state: true }, isWorking: { state: true } };

  /** Asked once, when the element is put in the document. */
  draw: ((signal: AbortSignal) => AsyncIterable<Picture>) | undefined;
  /** Where the Markdown links back to, if anywhere. */
  link: string | undefined;

  private shown: (Picture & { url: string })[] = [];
  private isWorking = true;
  private failure: unknown;
  private readonly removed = new AbortController();

  protected override async firstUpdated(): Promise<void> {
    const { signal } = this.removed;
    try {
      for await (const picture of this.draw?.(signal) ?? []) {
        signal.throwIfAborted();
        this.shown = [...this.shown, { ...picture, url: URL.createObjectURL(Object.values(picture.files)[0] as Blob) }];
      }
    } catch (error) {
      this.failure = error;
    }
    this.isWorking = false;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.removed.abort();
    for (const { url } of this.shown) URL.revokeObjectURL(url);
  }

  private renderPicture({ name, alt, files, url }: Picture & { url: string }): TemplateResult {
    const text = embedStrings[this.language];
    const fileName = (extension: string | undefined): string => `knights-${name}.${extension}`;
    const markdown = markdownSnippet(fileName(Object.keys(files)[0]), alt, this.link);
    const saves = Object.entries(files).map(
      ([extension, blob]) =>
        html`<button type="button" @click=${() => download(fileName(extension), blob)}>${icon(mdiDownload)}${text.save(extension.toUpperCase())}</button>`,
    );
    return html`<section aria-label=${text.pictures[name]}>
      <img src=${url} alt=${alt} />
      <div>
        <h3>${text.pictures[name]}</h3>
        <textarea readonly rows="2" aria-label="Markdown" .value=${markdown}></textarea>
        <div class="row">
          ${saves}
          <copy-button .label=${text.copyMarkdown} .text=${() => markdown}></copy-button>
          <copy-button .label=${text.copyAlt} .text=${() => alt}></copy-button>
        </div>
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const text = embedStrings[this.language];
    const isOfLab = !this.shown.some(({ name }) => name === "position");
    return html`
      ${this.shown.map((picture) => this.renderPicture(picture))}
      <p class="muted" role="status">${this.isWorking ? text.working : isOfLab ? text.labPictures : ""}</p>
      ${this.failure ? html`<p class="error" role="alert">${describeError(this.failure, this.language)}</p>` : nothing}`;
  }
}

customElements.define("embed-pictures", EmbedPictures);
