// <embed-dialog>: the Embed dialog, for a <knights-puzzle> or a <knights-search>.
import { mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button } from "../../elements/button.js";
import { copyButton } from "../../elements/copy-button.js";
import { icon } from "../../elements/picture.js";
import { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import type { KnightsSearch } from "../../elements/search/knights-search.js";
import { checkbox, choice } from "../../elements/search/settings/fields.js";
import { isLocal } from "../../export/snippets.js";
import type { Fields } from "../../game/fragment.js";
import { embedStrings } from "../../locales/embed.js";
import { siteStrings } from "../../locales/site.js";
import { DialogElement } from "../dialog.js";
import { readSiteFile } from "../files.js";
import { download } from "../transfer.js";
import type { Choice, Choices, Option } from "./choices.js";
import { chosenMethod, chosenOption, EMBED_METHODS, SHARED_OPTIONS, saveMethod, saveOption } from "./choices.js";
import "./embed.css";
import "./embed-pictures.js";
import type { EmbedSource } from "./embed-source.js";
import { puzzleSource } from "./puzzle-source.js";
import { searchSource } from "./search-source.js";
import { scriptAddress, snippetFor } from "./snippet-for.js";

export type Embeddable = KnightsPuzzle | KnightsSearch;

/** The `theme` and `lang` attributes. Values that are the element's defaults are omitted. */
function appearanceAttributes({ theme, lang }: Choices): Fields {
  return { theme: theme === "auto" ? undefined : theme, lang: lang === "en" || lang === "zh" ? lang : undefined };
}

export class EmbedDialog extends DialogElement {
  static override properties: PropertyDeclarations = { script: { state: true } };

  private source: EmbedSource | undefined;
  /** The text of the element's script: undefined while it is loading, null if loading failed. */
  private script: string | null | undefined;

  async open(element: Embeddable): Promise<void> {
    this.source = element instanceof KnightsPuzzle ? puzzleSource(element) : searchSource(element);
    this.isOpen = true;
    this.script ??= await readSiteFile(`${this.source.tag}.js`).catch(() => null);
  }

  private renderSnippet(source: EmbedSource, description: Fields): TemplateResult {
    const { script, language } = this;
    const method = chosenMethod();
    const text = embedStrings[language];
    const file = `${source.tag}.js`;
    const snippet = snippetFor(method, source, description, script, language);
    const hasScript = method === "script" || method === "inline";
    return html`
      <textarea readonly rows="7" wrap=${method === "inline" ? "off" : "soft"} aria-label=${text.snippet} placeholder=${text.working} .value=${snippet}></textarea>
      <div class="row">
        ${snippet ? copyButton(method === "link" ? text.copyLink : text.copySnippet, () => snippet, language, "primary") : nothing}
        ${hasScript && script ? button([icon(mdiDownload), text.downloadScript], () => download(file, new Blob([script], { type: "text/javascript" }))) : nothing}
      </div>
      ${method === "script" && scriptAddress(source) === file ? html`<p class="note">${text.saveScript(file)}</p>` : nothing}
      ${!hasScript && isLocal(location) ? html`<p class="note">${text.localLink}</p>` : nothing}
      ${hasScript && script === null ? html`<p class="error" role="alert">${text.missingFile(file)}</p>` : nothing}`;
  }

  private renderPictures(source: EmbedSource, description: Fields, chosen: Choices): TemplateResult {
    const { language } = this;
    const draw = (signal: AbortSignal): unknown => source.pictures(description, chosen, language, signal);
    return html`<embed-pictures class="stack" .draw=${draw} .inputs=${JSON.stringify([description, chosen, language])}></embed-pictures>`;
  }

  private renderPreview(source: EmbedSource, description: Fields, chosen: Choices): unknown {
    const text = embedStrings[this.language];
    // A link and the pictures have no choice of theme.
    const theme = chosen.theme ? description.theme : "page";
    const preview = source.preview({ ...description, theme }, chosenMethod(), () => this.requestUpdate());
    if (!preview) return nothing;
    return html`<section class="embed-preview" aria-label=${text.preview}>${preview}</section>`;
  }

  private renderChoice(tag: string, name: Choice, options: Option[]): TemplateResult {
    const text = embedStrings[this.language];
    const [label, chosen = ""] = [text.choices[name], chosenOption(tag, name, options)];
    const save = (option: string): void => {
      saveOption(tag, name, option as Option);
      this.requestUpdate();
    };
    if (name === "goal") return checkbox(label, chosen === "yes", (isOn) => save(isOn ? "yes" : "no"));
    const items = options.map((option): [string, string] => [
      option,
      text.options[option as keyof typeof text.options],
    ]);
    return html`<label class="stack">${label}${choice(label, items, chosen, save)}</label>`;
  }

  private renderContent(source: EmbedSource): TemplateResult {
    const method = chosenMethod();
    const text = embedStrings[this.language];
    const available = { ...source.availableOptions(method), ...SHARED_OPTIONS[method] };
    const chosen: Choices = {};
    for (const name of Object.keys(available) as Choice[])
      chosen[name] = chosenOption(source.tag, name, available[name] ?? []);
    const description = { ...source.describe(chosen), ...appearanceAttributes(chosen) };
    const controls = (Object.entries(available) as [Choice, Option[]][]).map(([name, options]) =>
      options.length > 1 ? keyed(name, this.renderChoice(source.tag, name, options)) : nothing,
    );
    const methods = EMBED_METHODS.map((candidate) => {
      const choose = (): void => {
        saveMethod(candidate);
        this.requestUpdate();
      };
      return html`<button type="button" class="quiet" aria-pressed=${candidate === method} @click=${choose}>${text.methods[candidate]}</button>`;
    });
    const preview = this.renderPreview(source, description, chosen);
    const help = html`<p class="muted">${text.picturesHelp} ${isLocal(location) ? text.noPictureLink : text.pictureLink}</p>`;
    const pictures = this.renderPictures(source, description, chosen);
    // A board's preview fits the narrow column, beside its pictures. A lab's does not.
    const withPictures = source.tag === "knights-puzzle" ? [[preview, help], pictures] : [help, [pictures, preview]];
    const [side, main] = method === "pictures" ? withPictures : [this.renderSnippet(source, description), preview];
    return html`<div class="embed stack">
      <div class="embed-methods" role="group" aria-label=${text.methodsLabel}>${methods}</div>
      <div class="stack"><p class="muted">${text.methodHelp[method]}</p><div class="embed-choices">${controls}</div>${side}</div>
      <div class="stack">${main}</div>
    </div>`;
  }

  protected override render(): unknown {
    const { source } = this;
    return source ? this.renderDialog(siteStrings[this.language].embed, () => this.renderContent(source)) : nothing;
  }
}

customElements.define("embed-dialog", EmbedDialog);
