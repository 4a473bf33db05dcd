// Renders the review of the user's output: the case to debug first, and the likely cause.
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/button.js";
import { writeFragment } from "../../game/fragment.js";
import type { Cause, Difference, Report, Review } from "../../generated/core.js";
import { diagnosisStrings } from "../../locales/diagnosis.js";
import { judgeStrings } from "../../locales/judge.js";
import type { Language } from "../../locales/language.js";
import { address, followLink, navigate } from "../address.js";
import type { LessonName } from "../search/lessons.js";
import { caseCount, play, saveInput } from "./cases.js";
import { markedLine } from "./marked-line.js";
import { renderGuesses } from "./notes.js";

const LESSONS = {
  "solved-board": "deepening",
  "one-too-high": "overestimate",
  "at-limit": "overestimate",
  "sometimes-at-limit": "overestimate",
} as const satisfies Partial<Record<Cause, LessonName>>;

function renderCause(cause: Cause, isFirst: boolean, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const sentence = html`${isFirst ? text.likelyCause : text.nextCause}${diagnosisStrings[language].causes[cause]}`;
  if (!(cause in LESSONS)) return html`<p>${sentence}</p>`;
  const lesson = LESSONS[cause as keyof typeof LESSONS];
  const fields = { view: "search", lesson, lang: address().lang };
  const open = (event: MouseEvent): void => followLink(event, () => navigate(fields));
  return html`<p>${sentence} <a href=${writeFragment(fields)} @click=${open}>${text.lessons[lesson]}</a></p>`;
}

function renderFirstDifference(lead: Difference, review: Review, report: Report, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const { line: number, slip, expected, found } = lead;
  const { missing, misworded, causes } = review;
  const wrong = review.wrong.length - missing;
  const heading = wrong > 1 ? text.nearestWrong : wrong === 1 ? text.isWrong : text.differs;
  const tally = text.tally(caseCount(report), { wrong, missing, misworded: misworded.length });
  return html`
    ${wrong + missing + misworded.length > 1 ? html`<p>${tally}</p>` : nothing}
    <p><strong>${heading(number)}</strong> ${diagnosisStrings[language].slips[slip]}</p>
    <dl>
      <dt>${text.expectedHeading}</dt>
      <dd>${markedLine(expected ?? "", found ?? expected ?? "")}${renderGuesses(report, number, language)}</dd>
      <dt>${text.yoursHeading}</dt>
      <dd>${found === null ? text.noLine : markedLine(found, expected ?? "")}</dd>
    </dl>
    ${causes.map((cause, index) => renderCause(cause, index === 0, language))}
    <div class="row minor">
      ${button(text.play(number), () => play(report, number))}
      ${button(text.saveCase(number), () => saveInput(report, number))}
    </div>`;
}

function renderExtraLine({ line, found }: Difference, language: Language): TemplateResult {
  return html`
    <p><strong>${judgeStrings[language].extraLine(line)}</strong> ${diagnosisStrings[language].slips.extra}</p>
    ${markedLine(found ?? "", "")}`;
}

export function renderFindings(review: Review, report: Report, language: Language): TemplateResult {
  const { lead, extra } = review;
  if (!lead && !extra) return html`<p class="note">${judgeStrings[language].same}</p>`;
  return html`<div class="note findings">
    ${lead ? renderFirstDifference(lead, review, report, language) : nothing}${extra ? renderExtraLine(extra, language) : nothing}
  </div>`;
}
