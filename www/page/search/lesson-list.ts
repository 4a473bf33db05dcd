// The lessons as cards, each with a sketch of its idea.
import { html, svg, type TemplateResult } from "lit";
import { writeFragment } from "../../game/fragment.js";
import type { Language } from "../../locales/language.js";
import { lessonStrings } from "../../locales/lessons.js";
import { address, followLink } from "../address.js";
import { type LessonName, PAGES, type Page } from "./lessons.js";

const STYLES = {
  area: { color: "--line", width: 0 },
  line: { color: "--muted", width: 1 },
  dashed: { color: "--muted", width: 1 },
  bars: { color: "--muted", width: 6.5 },
  path: { color: "--accent", width: 2 },
  wrong: { color: "--danger", width: 2 },
  dots: { color: "--muted", width: 6.5 },
  goal: { color: "--accent", width: 11 },
};

/** Path data, 120 by 60 units, for each style. In `dots` and `goal`, each `x y` pair is one dot. */
type Sketch = Partial<Record<keyof typeof STYLES, string>>;

const cross = (x: number, y: number): string => `M${x - 3} ${y - 3}l6 6m0-6l-6 6`;

const SKETCHES: Record<LessonName, Sketch> = {
  seen: {
    line: "M60 8L32 30 16 52M32 30L48 52M60 8L88 30 104 52M88 30L76 46",
    dashed: "M55 52h10",
    wrong: cross(72, 52),
    dots: "60 8,32 30,88 30,16 52,104 52",
    goal: "48 52",
  },
  memory: {
    area: "M8 30L60 8V52zM112 30L60 8V52z",
    path: "M8 30L34 24 60 30 86 36 112 30",
    dots: "8 30,112 30",
    goal: "60 30",
  },
  deepening: {
    area: "M16 8l7 14H9zM46 8l14 28H32zM90 8l23 46H67z",
    dashed: "M4 22h24M28 36h36M62 54h56",
    dots: "16 8,46 8,90 8",
    goal: "98 54",
  },
  estimate: {
    line: "M50 7L26 20M50 7L92 20M60 24L40 37M60 24L92 37",
    path: "M50 7L60 24 66 40 62 54",
    wrong: cross(21, 23) + cross(98, 22) + cross(35, 40) + cross(98, 39),
    dots: "50 7,60 24,66 40",
    goal: "62 54",
  },
  overestimate: {
    path: "M12 46L40 34 68 38",
    dashed: "M86 6v48M68 38L106 24",
    wrong: cross(68, 24),
    dots: "12 46,40 34,68 38",
    goal: "106 24",
  },
  sorting: {
    bars: "M10 54V26M21 54V44M32 54V12M43 54V36M77 54V44M88 54V36M99 54V26M110 54V12",
    path: "M53 34h13m-5-5l5 5-5 5",
  },
  greedy: {
    line: "M12 42L34 14 56 26 72 8 100 14 108 42",
    path: "M12 42L60 50 108 42",
    dots: "12 42,34 14,56 26,72 8,100 14,60 50",
    goal: "108 42",
  },
  admissible: {
    line: "M10 4V54H114",
    dashed: "M10 54L112 6",
    path: "M10 54L36 48 54 40M72 31L88 30 112 24",
    wrong: "M54 40L63 16 72 31",
  },
  bounds: {
    line: "M8 46H112M8 42v8M34 42v8M60 42v8M86 42v8M112 42v8",
    path: "M8 40Q34-14 60 40Q73 8 86 40Q79 24 73 40",
    wrong: cross(60, 55),
    goal: "73 46",
  },
  solver: {
    area: "M88 4a26 26 0 1 0 .1 0zM88 16a14 14 0 1 0 .1 0z",
    path: "M8 44L26 30 44 38 62 30",
    dashed: "M62 30h26",
    dots: "8 44,26 30,44 38,62 30",
    goal: "88 30",
  },
};

function thumbnail(sketch: Sketch): TemplateResult {
  const shapes = Object.entries(sketch).map(([style, data]) => {
    const path = style === "dots" || style === "goal" ? `M${data.replaceAll(",", "h0M")}h0` : data;
    const { color, width } = STYLES[style as keyof Sketch];
    return svg`<path d=${path} fill=${style === "area" ? `var(${color})` : "none"} stroke=${`var(${color})`}
      stroke-width=${width} stroke-dasharray=${style === "dashed" ? "2 3" : "none"}/>`;
  });
  return html`<svg viewBox="-4 -4 128 68" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">${shapes}</svg>`;
}

export function lessonList(open: (page: Page) => void, language: Language): TemplateResult {
  const text = lessonStrings[language];
  const cards = PAGES.filter(({ number }) => number === 1).map((page, index) => {
    const { lesson } = page;
    return html`<a class="card" href=${writeFragment({ lesson, lang: address().lang, view: "search" })}
      @click=${(event: MouseEvent) => followLink(event, () => open(page))}>
      ${thumbnail(SKETCHES[lesson])}<b>${index + 1}. ${text.lessons[lesson].name}</b>
      <span class="muted">${text.lessons[lesson].title}</span></a>`;
  });
  return html`<nav class="lessons" aria-label=${text.heading}>${cards}</nav>`;
}
