// The site's search view: the lab, its lessons and presenter mode, all kept in the address.
import { mdiChevronLeft, mdiChevronRight, mdiClose, mdiPresentation } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/button.js";
import { icon } from "../../elements/picture.js";

import { readSetup, SETTINGS, type Settings } from "../../elements/search/settings/setup.js";
import { writeAttributes } from "../../elements/write-attributes.js";
import { type Fields, writeFragment } from "../../game/fragment.js";
import { lessonStrings } from "../../locales/lessons.js";
import { address, linkTo, navigate, tabState, updateAddress } from "../address.js";
import { SiteView } from "../view.js";
import { findPage, LESSON_NAMES, type LessonName, PAGES, type Page } from "./lessons.js";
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
    // The core cannot start, which the lab will say.
    return true;
  }
}

/** The fields that record `settings`. A game's moves belong to its board and goal, and go when those do. */
function fieldsFor(settings: Settings): Fields {
  const game = hasSameBoards(settings, address()) ? {} : { moves: undefined, at: undefined };
  return { ...settingsIn(settings), ...game };
}

class SearchView extends SiteView {
  private readonly lab = document.createElement("knights-search");
  private readonly presenter = new Presenter(
    this,
    (pages) => this.turn(pages),
    () => this.present(false),
  );
  private page: Page | undefined;
  private unknownLesson: string | undefined;

  constructor() {
    super();
    this.lab.addEventListener("knights-change", () => this.record());
  }

  protected override follow(fields: Fields): void {
    const named = findPage(fields.lesson, fields.page);
    // A board that was changed in another view is no longer the lesson's.
    const page = named && (!fields.board || hasSameBoards(named.settings, fields)) ? named : undefined;
    this.unknownLesson = named ? undefined : fields.lesson;
    this.presenter.active = fields.present === "true";
    this.page = page;
    if (!page) updateAddress({ lesson: undefined, page: undefined });

    if (page) this.show({ ...page.settings, step: fields.step ?? page.settings.step });
    else if (this.presenter.active && !SETTINGS.some((name) => fields[name] !== undefined)) {
      updateAddress({ lesson: LESSON_NAMES[0] });
      this.follow(address());
    } else this.show(fields);
  }

  protected override willUpdate(): void {
    this.lab.theme = this.theme;
  }

  /** On a phone the lessons are one line that scrolls. */
  protected override updated(): void {
    const link = this.querySelector<HTMLElement>(".lessons [aria-current]");
    link?.parentElement?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
  }

  private show(settings: Settings): void {
    writeAttributes(this.lab, settingsIn(settings));
    // Even with no attribute to change, the lab has to leave the step that the reader took it to.
    this.lab.step = settings.step;
    this.requestUpdate();
  }

  private record(): void {
    if (this.isConnected) updateAddress(this.fieldsOnShow());
  }

  /** In a lesson, no step would mean the page's own. */
  private fieldsOnShow(): Fields {
    const { settings } = this.lab;
    return fieldsFor(this.page?.settings.step ? { step: "0", ...settings } : settings);
  }

  private fieldsOf({ lesson, number, settings }: Page): Fields {
    return { ...address(), ...fieldsFor(settings), lesson, page: String(number) };
  }

  /** Turning pages leaves no steps for Back, which goes to where the reader was before the lesson. */
  private turn(pages: number): void {
    const fields = this.fieldsAfter(pages);
    if (!fields) return;
    if (this.page) {
      updateAddress(fields);
      this.follow(address());
    } else {
      updateAddress({}, { presented: { ...address(), ...this.fieldsOnShow() } });
      navigate(fields);
    }
  }

  private fieldsAfter(pages: number): Fields | undefined {
    const index = (this.page ? PAGES.indexOf(this.page) : -1) + pages;
    const page = PAGES[index];
    if (page) return this.fieldsOf(page);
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
    if (isOn) this.presenter.fillScreen();
    this.presenter.active = isOn;
    updateAddress({ present: isOn ? "true" : undefined });
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(isOn ? ".lesson .next" : ".present")?.focus();
  }

  private renderLink(lesson: LessonName, index: number): TemplateResult {
    const open = (event: MouseEvent): void => {
      const page = findPage(lesson, undefined);
      if (!page || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      navigate(this.fieldsOf(page));
    };
    return html`<a href=${writeFragment({ lesson, lang: address().lang, view: "search" })} @click=${open}
      aria-current=${lesson === this.page?.lesson ? "true" : nothing}>${index + 1}. ${lessonStrings[this.language].lessons[lesson].name}</a>`;
  }

  private renderToolbar(): TemplateResult {
    const text = lessonStrings[this.language];
    const link = (): string => linkTo({ ...address(), ...this.fieldsOnShow() });
    return html`<div class="lab-toolbar">
      <nav class="lessons" aria-label=${text.heading}>
        <span class="muted">${text.heading}</span>${LESSON_NAMES.map((lesson, index) => this.renderLink(lesson, index))}
      </nav>
      <div class="row">
        <button type="button" class="present" @click=${() => this.present(true)}>${icon(mdiPresentation)}${text.present}</button>
        <copy-button .label=${text.copyLink} .text=${link}></copy-button>
        <embed-button .element=${() => this.lab}></embed-button>
      </div>
    </div>`;
  }

  /** Presenting with no lesson shows the teacher's own set-up, and the way into the lessons. */
  private renderLesson(page: Page | undefined): TemplateResult {
    const text = lessonStrings[this.language];
    const isPresenting = this.presenter.active;
    const title = page ? `${LESSON_NAMES.indexOf(page.lesson) + 1}. ${text.lessons[page.lesson].title}` : text.ownTitle;
    return html`<section class="lesson" aria-labelledby="lesson-title">
      <h2 id="lesson-title">${title}</h2>
      <p aria-live="polite">${page ? text.paragraphs[page.paragraph] : text.ownAdvice}</p>
      <div class="row">
        ${button(icon(mdiChevronLeft), this.fieldsAfter(-1) && (() => this.turn(-1)), "previous", text.previous)}
        <span class="place">${page ? `${page.number} / ${page.count}` : ""}</span>
        ${button(icon(mdiChevronRight), this.fieldsAfter(1) && (() => this.turn(1)), "next primary", text.next)}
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
