// Renders the review of the user's output: how many answers are right, the case to debug first, and the likely cause.
import { mdiAlertCircle, mdiCheckCircle } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { button } from "../../elements/button.js";
import { boardPicture, icon } from "../../elements/picture.js";
import { writeFragment } from "../../game/fragment.js";
import type { Cause, Difference, Report, Review } from "../../generated/core.js";
import { describeBoard } from "../../locales/board.js";
import { diagnosisStrings } from "../../locales/diagnosis.js";
import { judgeStrings } from "../../locales/judge.js";
import type { Language } from "../../locales/language.js";
import { address, followLink, navigate } from "../address.js";
import type { LessonName } from "../search/lessons.js";
import { boardOf, caseCount, play, saveInput } from "./cases.js";
import { markedLine } from "./marked-line.js";

const LESSONS = {
  "solved-board": "deepening",
  "one-too-high": "overestimate",
  "at-limit": "overestimate",
  "sometimes-at-limit": "overestimate",
} as const satisfies Partial<Record<Cause, LessonName>>;

function renderCause(cause: Cause, isFirst: boolean, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const sentence = html`<strong>${isFirst ? text.likelyCause : text.nextCause}</strong>${diagnosisStrings[language].causes[cause]}`;
  if (!(cause in LESSONS)) return html`<p>${sentence}</p>`;
  const lesson = LESSONS[cause as keyof typeof LESSONS];
  const fields = { view: "search", lesson, lang: address().lang };
  const open = (event: MouseEvent): void => followLink(event, () => navigate(fields));
  return html`<p>${sentence} <a href=${writeFragment(fields)} @click=${open}>${text.lessons[lesson]}</a></p>`;
}

function renderCase(lead: Difference, review: Review, report: Report, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const { case: number, slip, expected, found } = lead;
  const wrong = review.wrong.length;
  const heading = wrong > 1 ? text.nearestWrong : wrong === 1 ? text.isWrong : text.differs;
  const board = boardOf(report, number);
  return html`<div class="case">
    ${boardPicture(board, describeBoard(board, language))}
    <div>
      <p><strong>${heading(number)}</strong> ${slip === "number" ? nothing : diagnosisStrings[language].slips[slip]}</p>
      <table>
        <tr><th scope="row" class="muted">${text.expectedHeading}</th><td>${markedLine(expected, expected)}</td></tr>
        <tr><th scope="row" class="muted">${text.yoursHeading}</th><td>${found === null ? text.noLine : markedLine(found, expected)}</td></tr>
      </table>
    </div>
  </div>`;
}

export function renderFindings(review: Review, report: Report, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const { slips } = diagnosisStrings[language];
  const { lead, extra, causes } = review;
  if (!lead && !extra) return html`<h3 class="right">${icon(mdiCheckCircle)}${text.same}</h3><p>${text.tryHarder}</p>`;
  return html`<div class="stack findings">
    <h3 class="wrong">${icon(mdiAlertCircle)}${lead ? text.tally(caseCount(report), review) : text.rightWithExtra}</h3>
    ${lead ? renderCase(lead, review, report, language) : nothing}
    ${extra && html`<p><strong>${text.extraLine(extra[0])}</strong> ${slips.extra}</p>${markedLine(extra[1], "")}`}
    ${causes.map((cause, index) => renderCause(cause, index === 0, language))}
    <div class="row">
      ${lead && button(text.play(lead.case), () => play(report, lead.case), "primary")}
      ${lead && button(text.saveCase(lead.case), () => saveInput(report, lead.case))}
    </div>
  </div>`;
}
