// The lessons as cards, each with an icon for its idea.
import {
  mdiArrowCollapseHorizontal,
  mdiBullseyeArrow,
  mdiCheckDecagramOutline,
  mdiContentCut,
  mdiEyeCheckOutline,
  mdiFlashOutline,
  mdiMemory,
  mdiScaleUnbalanced,
  mdiSortAscending,
  mdiStairsDown,
} from "@mdi/js";
import { html, type TemplateResult } from "lit";
import { icon } from "../../elements/picture.js";
import { writeFragment } from "../../game/fragment.js";
import type { Language } from "../../locales/language.js";
import { lessonStrings } from "../../locales/lessons.js";
import { address, followLink } from "../address.js";
import { type LessonName, PAGES, type Page } from "./lessons.js";

const ICONS: Record<LessonName, string> = {
  seen: mdiEyeCheckOutline,
  memory: mdiMemory,
  deepening: mdiStairsDown,
  estimate: mdiContentCut,
  overestimate: mdiScaleUnbalanced,
  sorting: mdiSortAscending,
  greedy: mdiBullseyeArrow,
  admissible: mdiCheckDecagramOutline,
  bounds: mdiArrowCollapseHorizontal,
  solver: mdiFlashOutline,
};

export function lessonList(open: (page: Page) => void, language: Language): TemplateResult {
  const text = lessonStrings[language];
  const cards = PAGES.filter(({ number }) => number === 1).map((page, index) => {
    const { lesson } = page;
    return html`<a class="card stack" href=${writeFragment({ lesson, lang: address().lang, view: "search" })}
      @click=${(event: MouseEvent) => followLink(event, () => open(page))}>
      ${icon(ICONS[lesson])}<b>${index + 1}. ${text.lessons[lesson].name}</b>
      <span class="muted">${text.lessons[lesson].title}</span></a>`;
  });
  return html`<nav class="lessons" aria-label=${text.heading}>${cards}</nav>`;
}
