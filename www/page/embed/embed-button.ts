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

  private snippet(source: EmbedSource, chosen: Choices): string {
    const { tag } = source;
    const attributes = { ...source.attributes(chosen), ...appearanceAttributes(chosen) };
    switch (preferredMethod()) {
      case "script":
        return scriptSnippet(siteFileAddress(`${tag}.js`), tag, attributes);
      case "inline":
        return this.script ? inlineSnippet(this.script, tag, attributes) : "";
      case "iframe": {
        const link = linkTo({ ...attributes, ...source.embedFields, view: "embed" });
        const { frameTitle } = embedStrings[chosen.lang === "en" || chosen.lang === "zh" ? chosen.lang : this.language];
        return iframeSnippet(link, frameTitle, source.frameHeight(chosen));
      }
      default:
        return linkTo({ ...attributes, ...source.siteFields });
    }
  }

  private renderSnippet(source: EmbedSource, chosen: Choices): TemplateResult {
    const method = preferredMethod();
    const text = embedStrings[this.language];
    const file = `${source.tag}.js`;
    const snippet = this.snippet(source, chosen);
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

  private renderPictures(source: EmbedSource, chosen: Choices): TemplateResult {
    const pictureSets = source.pictureSets(chosen, this.language);
    return html`<div class="embed-output">
      ${pictureSets.map((pictureSet) => html`<embed-pictures .pictureSet=${pictureSet}></embed-pictures>`)}
      <p class="muted">${embedStrings[this.language].picturesHelp}</p>
    </div>`;
  }

  private renderPreview(source: EmbedSource, chosen: Choices): unknown {
    const text = embedStrings[this.language];
    const appearance = appearanceAttributes({ theme: "page", ...chosen });
    const preview = source.preview(chosen, appearance, () => this.requestUpdate());
    return html`<section class="embed-preview" aria-label=${text.preview}><h3>${text.preview}</h3>${preview}</section>`;
  }

  private renderContent(source: EmbedSource): TemplateResult {
    const method = preferredMethod();
    const text = embedStrings[this.language];
    const preferences = loadPreferences(source.tag);
    const available = { ...source.availableOptions(method, preferences), ...SHARED_OPTIONS[method] };
    const chosen = resolveChoices(available, preferences);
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
    // The lab's pictures are copied from the lab on the page. A preview would run a second search and slow it down.
    const hasPreview = method !== "pictures" || source.tag === "knights-puzzle";
    return html`<div class="embed" data-method=${method}>
      <div class="row embed-methods" role="group" aria-label=${text.methodsLabel}>${methods}</div>
      <div class="embed-form"><p>${text.methodHelp[method]}</p>${renderChoices(available, chosen, onChange, this.language)}</div>
      ${method === "pictures" ? nothing : this.renderSnippet(source, chosen)}
      ${hasPreview ? this.renderPreview(source, chosen) : nothing}
      ${method === "pictures" ? this.renderPictures(source, chosen) : nothing}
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
