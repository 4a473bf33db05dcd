// The comparison as a table, a chart and one sentence.
import { mdiRefresh, mdiStop } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import type { LabStrings } from "../../locales/lab.js";
import { boardPicture, icon } from "../picture.js";
import { COSTS, type Cost, chartFigure, costOf, isPartial } from "./chart-figure.js";
import type { Comparison, Row } from "./comparison.js";
import type { Setup } from "./setup.js";

/** A search that finds nothing within its limit is wrong if another has a solution that short. */
function isWrong({ status, limit = Number.POSITIVE_INFINITY }: Row, rows: Row[]): boolean {
  return status === "beyond-limit" && rows.some((row) => (row.measurement?.state.distance ?? Number.NaN) <= limit);
}

function answer(row: Row, rows: Row[], budget: number, text: LabStrings): string {
  switch (row.status) {
    case "solved":
      return text.moves(row.measurement?.state.distance ?? 0);
    case "beyond-limit":
      return text.noneWithin(row.limit ?? 0, isWrong(row, rows));
    case "out-of-time":
      return text.outOfTime(budget);
    default:
      return text.statuses[row.status];
  }
}

/** The last of the searches that answered, against the first. */
function finding(rows: Row[], text: LabStrings): string {
  const answered = rows.filter((row) => !isPartial(row) && !isWrong(row, rows));
  const [first, last] = [answered[0], answered.at(-1)];
  if (!first?.measurement || !last?.measurement || first === last) return text.answered(answered.length, rows.length);
  const [before, after] = [first.measurement, last.measurement];
  const ratio = (cost: Cost): number => costOf(after, cost) / costOf(before, cost);
  if (!Number.isFinite(ratio("expanded"))) return text.answered(answered.length, rows.length);
  return text.finding(text.method(last.method), text.method(first.method), ratio("expanded"), ratio("time"));
}

export function comparePane(comparison: Comparison, setup: Setup, width: number, text: LabStrings): TemplateResult {
  const { rows, isRunning } = comparison;
  const cell = ({ measurement }: Row, cost: Cost): string =>
    measurement ? (cost === "time" ? text.time : text.number)(costOf(measurement, cost)) : "";
  return html`
    <div class="results">
      <div class="ends muted">
        <div>${boardPicture(setup.board, text.startLabel(setup.board), { discs: true })}${text.start}</div>
        <div>${boardPicture(setup.goal, text.goalLabel(setup.goal), { discs: true })}${text.goal}</div>
        ${setup.limit === undefined ? nothing : html`<p>${text.limitOf(setup.limit)}</p>`}
      </div>
      <div class="table" role="region" tabindex="0" aria-label=${text.tableLabel}><table>
        <thead><tr>
          <th scope="col">${text.search}</th><th scope="col">${text.answer}</th>
          ${COSTS.map((cost) => html`<th scope="col" class="number">${text.costs[cost]}</th>`)}
        </tr></thead>
        <tbody>${rows.map(
          (row) => html`<tr>
            <th scope="row">${text.method(row.method)}</th>
            <td class=${isWrong(row, rows) || row.status.startsWith("out-of") ? "failed" : nothing}>${answer(row, rows, setup.budget, text)}</td>
            ${COSTS.map((cost) => html`<td class="number">${cell(row, cost)}</td>`)}
          </tr>`,
        )}</tbody>
      </table></div>
    </div>
    <div class="canvas chart">${chartFigure(rows, width, text)}</div>
    <div class="verdict">
      <p class="caption" part="caption" role="status">${isRunning ? text.timing : finding(rows, text)}</p>
      <button type="button" @click=${() => (isRunning ? comparison.stop() : comparison.runAgain())}>
        ${icon(isRunning ? mdiStop : mdiRefresh)}${isRunning ? text.stop : text.runAgain}
      </button>
    </div>`;
}
