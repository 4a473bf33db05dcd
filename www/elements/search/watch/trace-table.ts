// A search's events as a table: the answer key for a search traced by hand, and the tree for a screen reader.
import { mdiPrinterOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { type SearchEvent, search } from "../../../api/search.js";
import { searchOrder } from "../../../core/search-options.js";
import { TRACE_COLUMNS, traceRow } from "../../../core/trace.js";
import { labStrings } from "../../../locales/lab.js";
import { traceStrings } from "../../../locales/lab-trace.js";
import type { Language } from "../../../locales/language.js";
import { copyButton } from "../../copy-button.js";
import { icon } from "../../picture.js";
import { endBoards, labelledBoard } from "../drawing/boards.js";
import { uses } from "../settings/method.js";
import { limitOf, type Setup, searchSpecOf } from "../settings/setup.js";

const MAX_ROWS = 1000;

/** Everything that a student needs to arrive at the same rows. */
function problem(setup: Setup, events: SearchEvent[], language: Language): TemplateResult {
  const [text, labText, { board, goal, method }] = [traceStrings[language], labStrings[language], setup];
  const bounds = events.flatMap(({ kind, bound }) => (kind === "start" ? (bound ?? []) : []));
  const order = searchOrder(searchSpecOf(setup, method).options).map((rule) => text.order[rule]);
  const meaning = Object.entries(labText.heuristics).find(([name]) => name === method.heuristic)?.[1];
  const facts = [
    [labText.start, html`<code translate="no">${board}</code>`],
    [labText.goal, html`<code translate="no">${goal}</code>`],
    [labText.heuristic, uses(method, "heuristic") ? text.formula(method.heuristic, meaning) : text.none],
    [labText.bound, uses(method, "deepening") ? text.bounds(bounds) : text.none],
    [labText.limit, limitOf(setup, method) ?? text.none],
    [text.next, order[0]],
    [text.tieBreak, order.length > 1 ? order.slice(1).join(text.ruleSeparator) : text.none],
    [text.moves, text.moveOrder + (uses(method, "allowUndo") && !method.allowUndo ? text.noUndo : "")],
  ];
  return html`<div class="problem row">
    ${endBoards(setup, labText, nothing, labelledBoard)}
    <dl>${facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
  </div>`;
}

/** Lists the search from its start, whichever step is shown. `name` is the search's display name. */
export function traceTable(setup: Setup, name: string, language: Language): TemplateResult {
  const text = traceStrings[language];
  const { board, options } = searchSpecOf(setup, setup.method);
  const running = search(board, options);
  const events = running.step(MAX_ROWS + 1);
  running.dispose();
  const isCutShort = events.splice(MAX_ROWS).length > 0;
  const rows = events.map((event, index) => traceRow(event, index + 1));
  const lines = [TRACE_COLUMNS, ...rows].map((cells) => cells.join("\t"));
  if (isCutShort) lines.push(text.cutShort(MAX_ROWS));
  const kinds = [...new Set(events.map(({ kind }) => kind))];
  return html`<section class="trace stack" part="trace" aria-labelledby="trace-title">
    <div class="row">
      <b id="trace-title">${text.title(name)}</b>
      ${copyButton(text.copy, () => `${lines.join("\n")}\n`, language)}
      <button type="button" @click=${() => print()}>${icon(mdiPrinterOutline)}${text.print}</button>
    </div>
    ${problem(setup, events, language)}
    ${isCutShort ? html`<p class="note">${text.cutShort(MAX_ROWS)}</p>` : nothing}
    <p>${kinds.map((kind) => html`<b><code translate="no">${kind}</code></b> ${text.events[kind]}. `)}</p>
    <div class="rows" role="group" tabindex="0" aria-labelledby="trace-title" data-gesture><table>
      <thead><tr>${TRACE_COLUMNS.map((column) => html`<th scope="col">${text.columns[column]}</th>`)}</tr></thead>
      <tbody translate="no">${rows.map(
        ([step, ...cells], index) =>
          html`<tr data-kind=${events[index]?.kind}><th scope="row">${step}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}</tbody>
    </table></div>
  </section>`;
}
