// The site's search view: the list of lessons, or the lab with or without a lesson; and presenter mode.
import { mdiChevronLeft, mdiChevronRight, mdiClose, mdiPresentation, mdiViewGridOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { button } from "../../elements/button.js";
import { copyButton } from "../../elements/copy-button.js";
import { icon } from "../../elements/picture.js";
import type { Settings } from "../../elements/search/settings/setup.js";
import { writeAttributes } from "../../elements/write-attributes.js";
import type { Fields } from "../../game/fragment.js";
import type { FieldError } from "../../game/link.js";
import { describeError } from "../../locales/errors.js";
import { lessonStrings } from "../../locales/lessons.js";
import { address, linkTo, misnamedInLink, navigate } from "../address.js";
import { SiteView } from "../view.js";
import { changesOnPage, hasSettings, settingsIn, settingsOnPage } from "./lab-link.js";
import { lessonList } from "./lesson-list.js";
import { findPage, LESSON_NAMES, PAGES, type Page, paragraphOf } from "./lessons.js";
import "./search-view.css";

/** What the lab shows until it is given a search: a tree that has begun to grow. */
const FIRST_SEARCH: Settings = { algorithm: "astar", step: "17" };

class SearchView extends SiteView {
  private readonly lab = document.createElement("knights-search");
  private isListShown = false;
  private isPresenting = false;
  private page: Page | undefined;
  /** The lab's last settings outside a lesson. In presenter mode they are the page before lesson 1. */
  private ownSettings: Settings | undefined;
  private unknownLesson: string | undefined;
  private misnamed: FieldError | undefined;

  constructor() {
    super();
    this.lab.addEventListener("knights-change", () => this.save());
    this.lab.onPlayBoard = (board, goal) => navigate({ board, goal, view: "play" });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this.connection;
    // Captured, because keys pressed in one of the lab's fields do not bubble out of it.
    document.addEventListener("keydown", (event) => this.onPresenterKey(event), { capture: true, signal });
    // In full screen the browser handles Escape itself, and sends no keydown.
    const onFullscreenChange = (): unknown => this.isPresenting && !document.fullscreenElement && this.present(false);
    document.addEventListener("fullscreenchange", onFullscreenChange, { signal });
  }

  /** Page Down and Page Up are what a presentation remote sends. */
  private onPresenterKey(event: KeyboardEvent): void {
    if (!this.isPresenting || this.hidden || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") this.present(false);
    const offset = { PageDown: 1, PageUp: -1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    this.turnPage(offset);
  }

  protected override applyAddress(fields: Fields): void {
    this.isPresenting = fields.present === "true";
    [this.misnamed] = misnamedInLink({ ...fields, counterexample: undefined });
    const isBlank = !hasSettings(fields);
    const namedPage = findPage(fields.lesson, fields.page);
    const page = namedPage ?? (isBlank && this.isPresenting ? PAGES[0] : undefined);
    const pageSettings = page && settingsOnPage(page, fields);
    this.unknownLesson = namedPage ? undefined : fields.lesson;
    this.isListShown = this.misnamed !== undefined || (isBlank && !page);
    if (this.isListShown) this.page = undefined;
    else this.open(pageSettings && page, pageSettings ?? fields);
  }

  protected override willUpdate(): void {
    const { lab, page, isPresenting } = this;
    const isFullPage = isPresenting && !this.hidden;
    document.documentElement.classList.toggle("presenting", isFullPage);
    if (!isFullPage && document.fullscreenElement) void document.exitFullscreen();
    lab.hidden = this.isListShown;
    lab.theme = this.theme;
    lab.isInLesson = page !== undefined;
    lab.features = isPresenting && page ? ["play", ...page.features] : undefined;
  }

  private open(page: Page | undefined, settings: Settings): void {
    this.page = page;
    writeAttributes(this.lab, settingsIn(settings));
    // Set the step even if the attribute is unchanged, because the user may have moved the lab to another step.
    this.lab.step = settings.step;
    this.requestUpdate();
  }

  private fieldsFor(page: Page | undefined, settings: Settings): Fields {
    const present = this.isPresenting ? "true" : undefined;
    if (!page) return { ...settings, present, view: "search" };
    return { lesson: page.lesson, page: String(page.number), ...changesOnPage(settings), present, view: "search" };
  }

  /** In a lesson, a missing `step` means the page's own step, so step 0 must be written. */
  private get fields(): Fields {
    return this.fieldsFor(this.page, { step: this.page?.settings.step && "0", ...this.lab.settings });
  }

  /** Writes the address. Opening a counterexample adds a history entry, so that Back returns to the check. */
  private save(): void {
    if (this.isListShown) return;
    const { fields } = this;
    if (!this.page) this.ownSettings = this.lab.settings;
    if (fields.counterexample && !address().counterexample && !this.hidden) this.pushAddress(fields);
    else this.writeAddress(fields);
  }

  /** Follows a link within this view, and focuses what `focus` selects, since the pressed control may be gone. */
  private async go(fields: Fields, focus: string): Promise<void> {
    this.save();
    navigate(fields);
    await this.focusAfterUpdate(focus);
  }

  private async focusAfterUpdate(selector: string): Promise<void> {
    await this.updateComplete;
    await this.lab.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Page turns within the lessons add no history entries, so Back returns to where the user was before them. */
  private turnPage(offset: number): void {
    const fields = this.fieldsAfter(offset);
    if (!fields) return;
    if (this.page) {
      this.writeAddress(fields);
      this.applyAddress(fields);
    } else void this.go(fields, ".next");
  }

  private fieldsAfter(offset: number): Fields | undefined {
    const index = (this.page ? PAGES.indexOf(this.page) : -1) + offset;
    if (PAGES[index]) return this.fieldsFor(PAGES[index], {});
    return index === -1 && this.isPresenting
      ? this.ownSettings && this.fieldsFor(undefined, this.ownSettings)
      : undefined;
  }

  private closeLesson(): void {
    this.page = undefined;
    this.save();
    this.requestUpdate();
    void this.focusAfterUpdate("knights-search");
  }

  private present(isOn: boolean): void {
    // If the browser refuses full screen, the lab fills the window.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    this.isPresenting = isOn;
    if (this.isListShown) navigate(this.fieldsFor(PAGES[0], {}));
    else this.save();
    this.requestUpdate();
    void this.focusAfterUpdate(isOn ? ".next" : ".present");
  }

  private renderPresentButton(): TemplateResult {
    return button([icon(mdiPresentation), lessonStrings[this.language].present], () => this.present(true), "present");
  }

  private renderList(): TemplateResult {
    const text = lessonStrings[this.language];
    const openLesson = (page: Page | undefined): Promise<void> => this.go(this.fieldsFor(page, {}), ".next");
    const openLab = (): Promise<void> =>
      this.go(this.fieldsFor(undefined, this.ownSettings ?? FIRST_SEARCH), "knights-search");
    return html`<section class="welcome row">
        <div><h2>${text.welcomeTitle}</h2><p>${text.welcome}</p></div>
        <div class="row">
          ${button(text.start, () => openLesson(PAGES[0]), "primary")}${button(text.wholeLab, openLab)}${this.renderPresentButton()}
        </div>
      </section>
      ${lessonList(openLesson, this.language)}`;
  }

  private renderActions(): TemplateResult {
    return html`<div class="actions row">
      ${this.renderPresentButton()}
      ${copyButton(lessonStrings[this.language].copyLink, () => linkTo({ ...this.fields, lang: address().lang }), this.language)}
      <embed-button .element=${() => this.lab}></embed-button>
    </div>`;
  }

  private renderPager(): TemplateResult {
    const { page, isPresenting } = this;
    const text = lessonStrings[this.language];
    return html`<div class="pager row">
      ${button(icon(mdiChevronLeft), this.fieldsAfter(-1) && (() => this.turnPage(-1)), "previous", text.previous)}
      <span class="page-number">${page ? `${page.number} / ${page.count}` : ""}</span>
      ${button(icon(mdiChevronRight), this.fieldsAfter(1) && (() => this.turnPage(1)), page ? "next primary" : "next", text.next)}
      ${button(icon(mdiClose), () => (isPresenting ? this.present(false) : this.closeLesson()), "quiet", isPresenting ? text.leave : text.close)}
    </div>`;
  }

  /** The pager is above the text, so that it stays in place. With no lesson open, a presenter is told how to start one. */
  private renderHeader(): TemplateResult {
    const { page, language, isPresenting } = this;
    const [text, hasPages] = [lessonStrings[language], page !== undefined || isPresenting];
    const title = page ? `${LESSON_NAMES.indexOf(page.lesson) + 1}. ${text.lessons[page.lesson].title}` : text.labTitle;
    const openList = (): Promise<void> => this.go({ view: "search" }, ".welcome .primary");
    const lesson = html`<div class="lesson" aria-live="polite">
      <p>${guard([page, language], () => (page ? paragraphOf(page, text) : text.presenterHelp))}</p>
      ${page && page.number === page.count ? html`<p class="question">${text.ask} ${text.lessons[page.lesson].question}</p>` : nothing}
    </div>`;
    return html`<div class="lab-header row">
        ${isPresenting ? nothing : button([icon(mdiViewGridOutline), text.heading], openList, "to-list")}
        <h2>${title}</h2>
        ${isPresenting ? nothing : this.renderActions()}${hasPages ? this.renderPager() : nothing}
      </div>
      ${hasPages ? lesson : nothing}`;
  }

  protected override render(): TemplateResult {
    const { unknownLesson, misnamed, language } = this;
    return html`
      ${unknownLesson === undefined ? nothing : html`<p class="error" role="alert">${lessonStrings[language].unknown(unknownLesson.slice(0, 40))}</p>`}
      ${misnamed ? html`<p class="error" role="alert">${describeError(misnamed.error, language)}</p>` : nothing}
      ${this.isListShown ? this.renderList() : this.renderHeader()}
      ${this.lab}`;
  }
}

customElements.define("search-view", SearchView);
