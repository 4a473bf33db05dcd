// A search's events as a table: the answer key for a search traced by hand, and the tree for a screen reader.
import { mdiPrinterOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import type { SearchSpec } from "../../../core/lab-tasks.js";
import { TRACE_COLUMNS, traceRow } from "../../../core/trace.js";
import { withCore } from "../../../core/wasm.js";
import type { Event } from "../../../generated/core.js";
import { traceStrings } from "../../../locales/lab-trace.js";
import type { Language } from "../../../locales/language.js";
import { copyButton } from "../../copy-button.js";
import { icon } from "../../picture.js";

const MAX_ROWS = 1000;

function firstEvents({ board, options }: SearchSpec, count: number): Event[] {
  return withCore((core) => {
    const search = new core.LabSearch(board, options);
    try {
      return search.step(count);
    } finally {
      search.free();
    }
  });
}

/** A board may wrap between its rows. */
function dataCell(text: string): TemplateResult {
  return html`<td>${join(text.split("/"), html`/<wbr>`)}</td>`;
}

/** Lists the search from its start, whichever step is shown. `name` is the search's display name. */
export function traceTable(spec: SearchSpec, name: string, language: Language): TemplateResult {
  const text = traceStrings[language];
  const events = firstEvents(spec, MAX_ROWS + 1);
  const isCutShort = events.splice(MAX_ROWS).length > 0;
  const rows = events.map((event, index) => traceRow(event, index + 1));
  const lines = [TRACE_COLUMNS, ...rows].map((cells) => cells.join("\t"));
  if (isCutShort) lines.push(text.cutShort(MAX_ROWS));
  const kinds = [...new Set(events.map(({ kind }) => kind))];
  return html`<section class="trace" part="trace" aria-labelledby="trace-title">
    <div class="row">
      <b id="trace-title">${text.title(name)}</b>
      ${copyButton(text.copy, () => `${lines.join("\n")}\n`, language)}
      <button type="button" @click=${() => print()}>${icon(mdiPrinterOutline)}${text.print}</button>
    </div>
    ${isCutShort ? html`<p class="note">${text.cutShort(MAX_ROWS)}</p>` : nothing}
    <dl class="muted">${kinds.map((kind) => html`<div><dt>${kind}</dt><dd>${text.events[kind]}</dd></div>`)}</dl>
    <div class="rows" role="group" tabindex="0" aria-labelledby="trace-title"><table>
      <thead><tr>${TRACE_COLUMNS.map((column) => html`<th scope="col">${text.columns[column]}</th>`)}</tr></thead>
      <tbody>${rows.map(([step, ...cells]) => html`<tr><th scope="row">${step}</th>${cells.map((cell) => dataCell(cell))}</tr>`)}</tbody>
    </table></div>
  </section>`;
}
