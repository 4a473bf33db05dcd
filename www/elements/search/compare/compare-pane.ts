// The comparison as one sentence, a table and a chart.
import { html, nothing, type TemplateResult } from "lit";
import { type LabStrings, labStrings } from "../../../locales/lab.js";
import { endBoards } from "../drawing/end-boards.js";
import type { Pane } from "../pane.js";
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
function summary(rows: Row[], costs: Cost[], text: LabStrings): string {
  const ranked = rows.filter(({ verdict }) => verdict === "right");
  const [first, last] = [ranked[0], ranked.at(-1)];
  if (!first?.measurement?.state.expanded || !last?.measurement || first === last) {
    return text.answered(ranked.length, rows.length);
  }
  const [before, after] = [first.measurement, last.measurement];
  const shares = costs.map((cost) => text.shareOf[cost](costOf(after, cost) / costOf(before, cost)));
  const name = ({ method, isOwn }: Row): string => searchName(method, text, undefined, isOwn);
  return text.summary(name(last), name(first), shares);
}

export function comparePane(comparison: Comparison, { setup, language, area, shows }: Pane): TemplateResult {
  const [text, costs] = [labStrings[language], COSTS.filter(shows)];
  const { rows, progress, fewest = 0 } = comparison;
  const working = comparison.scheduler.isQueued ? text.queued : text.timing;
  const cell = ({ measurement }: Row, cost: Cost): string =>
    measurement ? (cost === "time" ? text.time : text.number)(costOf(measurement, cost)) : "";
  const hasFailed = ({ status, verdict }: Row): boolean =>
    verdict ? verdict !== "right" : status === "failed" || status.startsWith("out-of");
  return html`
    <div class="verdict">
      <p class="caption" part="caption" role="status">${progress === "working" ? working : summary(rows, costs, text)}</p>
      ${runButton(comparison, text)}
    </div>
    <div class="results">
      ${endBoards(setup, text, setup.limit === undefined ? nothing : html`<p>${text.limitOf(setup.limit)}</p>`)}
      <div class="table" role="region" tabindex="0" aria-label=${text.tableLabel}><table>
        <thead><tr>
          <th scope="col">${text.search}</th><th scope="col">${text.answer}</th>
          ${costs.map((cost) => html`<th scope="col" class="number">${text.costs[cost]}</th>`)}
        </tr></thead>
        <tbody>${rows.map(
          (row) => html`<tr>
            <th scope="row">${searchName(row.method, text, row.defaultLimit, row.isOwn)}</th>
            <td class=${hasFailed(row) ? "failed" : nothing}>${answer(row, fewest, setup, text)}</td>
            ${costs.map((cost) => html`<td class="number">${cell(row, cost)}</td>`)}
          </tr>`,
        )}</tbody>
      </table></div>
    </div>
    <div class="canvas chart">${chartFigure(rows, costs, area.width, text)}</div>`;
}
