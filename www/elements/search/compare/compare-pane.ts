// The comparison as a summary, a table and a chart.
import { html, nothing, type TemplateResult } from "lit";
import type { LabStrings } from "../../../locales/lab.js";
import { endBoards } from "../drawing/boards.js";
import { figureChoice } from "../drawing/figure-choice.js";
import type { Pane } from "../pane.js";
import { countsComparisons } from "../settings/method.js";
import { comparedName } from "../settings/names.js";
import type { Setup } from "../settings/setup.js";
import { type ChartColumn, chartFigure } from "./chart-figure.js";
import type { Comparison } from "./comparison.js";
import { COSTS, type Cost, costsOf, type Row, totalOf } from "./row.js";

/** Times are drawn from a tenth of a microsecond up. */
const TIME_UNITS_PER_MILLISECOND = 10_000;

function nameOf({ name, defaultLimit }: Row, { method }: Setup, text: LabStrings): string {
  return comparedName(name, text, method.heuristic, defaultLimit);
}

function answer(row: Row, fewest: number, { set, limit, budget }: Setup, text: LabStrings): string {
  const { status, verdict, defaultLimit } = row;
  if (status === "out-of-time") return text.outOfTime(budget);
  if (status !== "solved" && status !== "beyond-limit") return text.statuses[status];
  if (verdict === "gave-up") return text.gaveUp(defaultLimit ?? 0);
  if (set) return text.rightAnswers(row.rightAnswers, set.count);
  if (status === "beyond-limit") return text.noneWithin(defaultLimit ?? limit, verdict === "wrong");
  return verdict === "right" ? text.moves(fewest) : text.notShortest(row.runs[0]?.state.distance ?? 0, fewest);
}

/** Compares the last search that gave the right answers with the first. */
function summary(rows: Row[], costs: Cost[], { set, method }: Setup, text: LabStrings): string {
  const ranked = rows.filter(({ verdict }) => verdict === "right");
  const [first, last] = [ranked[0], ranked.at(-1)];
  if (!first || !last || first === last || !totalOf(first, "expanded"))
    return text.answered(ranked.length, rows.length);
  const shares = costs.flatMap((cost) =>
    cost === "comparisons"
      ? []
      : text.shareOf(
          cost === "peakStored" ? text.boardsStored : text.costs[cost],
          totalOf(last, cost) / totalOf(first, cost),
        ),
  );
  const name = (row: Row): string => comparedName(row.name, text, method.heuristic);
  const before = costsOf(first, "expanded");
  const fewer = costsOf(last, "expanded").filter((count, board) => count < (before[board] ?? 0)).length;
  return text.summary(name(last), name(first), shares) + (set ? text.fewerOn(fewer, set.count) : "");
}

/** The total, and under it a count's spread over a set. The clock is too coarse for the time of each board. */
function costCell(row: Row, cost: Cost, text: LabStrings): TemplateResult {
  const [total, costs] = [totalOf(row, cost), costsOf(row, cost).sort((a, b) => a - b)];
  if (costs.length === 0) return html`<td class="number"></td>`;
  if (cost === "time") {
    return html`<td class="number">${text.time(total)}${row.method ? nothing : html` <small>${text.solverNote}</small>`}</td>`;
  }
  const at = (index: number): number => costs[Math.floor(index)] ?? 0;
  const spread = [at(0), (at((costs.length - 1) / 2) + at(costs.length / 2)) / 2, at(costs.length - 1)];
  const note =
    spread[0] !== spread[2] ? html` <small>${spread.map(Math.round).map(text.short).join(" / ")}</small>` : nothing;
  return html`<td class="number">${text.number(total)}${note}</td>`;
}

function costColumn(rows: Row[], cost: Cost, text: LabStrings): ChartColumn {
  const bars = rows.map((row) => {
    if (costsOf(row, cost).length === 0) return undefined;
    const [total, sign] = [totalOf(row, cost), row.isComplete ? "" : "≥ "];
    if (cost !== "time") return { size: total, label: sign + text.short(total), exactLabel: sign + text.number(total) };
    const label = sign + text.time(total);
    return { size: total * TIME_UNITS_PER_MILLISECOND, label, exactLabel: label };
  });
  return { heading: text.costs[cost], bars };
}

function savingsChart(savings: Comparison["savings"] = [], pane: Pane): TemplateResult {
  const { text } = pane;
  const rows = savings.map(({ radius }) => ({ name: text.tableRadius(radius), isRanked: true }));
  const columns = (["expanded", "stored"] as const).map((cost) => ({
    heading: cost === "stored" ? text.boardsStored : text.costs.expanded,
    bars: savings.map(({ [cost]: size }) => ({ size, label: text.short(size), exactLabel: text.number(size) })),
  }));
  return chartFigure(rows, columns, [text.solver], pane);
}

function resultsTable({ rows, problem }: Comparison, costs: Cost[], scope: string[], { setup, text }: Pane): unknown {
  const hasFailed = ({ status, verdict }: Row): boolean =>
    verdict ? verdict !== "right" : status === "failed" || status.startsWith("out-of");
  return html`<div class="table" data-gesture role="region" tabindex="0" aria-label=${text.tableLabel}><table>
    ${setup.set ? html`<caption class="muted">${[...scope, text.spreadKey].join(" · ")}</caption>` : nothing}
    <thead><tr>
      <th scope="col">${text.search}</th><th scope="col">${text.answer}</th>
      ${costs.map((cost) => html`<th scope="col" class="number">${text.costs[cost]}</th>`)}
    </tr></thead>
    <tbody>${rows.map(
      (row) => html`<tr>
        <th scope="row">${nameOf(row, setup, text)}</th>
        <td class=${hasFailed(row) ? "failed" : nothing}>${answer(row, problem?.fewest ?? 0, setup, text)}</td>
        ${costs.map((cost) => costCell(row, cost, text))}
      </tr>`,
    )}</tbody>
  </table></div>`;
}

export function comparePane(comparison: Comparison, pane: Pane): TemplateResult {
  const { setup, text, shows } = pane;
  const [{ rows, progress }, { set, limit }] = [comparison, setup];
  const hasComparisons = rows.some(({ method }) => method && countsComparisons(method));
  const costs = COSTS.filter((cost) => shows(cost) && (cost !== "comparisons" || hasComparisons));
  const limits = limit === undefined ? [] : [text.inField(text.limit, text.moves(limit))];
  const scope = set ? [text.setOf(set.count, set.distance, set.seed), ...limits] : [];
  const limitNote = limits.map((line) => html`<p>${line}</p>`);
  const { shown, buttons } = figureChoice(comparison.offersSavings ? ["costs", "table"] : ["costs"], pane);
  const working = comparison.scheduler.isQueued ? text.queued : text.timing;
  const result = shown === "table" ? text.savings : summary(rows, costs, setup, text);
  const chartRows = rows.map((row) => ({ name: nameOf(row, setup, text), isRanked: row.verdict === "right" }));
  const columns = costs.map((cost) => costColumn(rows, cost, text));
  return html`
    <div class="verdict row">
      <p class="caption" part="caption" role="status">${progress === "working" ? working : result}</p>
      ${comparison.renderButtons(text)}
    </div>
    <div class="results row">
      ${set ? nothing : endBoards(setup, text, [limitNote, buttons])}
      ${shown === "table" ? nothing : resultsTable(comparison, costs, scope, pane)}
      <div class="canvas chart">
        ${shown === "table" ? savingsChart(comparison.savings, pane) : chartFigure(chartRows, columns, scope, pane)}
      </div>
    </div>`;
}
