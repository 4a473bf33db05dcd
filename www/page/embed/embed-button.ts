// <embed-button .element>: opens the Embed dialog for a <knights-puzzle> or a <knights-search>.
import { mdiCodeTags, mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { icon } from "../../elements/picture.js";
import { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import type { KnightsSearch } from "../../elements/search/knights-search.js";
import { iframeSnippet, inlineSnippet, isLocal, scriptSnippet } from "../../export/snippets.js";
import type { Fields } from "../../game/fragment.js";
import { embedStrings } from "../../locales/embed.js";
import { languageOf } from "../../locales/language.js";
import { linkTo } from "../address.js";
import { DialogElement } from "../dialog.js";
import { readSiteFile, siteFileAddress } from "../files.js";
import { download } from "../transfer.js";
import { renderChoices } from "./choice-controls.js";
import { type Choice, type Choices, EMBED_METHODS, type Option, resolveChoices, SHARED_OPTIONS } from "./choices.js";
import "./embed.css";
import "./embed-pictures.js";
import type { EmbedSource } from "./embed-source.js";
import { loadPreferences, preferredMethod, savePreference, savePreferredMethod } from "./preferences.js";
import { puzzleSource } from "./puzzle-source.js";
import { searchSource } from "./search-source.js";

/** The `theme` and `lang` attributes. Values that are the element's defaults are omitted. */
function appearanceAttributes({ theme, lang }: Choices): Fields {
  return { theme: theme === "auto" ? undefined : theme, lang: lang === "en" || lang === "zh" ? lang : undefined };
}

/** The height of a board's iframe, in a column of any width. */
function puzzleHeight({ mode }: Fields): number {
  return mode === "diagram" ? 380 : mode === "solution" ? 540 : 620;
}

/** The height of a lab's iframe in a column 680 pixels wide. The full lab gets enough height for any of its panes. */
function labHeight({ mode, check, compare }: Fields): number {
  const figure = check ? 740 : compare === undefined ? 540 : 420 + 50 * compare.split(",").length;
  return mode === "figure" ? figure : Math.max(820, figure + 150);
}

class EmbedButton extends DialogElement {
  static override properties: PropertyDeclarations = { script: { state: true } };

  element: () => KnightsPuzzle | KnightsSearch | undefined = () => undefined;

  private source: EmbedSource | undefined;
  /** The text of the element's script: undefined while it is loading, null if loading failed. */
  private script: string | null | undefined;

  private async open(): Promise<void> {
    const element = this.element();
    if (!element) return;
    this.source = element instanceof KnightsPuzzle ? puzzleSource(element) : searchSource(element);
    this.isOpen = true;
    this.script ??= await readSiteFile(`${this.source.tag}.js`).catch(() => null);
  }

  private snippet({ tag }: EmbedSource, description: Fields): string {
    const isLab = tag === "knights-search";
    switch (preferredMethod()) {
      case "script":
        return scriptSnippet(siteFileAddress(`${tag}.js`), tag, description);
      case "inline":
        return this.script ? inlineSnippet(this.script, tag, description) : "";
      case "iframe": {
        const link = linkTo({ ...description, element: isLab ? "search" : undefined, view: "embed" });
        const { frameTitle } = embedStrings[languageOf(description.lang ?? this.language)];
        return iframeSnippet(link, frameTitle, isLab ? labHeight(description) : puzzleHeight(description));
      }
      default:
        return linkTo({ ...description, view: isLab ? "search" : undefined });
    }
  }

  private renderSnippet(source: EmbedSource, description: Fields): TemplateResult {
    const method = preferredMethod();
    const text = embedStrings[this.language];
    const file = `${source.tag}.js`;
    const snippet = this.snippet(source, description);
    const script = method === "script" || method === "inline" ? this.script : undefined;
    return html`<div class="embed-output">
      <textarea readonly rows=${method === "inline" ? 2 : 7} wrap=${method === "inline" ? "off" : "soft"} aria-label=${text.snippet} placeholder=${text.working} .value=${snippet}></textarea>
      <div class="row">
        ${snippet ? html`<copy-button .label=${method === "link" ? text.copyLink : text.copySnippet} .text=${() => snippet}></copy-button>` : nothing}
        ${script ? html`<button type="button" @click=${() => download(file, new Blob([script], { type: "text/javascript" }))}>${icon(mdiDownload)}${text.downloadScript}</button>` : nothing}
      </div>
      ${method !== "inline" && isLocal(location) ? html`<p class="note">${method === "script" ? text.local : text.localLink}</p>` : nothing}
      ${script === null ? html`<p class="error" role="alert">${text.missingFile(file)}</p>` : nothing}
    </div>`;
  }

  private renderPictures(source: EmbedSource, description: Fields, chosen: Choices): TemplateResult {
    const pictureSets = source.pictureSets(description, chosen, this.language);
    const text = embedStrings[this.language];
    return html`<div class="embed-output">
      ${pictureSets.map((pictureSet) => html`<embed-pictures .pictureSet=${pictureSet}></embed-pictures>`)}
      <p class="muted">${text.picturesHelp} ${isLocal(location) ? text.noPictureLink : text.pictureLink}</p>
    </div>`;
  }

  private renderPreview(source: EmbedSource, description: Fields, chosen: Choices): unknown {
    const text = embedStrings[this.language];
    // A link and the pictures have no choice of theme.
    const theme = chosen.theme ? description.theme : "page";
    const preview = source.preview({ ...description, theme }, preferredMethod(), () => this.requestUpdate());
    if (!preview) return nothing;
    return html`<section class="embed-preview" aria-label=${text.preview}><h3>${text.preview}</h3>${preview}</section>`;
  }

  private renderContent(source: EmbedSource): TemplateResult {
    const method = preferredMethod();
    const text = embedStrings[this.language];
    const preferences = loadPreferences(source.tag);
    const available = { ...source.availableOptions(method, preferences), ...SHARED_OPTIONS[method] };
    const chosen = resolveChoices(available, preferences);
    const description = { ...source.describe(chosen), ...appearanceAttributes(chosen) };
    const onChange = (name: Choice, option: Option): void => {
      savePreference(source.tag, name, option);
      this.requestUpdate();
    };
    const methods = EMBED_METHODS.map((candidate) => {
      const choose = (): void => {
        savePreferredMethod(candidate);
        this.requestUpdate();
      };
      return html`<button type="button" aria-pressed=${candidate === method} @click=${choose}>${text.methods[candidate]}</button>`;
    });
    return html`<div class="embed" data-method=${method} data-tag=${source.tag}>
      <div class="row embed-methods" role="group" aria-label=${text.methodsLabel}>${methods}</div>
      <div class="embed-form"><p>${text.methodHelp[method]}</p>${renderChoices(available, chosen, onChange, this.language)}</div>
      ${method === "pictures" ? nothing : this.renderSnippet(source, description)}
      ${this.renderPreview(source, description, chosen)}
      ${method === "pictures" ? this.renderPictures(source, description, chosen) : nothing}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { source } = this;
    const title = embedStrings[this.language].embed;
    return html`<button type="button" aria-haspopup="dialog" @click=${this.open}>${icon(mdiCodeTags)}${title}</button>
      ${source ? this.renderDialog(title, () => this.renderContent(source)) : nothing}`;
  }
}

customElements.define("embed-button", EmbedButton);
