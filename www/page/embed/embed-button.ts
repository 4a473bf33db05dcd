// <embed-button .element>: opens the Embed dialog for a <knights-puzzle> or a <knights-search>.
import { mdiCodeTags, mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { icon } from "../../elements/picture.js";
import { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import type { KnightsSearch } from "../../elements/search/knights-search.js";
import { iframeSnippet, inlineSnippet, isLocal, scriptSnippet } from "../../export/snippets.js";
import type { Fields } from "../../game/fragment.js";
import { embedStrings } from "../../locales/embed.js";
import { linkTo } from "../address.js";
import { DialogElement } from "../dialog.js";
import { readSiteFile, siteFileAddress } from "../files.js";
import { download } from "../transfer.js";
import { renderChoices } from "./choice-controls.js";
import { type Choice, type Choices, grantAll, type Option, SHARED_OFFERS, WAYS } from "./choices.js";
import "./embed.css";
import "./embed-pictures.js";
import { puzzleSubject } from "./puzzle-subject.js";
import { searchSubject } from "./search-subject.js";
import type { Subject } from "./subject.js";
import { wishedWay, wishesFor, wishFor, wishWay } from "./wishes.js";

/** The theme and the language as attributes. Those that hold with no attribute are left out. */
function lookOf({ theme, lang }: Choices): Fields {
  return { theme: theme === "auto" ? undefined : theme, lang: lang === "en" || lang === "zh" ? lang : undefined };
}

class EmbedButton extends DialogElement {
  static override properties: PropertyDeclarations = { script: { state: true } };

  element: () => KnightsPuzzle | KnightsSearch | undefined = () => undefined;

  private subject: Subject | undefined;
  /** The element's script: undefined while it loads, null if it could not be. */
  private script: string | null | undefined;

  private async open(): Promise<void> {
    const element = this.element();
    if (!element) return;
    this.subject = element instanceof KnightsPuzzle ? puzzleSubject(element) : searchSubject(element);
    this.isOpen = true;
    this.script ??= await readSiteFile(`${this.subject.tag}.js`).catch(() => null);
  }

  private snippet(subject: Subject, chosen: Choices): string {
    const { tag } = subject;
    const attributes = { ...subject.attributes(chosen), ...lookOf(chosen) };
    switch (wishedWay()) {
      case "script":
        return scriptSnippet(siteFileAddress(`${tag}.js`), tag, attributes);
      case "inline":
        return this.script ? inlineSnippet(this.script, tag, attributes) : "";
      case "iframe": {
        const link = linkTo({ ...attributes, ...subject.embedFields, view: "embed" });
        const { frameTitle } = embedStrings[chosen.lang === "en" || chosen.lang === "zh" ? chosen.lang : this.language];
        return iframeSnippet(link, frameTitle, subject.frameHeight(chosen));
      }
      default:
        return linkTo({ ...attributes, ...subject.siteFields });
    }
  }

  private renderSnippet(subject: Subject, chosen: Choices): TemplateResult {
    const way = wishedWay();
    const text = embedStrings[this.language];
    const file = `${subject.tag}.js`;
    const snippet = this.snippet(subject, chosen);
    const script = way === "script" || way === "inline" ? this.script : undefined;
    return html`<div class="embed-output">
      <textarea readonly rows=${way === "inline" ? 2 : 7} wrap=${way === "inline" ? "off" : "soft"} aria-label=${text.snippet} placeholder=${text.working} .value=${snippet}></textarea>
      <div class="row">
        ${snippet ? html`<copy-button .label=${way === "link" ? text.copyLink : text.copySnippet} .text=${() => snippet}></copy-button>` : nothing}
        ${script ? html`<button type="button" @click=${() => download(file, new Blob([script], { type: "text/javascript" }))}>${icon(mdiDownload)}${text.downloadScript}</button>` : nothing}
      </div>
      ${way !== "inline" && isLocal(location) ? html`<p class="note">${way === "script" ? text.local : text.localLink}</p>` : nothing}
      ${script === null ? html`<p class="error" role="alert">${text.missingFile(file)}</p>` : nothing}
    </div>`;
  }

  private renderPictures(subject: Subject, chosen: Choices): TemplateResult {
    const albums = subject.albums(chosen, this.language);
    return html`<div class="embed-output">
      ${albums.map((album) => html`<embed-pictures .album=${album}></embed-pictures>`)}
      <p class="muted">${embedStrings[this.language].picturesHelp}</p>
    </div>`;
  }

  private renderPreview(subject: Subject, chosen: Choices): unknown {
    const text = embedStrings[this.language];
    const preview = subject.preview(chosen, lookOf({ theme: "page", ...chosen }), () => this.requestUpdate());
    return html`<section class="embed-preview" aria-label=${text.preview}><h3>${text.preview}</h3>${preview}</section>`;
  }

  private renderContent(subject: Subject): TemplateResult {
    const way = wishedWay();
    const text = embedStrings[this.language];
    const wishes = wishesFor(subject.tag);
    const offer = { ...subject.offer(way, wishes), ...SHARED_OFFERS[way] };
    const chosen = grantAll(offer, wishes);
    const wish = (name: Choice, option: Option): void => {
      wishFor(subject.tag, name, option);
      this.requestUpdate();
    };
    const ways = WAYS.map((one) => {
      const choose = (): void => {
        wishWay(one);
        this.requestUpdate();
      };
      return html`<button type="button" aria-pressed=${one === way} @click=${choose}>${text.ways[one]}</button>`;
    });
    // The lab's pictures are of the lab itself, and a second search would only slow it.
    const hasPreview = way !== "pictures" || subject.tag === "knights-puzzle";
    return html`<div class="embed" data-way=${way}>
      <div class="row embed-ways" role="group" aria-label=${text.waysLabel}>${ways}</div>
      <div class="embed-form"><p>${text.wayHelp[way]}</p>${renderChoices(offer, chosen, wish, this.language)}</div>
      ${way === "pictures" ? nothing : this.renderSnippet(subject, chosen)}
      ${hasPreview ? this.renderPreview(subject, chosen) : nothing}
      ${way === "pictures" ? this.renderPictures(subject, chosen) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { subject } = this;
    const title = embedStrings[this.language].embed;
    return html`<button type="button" aria-haspopup="dialog" @click=${this.open}>${icon(mdiCodeTags)}${title}</button>
      ${subject ? this.renderDialog(title, () => this.renderContent(subject)) : nothing}`;
  }
}

customElements.define("embed-button", EmbedButton);
