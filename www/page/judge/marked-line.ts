// Renders a line of output with its difference from another line highlighted.
import { html, type TemplateResult } from "lit";
import { escapeCharacters } from "../../locales/diagnosis.js";

/** Wraps in <mark> the part of `line` between the prefix and the suffix that it shares with `other`. */
export function markedLine(line: string, other: string): TemplateResult {
  const [own, others] = [[...line], [...other]];
  const shorterLength = Math.min(own.length, others.length);
  let [prefix, suffix] = [0, 0];
  while (prefix < shorterLength && own[prefix] === others[prefix]) prefix++;
  while (prefix + suffix < shorterLength && own.at(-1 - suffix) === others.at(-1 - suffix)) suffix++;
  const escaped = line === "" ? ["↵"] : escapeCharacters(line);
  const part = (start: number, end?: number): string => escaped.slice(start, end).join("");
  const end = escaped.length - suffix;
  return html`<samp lang="en" translate="no">${part(0, prefix)}${prefix < end ? html`<mark>${part(prefix, end)}</mark>` : ""}${part(end)}</samp>`;
}
