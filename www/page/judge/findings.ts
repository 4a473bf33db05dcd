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
  const { line: number, slip, expected, found } = lead;
  const wrong = review.wrong.length - review.missing;
  const heading = wrong > 1 ? text.nearestWrong : wrong === 1 ? text.isWrong : text.differs;
  const board = boardOf(report, number);
  return html`<div class="case">
    ${boardPicture(board, describeBoard(board, language))}
    <div>
      <p><strong>${heading(number)}</strong> ${slip === "number" ? nothing : diagnosisStrings[language].slips[slip]}</p>
      <dl>
        <dt>${text.expectedHeading}</dt>
        <dd>${markedLine(expected ?? "", expected ?? "")}</dd>
        <dt>${text.yoursHeading}</dt>
        <dd>${found === null ? text.noLine : markedLine(found, expected ?? "")}</dd>
      </dl>
    </div>
  </div>`;
}

function renderExtraLine({ line, found }: Difference, language: Language): TemplateResult {
  return html`
    <p><strong>${judgeStrings[language].extraLine(line)}</strong> ${diagnosisStrings[language].slips.extra}</p>
    ${markedLine(found ?? "", "")}`;
}

function renderActions(number: number, report: Report, language: Language): TemplateResult {
  const text = judgeStrings[language];
  return html`<div class="row">
    ${button(text.play(number), () => play(report, number), "primary")}
    ${button(text.saveCase(number), () => saveInput(report, number))}
  </div>`;
}

export function renderFindings(review: Review, report: Report, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const { lead, extra, missing, causes } = review;
  if (!lead && !extra) return html`<h3 class="right">${icon(mdiCheckCircle)}${text.same}</h3><p>${text.tryHarder}</p>`;
  const counts = { wrong: review.wrong.length - missing, missing, misworded: review.misworded.length };
  return html`<div class="findings">
    <h3 class="wrong">${icon(mdiAlertCircle)}${lead ? text.tally(caseCount(report), counts) : text.rightWithExtra}</h3>
    ${lead ? renderCase(lead, review, report, language) : nothing}
    ${extra ? renderExtraLine(extra, language) : nothing}
    ${causes.map((cause, index) => renderCause(cause, index === 0, language))}
    ${lead ? renderActions(lead.line, report, language) : nothing}
  </div>`;
}
