// The first line on which the user's output is not the judge's.
import { html, nothing, type TemplateResult } from "lit";
import type { Difference, Report } from "../../generated/core.js";
import { judgeStrings } from "../../locales/judge.js";
import type { Language } from "../../locales/language.js";
import { play, saveInput } from "./cases.js";

const SIGNS: Record<string, string> = { " ": "·", "\t": "→" };

/** Anything but printable ASCII is spelled out, since it may be invisible or pass for something else. */
function visible(characters: string[]): string {
  const spelled = (character: string): string =>
    `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}⟩`;
  return characters.map((character) => SIGNS[character] ?? character.replace(/[^!-~]/u, spelled)).join("");
}

/** A line with its end, and a mark on the part that `other` does not share. */
function marked(line: string, other: string): TemplateResult {
  const [own, others] = [[...line], [...other]];
  const most = Math.min(own.length, others.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === others[head]) head++;
  while (head + tail < most && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const part = (start: number, end?: number): string => visible(own.slice(start, end));
  const end = own.length - tail;
  return html`<samp lang="en">${part(0, head)}<mark>${part(head, end)}</mark>${part(end)}↵</samp>`;
}

export function renderDifference(difference: Difference | null, report: Report, language: Language): TemplateResult {
  const text = judgeStrings[language];
  if (difference === null) return html`<p class="note">${text.same}</p>`;
  const { line, slip, expected, found } = difference;
  const shown = (own: string | null, other: string | null): unknown =>
    own === null ? text.noLine : marked(own, other ?? "");
  const actions = html`<div class="row minor">
    <button type="button" @click=${() => play(report, line)}>${text.play(line)}</button>
    <button type="button" @click=${() => saveInput(report, line)}>${text.saveCase(line)}</button>
  </div>`;
  return html`<div class="note difference">
    <p><strong>${expected === null ? text.goesOn(line) : text.differs(line)}</strong> ${text.slips[slip]}</p>
    <dl>
      <dt>${text.wanted}</dt><dd>${shown(expected, found)}</dd>
      <dt>${text.got}</dt><dd>${shown(found, expected)}</dd>
    </dl>
    ${expected === null ? nothing : actions}
  </div>`;
}
