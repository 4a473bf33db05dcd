// The site's search view: the lab, its lessons and presenter mode. All of its state is stored in the URL.
import { mdiChevronLeft, mdiChevronRight, mdiClose, mdiPresentation } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/button.js";
import { icon } from "../../elements/picture.js";
import type { Feature } from "../../elements/search/pane.js";
import { SETTINGS, type Settings } from "../../elements/search/settings/setup.js";
import { writeAttributes } from "../../elements/write-attributes.js";
import { type Fields, writeFragment } from "../../game/fragment.js";
import { lessonStrings } from "../../locales/lessons.js";
import { address, followLink, linkTo, navigate, pushAddress, tabState, updateAddress } from "../address.js";
import { SiteView } from "../view.js";
import { fieldsForSettings, isBlank, settingsIn, stepOnPage } from "./lab-link.js";
import { findPage, LESSON_NAMES, PAGES, type Page } from "./lessons.js";
import { Presenter } from "./presenter.js";
import "./search-view.css";

/** What the view shows when it is given no search: a tree that has begun to grow, with few controls. */
const WELCOME = {
  settings: { algorithm: "astar", step: "17" },
  features: ["board", "play"] satisfies Feature[],
};
const NO_LESSON = { lesson: undefined, page: undefined };

class SearchView extends SiteView {
  private readonly lab = document.createElement("knights-search");
  private readonly presenter = new Presenter(
    this,
    (offset) => this.turnPage(offset),
    () => this.present(false),
  );
  private page: Page | undefined;
  private unknownLesson: string | undefined;
  private isWelcome = false;

  constructor() {
    super();
    this.lab.addEventListener("knights-change", () => {
      // The welcome leaves the address blank, so that a reload or Back shows it again.
      if (this.isConnected && !this.isWelcome) this.saveSettings();
    });
    this.lab.site = {
      playBoard: (board) => {
        // The lab's fields stay in the address, so that its tab returns to the check. The last game's fields do not.
        navigate({ ...this.lab.settings, ...this.lessonFields(), board, view: "play" });
      },
      addHistoryEntry: () => pushAddress(address()),
    };
  }

  protected override applyAddress(fields: Fields): void {
    const linkedPage = findPage(fields.lesson, fields.page);
    const opening = linkedPage && stepOnPage(linkedPage, fields);
    const page = opening && linkedPage;
    this.unknownLesson = linkedPage ? undefined : fields.lesson;
    this.presenter.active = fields.present === "true";
    this.page = page;
    this.isWelcome = !this.presenter.active && isBlank(fields);
    if (!page) updateAddress(NO_LESSON);

    if (page) this.applySettings({ ...page.settings, ...opening });
    else if (this.presenter.active && !SETTINGS.some((name) => fields[name] !== undefined)) {
      updateAddress({ lesson: LESSON_NAMES[0] });
      this.applyAddress(address());
    } else this.applySettings(this.isWelcome ? { ...fields, ...WELCOME.settings } : fields);
  }

  protected override willUpdate(): void {
    const { lab, page } = this;
    lab.theme = this.theme;
    if (this.presenter.active) lab.features = page && ["play", ...page.features];
    else lab.features = this.isWelcome ? WELCOME.features : undefined;
  }

  /** On a phone the lesson links are one scrolling line, so scroll the current link into view. */
  protected override updated(): void {
    const link = this.querySelector<HTMLElement>(".lessons [aria-current]");
    link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
  }

  /** Writes the settings to the address. Outside a lesson they also become the page before lesson 1. */
  private saveSettings(): void {
    const fields = this.currentFields();
    updateAddress(fields, this.page ? {} : { presented: { ...address(), ...fields } });
  }

  private closeWelcome(): void {
    this.isWelcome = false;
    this.saveSettings();
    this.requestUpdate();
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
    const fields = fieldsForSettings(this.page?.settings.step ? { step: "0", ...settings } : settings);
    return { ...fields, ...this.lessonFields() };
  }

  /** A lesson stays open while its counterexample is watched, but a link to it would open the check instead. */
  private lessonFields(): Fields {
    const { page } = this;
    if (!page || page.settings.check !== this.lab.settings.check) return NO_LESSON;
    return { lesson: page.lesson, page: String(page.number) };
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
      this.saveSettings();
      navigate(fields);
    }
  }

  private fieldsAfter(offset: number): Fields | undefined {
    const index = (this.page ? PAGES.indexOf(this.page) : -1) + offset;
    const page = PAGES[index];
    if (page) return this.fieldsForPage(page);
    const { presented } = tabState();
    return index === -1 && presented && this.presenter.active
      ? { ...presented, lang: address().lang, present: "true" }
      : undefined;
  }

  private closeLesson(): void {
    this.page = undefined;
    this.saveSettings();
    this.requestUpdate();
    this.querySelector<HTMLElement>(".lessons [aria-current]")?.focus();
  }

  private async present(isOn: boolean): Promise<void> {
    if (isOn) this.presenter.requestFullscreen();
    if (this.isWelcome) this.closeWelcome();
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
    const sharing = html`<copy-button .label=${text.copyLink} .text=${link}></copy-button>
      <embed-button .element=${() => this.lab}></embed-button>`;
    return html`<div class="lab-toolbar">
      <nav class="lessons" aria-label=${text.heading}>
        <span class="muted">${text.heading}</span>${PAGES.filter(({ number }) => number === 1).map((page, index) => this.renderLink(page, index))}
      </nav>
      <div class="row">
        <button type="button" class="present" @click=${() => this.present(true)}>${icon(mdiPresentation)}${text.present}</button>
        ${this.isWelcome ? nothing : sharing}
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
      <div aria-live="polite">
        <p>${page ? text.paragraphs[page.paragraph] : text.presenterHelp}</p>
        ${page && page.number === page.count ? html`<p class="question">${text.ask} ${text.lessons[page.lesson].question}</p>` : nothing}
      </div>
      <div class="row">
        ${button(icon(mdiChevronLeft), this.fieldsAfter(-1) && (() => this.turnPage(-1)), "previous", text.previous)}
        <span class="page-number">${page ? `${page.number} / ${page.count}` : ""}</span>
        ${button(icon(mdiChevronRight), this.fieldsAfter(1) && (() => this.turnPage(1)), "next primary", text.next)}
        ${button(icon(mdiClose), () => (isPresenting ? this.present(false) : this.closeLesson()), "close", isPresenting ? text.leave : text.close)}
      </div>
    </section>`;
  }

  private renderWelcome(): TemplateResult {
    const text = lessonStrings[this.language];
    const start = async (): Promise<void> => {
      if (PAGES[0]) navigate(this.fieldsForPage(PAGES[0]));
      await this.updateComplete;
      this.querySelector<HTMLElement>(".lesson .next")?.focus();
    };
    const close = (): void => {
      this.closeWelcome();
      this.lab.renderRoot.querySelector<HTMLElement>(".controls .primary")?.focus();
    };
    return html`<div class="welcome row"><p>${text.welcome}</p>${button(text.start, start, "primary")}${button(text.wholeLab, close)}</div>`;
  }

  protected override render(): TemplateResult {
    const { page, unknownLesson } = this;
    const text = lessonStrings[this.language];
    return html`
      ${this.presenter.active ? nothing : this.renderToolbar()}
      ${unknownLesson === undefined ? nothing : html`<p class="error" role="alert">${text.unknown(unknownLesson.slice(0, 40))}</p>`}
      ${page || this.presenter.active ? this.renderLesson(page) : nothing}
      ${this.isWelcome ? this.renderWelcome() : nothing}
      ${this.lab}`;
  }
}

customElements.define("search-view", SearchView);
