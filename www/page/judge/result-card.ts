// Renders the content of the card that shows the result, or says what to do next.
import { html, nothing, type TemplateResult } from "lit";
import { PuzzleError } from "../../core/error.js";
import { button } from "../../elements/button.js";
import { boardPicture } from "../../elements/picture.js";
import { SAMPLE } from "../../game/presets.js";
import type { Report } from "../../generated/core.js";
import { describeError, describeNote } from "../../locales/errors.js";
import { judgeStrings } from "../../locales/judge.js";
import type { Language } from "../../locales/language.js";
import { caseCount } from "./cases.js";
import { renderFindings } from "./findings.js";
import type { Judged, JudgeState } from "./judge-state.js";

const LISTED_NOTES = 5;

/** Boards at 7, 15 and 18 moves, and the output of a SCOI program whose estimate counts the empty square. */
const SAMPLE_BOARDS = [SAMPLE, "011*1/01111/00011/00010/10010", "01011/110*1/01110/01010/00100"];
const SAMPLE_TEXTS = { input: `3\n${SAMPLE_BOARDS.join("\n").replaceAll("/", "\n")}\n`, yours: "7\n-1\n-1\n" };

function renderWelcome(state: JudgeState, language: Language): TemplateResult {
  const text = judgeStrings[language];
  return html`
    <div class="row" aria-hidden="true">${SAMPLE_BOARDS.map((board) => boardPicture(board, ""))}</div>
    <h3>${text.welcome}</h3>
    <p>${text.intro}</p>
    ${button(text.sample, () => state.change((texts) => texts.replaceBoth(SAMPLE_TEXTS)), "primary")}`;
}

function renderError(error: unknown, state: JudgeState, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const known = error instanceof PuzzleError ? error : undefined;
  const rowEnds = known?.details.kind === "short-row" ? known.details.rowEnds : [];
  // The reader's own message for a short row names a command-line flag.
  return html`
    <p class="error">${known?.details.kind === "short-row" ? text.shortRow(known.line ?? 1) : describeError(error, language)}</p>
    ${rowEnds.length > 0 ? html`<p>${text.whenToAddSpaces}</p>` : nothing}
    <div class="row">
      ${known?.line ? button(text.showError, state.selectError, "primary") : nothing}
      ${rowEnds.length > 0 ? button(text.addSpaces, () => state.addSpaces(rowEnds)) : nothing}
    </div>`;
}

/** What the reader left out or restored. */
function renderNotes({ notes }: Report, language: Language): unknown {
  const text = judgeStrings[language];
  if (notes.length === 0) return nothing;
  return html`<ul class="note" aria-label=${text.notes}>
    ${notes.slice(0, LISTED_NOTES).map((note) => html`<li>${describeNote(note, language)}</li>`)}
    ${notes.length > LISTED_NOTES ? html`<li>${text.moreNotes(notes.length - LISTED_NOTES)}</li>` : nothing}
  </ul>`;
}

function renderComparison({ report, review, doubtful }: Judged, state: JudgeState, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const compare = (): void => state.change((texts) => texts.update({ answered: undefined, isPadded: false }));
  const withheld = (reason: string): TemplateResult =>
    html`<p>${reason}</p><p>${button(text.compareAnyway, compare)}</p>`;
  if (state.texts.isStale) return withheld(text.stale);
  if (doubtful[0]) return withheld(text.doubtful(doubtful[0]));
  return review ? renderFindings(review, report, language) : html`<p>${text.addOutput}</p>`;
}

export function renderResult(state: JudgeState, language: Language): TemplateResult {
  const text = judgeStrings[language];
  const { result } = state;
  switch (result.kind) {
    case "empty":
      return renderWelcome(state, language);
    case "working":
      return html`<h3>${text.working}</h3>
        <progress aria-hidden="true" value=${result.progress ?? nothing}></progress>
        <p>${button(text.cancel, () => state.cancel())}</p>`;
    case "cancelled":
      return html`<h3>${text.cancelled}</h3><p>${button(text.judgeAgain, () => state.judge(), "primary")}</p>`;
    case "failed":
      return renderError(result.error, state, language);
    case "undecided":
      return html`<h3>${text.whichJudge}</h3>
        <p>${text.whyAsk}</p>
        <div class="row">${result.formats.map((format) => button(text.formats[format], () => state.setFormat(format)))}</div>`;
    case "judged": {
      const { made } = state.texts.current;
      const seed = made?.isEdited ? undefined : made?.seed;
      return html`<p class="muted">${text.judged(caseCount(result.report))} ${seed === undefined ? nothing : text.made(seed)}</p>
        ${renderComparison(result, state, language)}${renderNotes(result.report, language)}`;
    }
  }
}
