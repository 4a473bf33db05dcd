// <embed-button .element>: opens the Embed dialog for a <knights-puzzle> or a <knights-search>.
import { mdiCodeTags, mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { icon } from "../../elements/picture.js";
import { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import type { KnightsSearch } from "../../elements/search/knights-search.js";
import { THEMES } from "../../elements/surroundings.js";
import { iframeSnippet, inlineSnippet, isLocal, scriptSnippet } from "../../export/snippets.js";
import type { Fields } from "../../game/fragment.js";
import { embedStrings } from "../../locales/embed.js";
import { linkTo } from "../address.js";
import { DialogPart } from "../dialog.js";
import { isOfflineCopy, readSiteFile, siteFileAddress } from "../files.js";
import { download } from "../transfer.js";
import "./embed.css";
import "./embed-pictures.js";
import { liveElement } from "./live-element.js";
import { type Choices, type Option, puzzleSubject, type Subject, searchSubject } from "./subject.js";

const WAYS = ["script", "inline", "iframe", "pictures"] as const;
type Way = (typeof WAYS)[number];

const SHARED_CHOICES: Subject["choices"] = { theme: [...THEMES], lang: ["auto", "en", "zh"] };

class EmbedButton extends DialogPart {
  static override properties: PropertyDeclarations = {
    way: { state: true },
    chosen: { state: true },
    script: { state: true },
  };

  element: () => KnightsPuzzle | KnightsSearch | undefined = () => undefined;

  private subject: Subject | undefined;
  private way: Way = isLocal(location) || isOfflineCopy ? "inline" : "script";
  private chosen: Choices = {};
  /** The element's script: undefined while it loads, null if it could not be. */
  private script: string | null | undefined;

  private async open(): Promise<void> {
    const element = this.element();
    if (!element) return;
    const subject = element instanceof KnightsPuzzle ? puzzleSubject(element.session.game) : searchSubject(element);
    const choices = Object.entries({ ...subject.choices, ...SHARED_CHOICES });
    this.subject = subject;
    this.chosen = Object.fromEntries(choices.map(([name, options]) => [name, options[0]]));
    this.isOpen = true;
    this.script ??= await readSiteFile(`${subject.tag}.js`).catch(() => null);
  }

  private attributesOf(subject: Subject): Fields {
    const unlessAuto = (option: Option | undefined): Option | undefined => (option === "auto" ? undefined : option);
    return {
      ...subject.attributes(this.chosen),
      theme: unlessAuto(this.chosen.theme),
      lang: unlessAuto(this.chosen.lang),
    };
  }

  private snippet(subject: Subject): string {
    const attributes = this.attributesOf(subject);
    if (this.way === "script") return scriptSnippet(siteFileAddress(`${subject.tag}.js`), subject.tag, attributes);
    if (this.way === "inline") return this.script ? inlineSnippet(this.script, subject.tag, attributes) : "";
    const link = linkTo({ ...attributes, ...subject.embedFields, view: "embed" });
    return iframeSnippet(link, embedStrings[this.language].frameTitle, subject.frameHeight(this.chosen));
  }

  private renderChoices(choices: Subject["choices"]): TemplateResult {
    const text = embedStrings[this.language];
    const selects = (Object.entries(choices) as [keyof Choices, Option[]][]).map(([name, options]) => {
      const choose = ({ target }: Event): void => {
        this.chosen = { ...this.chosen, [name]: (target as HTMLSelectElement).value };
      };
      const items = options.map(
        (option) =>
          html`<option value=${option} ?selected=${option === this.chosen[name]}>${text.options[option]}</option>`,
      );
      return keyed(name, html`<label>${text.choices[name]}<select @change=${choose}>${items}</select></label>`);
    });
    return html`<div class="row embed-choices">${selects}</div>`;
  }

  private renderSnippet(subject: Subject): TemplateResult {
    const { script, way } = this;
    const text = embedStrings[this.language];
    const file = `${subject.tag}.js`;
    const snippet = this.snippet(subject);
    const attributes = this.attributesOf(subject);
    return html`
      ${this.renderChoices({ ...subject.choices, ...SHARED_CHOICES })}
      ${way !== "inline" && isLocal(location) ? html`<p class="note">${text.local}</p>` : nothing}
      ${script === null ? html`<p class="error" role="alert">${text.missingFile(file)}</p>` : nothing}
      <textarea readonly rows="3" wrap=${way === "inline" ? "off" : "soft"} aria-label=${text.snippet} placeholder=${text.working} .value=${snippet}></textarea>
      <div class="row">
        ${snippet ? html`<copy-button .label=${text.copySnippet} .text=${() => snippet}></copy-button>` : nothing}
        ${script ? html`<button type="button" @click=${() => download(file, new Blob([script], { type: "text/javascript" }))}>${icon(mdiDownload)}${text.downloadScript}</button>` : nothing}
      </div>
      <section class="embed-preview" aria-label=${text.preview}>
        <h3>${text.preview}</h3>
        ${guard([JSON.stringify(attributes)], () => liveElement(subject.tag, attributes))}
      </section>`;
  }

  private renderPictures(subject: Subject): TemplateResult {
    const { chosen, language } = this;
    // The pictures are of a board and its shortest solution, never of the moves played.
    const from = subject.choices.from?.filter((option) => option !== "game");
    const link = isLocal(location)
      ? undefined
      : linkTo({ ...subject.attributes(chosen), mode: undefined, ...subject.siteFields });
    const draw = (signal: AbortSignal): unknown => subject.pictures(chosen, language, signal);
    return html`${from && from.length > 1 ? this.renderChoices({ from }) : nothing}
      ${keyed(chosen.from, html`<embed-pictures .draw=${draw} .link=${link}></embed-pictures>`)}`;
  }

  private renderContent(subject: Subject): TemplateResult {
    const text = embedStrings[this.language];
    const ways = WAYS.map((way) => {
      const choose = (): void => {
        this.way = way;
        if (way === "pictures" && this.chosen.from === "game") this.chosen = { ...this.chosen, from: "start" };
      };
      return html`<button type="button" aria-pressed=${way === this.way} @click=${choose}>${text.ways[way]}</button>`;
    });
    return html`<div class="embed">
      <div class="row" role="group" aria-label=${text.waysLabel}>${ways}</div>
      <p>${text.wayHelp[this.way]}</p>
      ${this.way === "pictures" ? this.renderPictures(subject) : this.renderSnippet(subject)}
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
