// Renders the parser's notes (its assumptions about the input) next to the answers that depend on them.
import { html, nothing } from "lit";
import type { CaseNote, Report } from "../../generated/core.js";
import { describeNote } from "../../locales/errors.js";
import { judgeStrings } from "../../locales/judge.js";
import type { Language } from "../../locales/language.js";

/** The table shows every guess in its case's row. Notes about ignored text have no row, so more are listed. */
const LISTED_GUESSES = 3;
const LISTED_OMISSIONS = 20;

export function renderGuesses({ notes }: Report, number: number, language: Language): unknown {
  const own = notes.filter((entry) => entry.case === number);
  return own.map(({ note }) => html`<p class="guess">${describeNote(note, language)}</p>`);
}

/** The list of notes for the whole file, shown under the expected output. */
export function renderNotes({ notes }: Report, language: Language): unknown {
  if (notes.length === 0) return nothing;
  const text = judgeStrings[language];
  const listed = [
    ...notes.filter((entry) => entry.case !== null).slice(0, LISTED_GUESSES),
    ...notes.filter((entry) => entry.case === null).slice(0, LISTED_OMISSIONS),
  ];
  const item = ({ case: number, note }: CaseNote): unknown =>
    html`<li>${number === null ? nothing : html`<strong>${text.dependsOnGuess(number)}</strong> `}${describeNote(note, language)}</li>`;
  return html`<ul class="note" aria-label=${text.notes}>
    ${listed.map(item)}
    ${notes.length > listed.length ? html`<li>${text.moreNotes(notes.length - listed.length)}</li>` : nothing}
  </ul>`;
}
