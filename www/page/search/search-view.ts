// The site's search view: the lab, its lessons and presenter mode. All of its state is stored in the URL.
import { mdiChevronLeft, mdiChevronRight, mdiClose, mdiPresentation } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/button.js";
import { icon } from "../../elements/picture.js";
import { readSetup, SETTINGS, type Settings } from "../../elements/search/settings/setup.js";
import { writeAttributes } from "../../elements/write-attributes.js";
import { type Fields, writeFragment } from "../../game/fragment.js";
import { lessonStrings } from "../../locales/lessons.js";
import { address, followLink, linkTo, navigate, tabState, updateAddress } from "../address.js";
import { SiteView } from "../view.js";
import { findPage, LESSON_NAMES, PAGES, type Page } from "./lessons.js";
import { Presenter } from "./presenter.js";
import "./search-view.css";

function settingsIn(fields: Fields): Settings {
  return Object.fromEntries(SETTINGS.map((name) => [name, fields[name]]));
}

function hasSameBoards(one: Settings, other: Settings): boolean {
  try {
    const [a, b] = [readSetup(one).setup, readSetup(other).setup];
    return a.board === b.board && a.goal === b.goal;
  } catch {
    // The wasm core cannot start. The lab displays that error.
    return true;
  }
}

/** The URL fields for `settings`. If the board or goal changes, the game's moves no longer apply and are removed. */
function fieldsForSettings(settings: Settings): Fields {
  const game = hasSameBoards(settings, address()) ? {} : { moves: undefined, at: undefined };
  return { ...settingsIn(settings), ...game };
}

class SearchView extends SiteView {
  private readonly lab = document.createElement("knights-search");
  private readonly presenter = new Presenter(
    this,
    (offset) => this.turnPage(offset),
    () => this.present(false),
  );
  private page: Page | undefined;
  private unknownLesson: string | undefined;

  constructor() {
    super();
    this.lab.addEventListener("knights-change", () => {
      if (this.isConnected) updateAddress(this.currentFields());
    });
  }

  protected override applyAddress(fields: Fields): void {
    const linkedPage = findPage(fields.lesson, fields.page);
    // Close the lesson if the board was changed in another view.
    const page = linkedPage && (!fields.board || hasSameBoards(linkedPage.settings, fields)) ? linkedPage : undefined;
    this.unknownLesson = linkedPage ? undefined : fields.lesson;
    this.presenter.active = fields.present === "true";
    this.page = page;
    if (!page) updateAddress({ lesson: undefined, page: undefined });

    if (page) this.applySettings({ ...page.settings, step: fields.step ?? page.settings.step });
    else if (this.presenter.active && !SETTINGS.some((name) => fields[name] !== undefined)) {
      updateAddress({ lesson: LESSON_NAMES[0] });
      this.applyAddress(address());
    } else this.applySettings(fields);
  }

  protected override willUpdate(): void {
    this.lab.theme = this.theme;
  }

  /** On a phone the lesson links are one scrolling line, so scroll the current link into view. */
  protected override updated(): void {
    const link = this.querySelector<HTMLElement>(".lessons [aria-current]");
    link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
  }

  private applySettings(settings: Settings): void {
    writeAttributes(this.lab, settingsIn(settings));
    // Set the step even if the attribute is unchanged, because the user may have moved the lab to another step.
    this.lab.step = settings.step;
    this.requestUpdate();
  }

  /** In a lesson, a missing `step` means the page's default step, so step 0 must be written explicitly. */
  private currentFields(): Fields {
    const { settings } = this.lab;
    return fieldsForSettings(this.page?.settings.step ? { step: "0", ...settings } : settings);
  }

  private fieldsForPage({ lesson, number, settings }: Page): Fields {
    return { ...address(), ...fieldsForSettings(settings), lesson, page: String(number) };
  }

  /** Page turns within the lessons add no history entries, so Back returns to where the user was before them. */
  private turnPage(offset: number): void {
    const fields = this.fieldsAfter(offset);
    if (!fields) return;
    if (this.page) {
      updateAddress(fields);
      this.applyAddress(address());
    } else {
      updateAddress({}, { presented: { ...address(), ...this.currentFields() } });
      navigate(fields);
    }
  }

  private fieldsAfter(offset: number): Fields | undefined {
    const index = (this.page ? PAGES.indexOf(this.page) : -1) + offset;
    const page = PAGES[index];
    if (page) return this.fieldsForPage(page);
    const { presented } = tabState();
    return index === -1 && presented && this.presenter.active ? { ...presented, lang: address().lang } : undefined;
  }

  private closeLesson(): void {
    updateAddress({ lesson: undefined, page: undefined });
    this.page = undefined;
    this.requestUpdate();
    this.querySelector<HTMLElement>(".lessons [aria-current]")?.focus();
  }

  private async present(isOn: boolean): Promise<void> {
    if (isOn) this.presenter.requestFullscreen();
    this.presenter.active = isOn;
    updateAddress({ present: isOn ? "true" : undefined });
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(isOn ? ".lesson .next" : ".present")?.focus();
  }

  private renderLink(page: Page, index: number): TemplateResult {
    const { lesson } = page;
    const open = (event: MouseEvent): void => followLink(event, () => navigate(this.fieldsForPage(page)));
    return html`<a href=${writeFragment({ lesson, lang: address().lang, view: "search" })} @click=${open}
      aria-current=${lesson === this.page?.lesson ? "true" : nothing}>${index + 1}. ${lessonStrings[this.language].lessons[lesson].name}</a>`;
  }

  private renderToolbar(): TemplateResult {
    const text = lessonStrings[this.language];
    const link = (): string => linkTo({ ...address(), ...this.currentFields() });
    return html`<div class="lab-toolbar">
      <nav class="lessons" aria-label=${text.heading}>
        <span class="muted">${text.heading}</span>${PAGES.filter(({ number }) => number === 1).map((page, index) => this.renderLink(page, index))}
      </nav>
      <div class="row">
        <button type="button" class="present" @click=${() => this.present(true)}>${icon(mdiPresentation)}${text.present}</button>
        <copy-button .label=${text.copyLink} .text=${link}></copy-button>
        <embed-button .element=${() => this.lab}></embed-button>
      </div>
    </div>`;
  }

  /** In presenter mode with no lesson open, shows instructions for starting the lessons instead of a lesson's text. */
  private renderLesson(page: Page | undefined): TemplateResult {
    const text = lessonStrings[this.language];
    const isPresenting = this.presenter.active;
    const title = page ? `${LESSON_NAMES.indexOf(page.lesson) + 1}. ${text.lessons[page.lesson].title}` : text.labTitle;
    return html`<section class="lesson" aria-labelledby="lesson-title">
      <h2 id="lesson-title">${title}</h2>
      <p aria-live="polite">${page ? text.paragraphs[page.paragraph] : text.presenterHelp}</p>
      <div class="row">
        ${button(icon(mdiChevronLeft), this.fieldsAfter(-1) && (() => this.turnPage(-1)), "previous", text.previous)}
        <span class="page-number">${page ? `${page.number} / ${page.count}` : ""}</span>
        ${button(icon(mdiChevronRight), this.fieldsAfter(1) && (() => this.turnPage(1)), "next primary", text.next)}
        ${button(icon(mdiClose), () => (isPresenting ? this.present(false) : this.closeLesson()), "close", isPresenting ? text.leave : text.close)}
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { page, unknownLesson } = this;
    const text = lessonStrings[this.language];
    return html`
      ${this.presenter.active ? nothing : this.renderToolbar()}
      ${unknownLesson === undefined ? nothing : html`<p class="error" role="alert">${text.unknown(unknownLesson.slice(0, 40))}</p>`}
      ${page || this.presenter.active ? this.renderLesson(page) : nothing}
      ${this.lab}`;
  }
}

customElements.define("search-view", SearchView);
