// The comparison as one sentence, a table and a chart.
import { html, nothing, type TemplateResult } from "lit";
import type { LabStrings } from "../../../locales/lab.js";
import { boardPicture } from "../../picture.js";
import { searchName } from "../settings/names.js";
import type { Setup } from "../settings/setup.js";
import { runButton } from "../watch/controls.js";
import { COSTS, type Cost, chartFigure, costOf } from "./chart-figure.js";
import type { Comparison, Row } from "./comparison.js";

function answer(row: Row, fewest: number, setup: Setup, text: LabStrings): string {
  const moves = row.measurement?.state.distance ?? 0;
  switch (row.status) {
    case "solved":
      return row.verdict === "not-shortest" ? text.notShortest(moves, fewest) : text.moves(moves);
    case "beyond-limit":
      if (row.verdict === "gave-up") return text.gaveUp(row.defaultLimit ?? 0);
      return text.noneWithin(row.defaultLimit ?? setup.limit, row.verdict === "wrong");
    case "out-of-time":
      return text.outOfTime(setup.budget);
    default:
      return text.statuses[row.status];
  }
}

/** One sentence that compares the last search that gave the right answer with the first. */
function summary(rows: Row[], text: LabStrings): string {
  const ranked = rows.filter(({ verdict }) => verdict === "right");
  const [first, last] = [ranked[0], ranked.at(-1)];
  if (!first?.measurement?.state.expanded || !last?.measurement || first === last) {
    return text.answered(ranked.length, rows.length);
  }
  const [before, after] = [first.measurement, last.measurement];
  const ratio = (cost: Cost): number => costOf(after, cost) / costOf(before, cost);
  const ratios = { expanded: ratio("expanded"), peakStored: ratio("peakStored"), time: ratio("time") };
  const name = ({ method, isOwn }: Row): string => searchName(method, text, undefined, isOwn);
  return text.summary(name(last), name(first), ratios);
}

export function comparePane(comparison: Comparison, setup: Setup, width: number, text: LabStrings): TemplateResult {
  const { rows, progress, fewest = 0 } = comparison;
  const working = comparison.scheduler.isQueued ? text.queued : text.timing;
  const cell = ({ measurement }: Row, cost: Cost): string =>
    measurement ? (cost === "time" ? text.time : text.number)(costOf(measurement, cost)) : "";
  const hasFailed = ({ status, verdict }: Row): boolean =>
    verdict ? verdict !== "right" : status === "failed" || status.startsWith("out-of");
  return html`
    <div class="verdict">
      <p class="caption" part="caption" role="status">${progress === "working" ? working : summary(rows, text)}</p>
      ${runButton(comparison, text)}
    </div>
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
            <th scope="row">${searchName(row.method, text, row.defaultLimit, row.isOwn)}</th>
            <td class=${hasFailed(row) ? "failed" : nothing}>${answer(row, fewest, setup, text)}</td>
            ${COSTS.map((cost) => html`<td class="number">${cell(row, cost)}</td>`)}
          </tr>`,
        )}</tbody>
      </table></div>
    </div>
    <div class="canvas chart">${chartFigure(rows, width, text)}</div>`;
}
