// <case-table .judged>: a paginated table of the cases, so that a long file renders as fast as a short one.
import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { button } from "../../elements/button.js";
import { boardPicture, icon } from "../../elements/picture.js";
import { checkbox } from "../../elements/search/settings/fields.js";
import { describeBoard } from "../../locales/board.js";
import { judgeStrings } from "../../locales/judge.js";
import { runTask } from "../../workers/engine.js";
import { SiteElement } from "../view.js";
import { boardOf, play } from "./cases.js";
import type { Judged } from "./judge-state.js";
import { markedLine } from "./marked-line.js";

const PAGE_SIZE = 20;

const linesOf = (text: string): string[] => text.split("\n").slice(0, -1);

class CaseTable extends SiteElement {
  static override properties: PropertyDeclarations = { judged: {}, row: { state: true }, isFiltered: { state: true } };

  judged!: Judged;

  /** The index of a row of the visible page. */
  private row = 0;
  /** Whether to list only the cases that differ, in the review's order. */
  private isFiltered = false;

  private verdicts: string[] = [];
  private userLines: string[] = [];
  private differing: number[] = [];

  /** Sets the filter, and shows the page of the first difference. */
  private filter(isOn: boolean): void {
    this.isFiltered = isOn && this.differing.length > 0;
    this.row = this.isFiltered ? 0 : (this.differing[0] ?? 1) - 1;
  }

  private goToCase({ target }: Event): void {
    this.isFiltered = false;
    this.row =
      Math.max(1, Math.min(Math.floor((target as HTMLInputElement).valueAsNumber) || 1, this.verdicts.length)) - 1;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("judged")) return;
    const { report, review } = this.judged;
    this.verdicts = linesOf(report.output);
    this.userLines = linesOf(review?.lines ?? "");
    this.differing = review ? [...review.wrong, ...review.missing, ...review.misworded] : [];
    this.filter(this.isFiltered);
  }

  /** The report stops at the judge's limit, so a longer distance needs a search of its own. */
  private async renderDistance(board: string, limit: number): Promise<unknown> {
    const moves = (await runTask("distance", [board], { urgency: "in-view" })) ?? 0;
    return moves > limit ? html`<p class="muted">${judgeStrings[this.language].needs(moves)}</p>` : nothing;
  }

  private renderRow(number: number): TemplateResult {
    const { language, judged } = this;
    const { report, review, doubtful } = judged;
    const text = judgeStrings[language];
    const board = boardOf(report, number);
    const picture = boardPicture(board, describeBoard(board, language), { discs: true });
    const [line, verdict = ""] = [this.userLines[number - 1], this.verdicts[number - 1]];
    const kind = (["wrong", "missing", "misworded"] as const).find((kind) => review?.[kind].includes(number));
    const flag = kind && html`<strong>${text.flags[doubtful.includes(number) ? "doubtful" : kind]}</strong>`;
    const distance = (): unknown => report.limit && until(this.renderDistance(board, report.limit), nothing);
    return html`<tr class=${kind ? "differing" : nothing}>
      <th scope="row">${number}</th>
      <td>${button(picture, () => play(report, number), "miniature", text.play(number))}</td>
      <td>${markedLine(verdict, verdict)}${guard([board, report.limit, language], distance)}</td>
      ${review ? html`<td>${line === undefined ? nothing : markedLine(line, verdict)}${flag}</td>` : nothing}
    </tr>`;
  }

  private renderPager(first: number, last: number, rowCount: number): TemplateResult {
    const text = judgeStrings[this.language];
    const show = (row: number) => (): void => {
      this.row = row;
    };
    return html`<div class="row">
      ${button(icon(mdiChevronLeft), first > 0 && show(first - 1), "", text.previous)}
      ${button(icon(mdiChevronRight), last < rowCount && show(last), "", text.next)}
      <span role="status">${text.range(first + 1, last, rowCount)}</span>
      ${this.differing.length > 0 ? checkbox(text.onlyDiffering, this.isFiltered, (isOn) => this.filter(isOn)) : nothing}
      <label>${text.goTo}<input type="number" min="1" max=${this.verdicts.length} @change=${this.goToCase} /></label>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { isFiltered, differing, verdicts } = this;
    const text = judgeStrings[this.language];
    const headings = [text.case, text.board, text.expectedHeading, ...(this.judged.review ? [text.yoursHeading] : [])];
    const rowCount = (isFiltered ? differing : verdicts).length;
    const first = this.row - (this.row % PAGE_SIZE);
    const last = Math.min(first + PAGE_SIZE, rowCount);
    const cases = isFiltered
      ? differing.slice(first, last)
      : verdicts.slice(first, last).map((_, row) => first + row + 1);
    return html`
      <h2 id="cases">${text.cases}</h2>
      ${verdicts.length > PAGE_SIZE ? this.renderPager(first, last, rowCount) : nothing}
      <table aria-labelledby="cases">
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${cases.map((number) => this.renderRow(number))}</tbody>
      </table>`;
  }
}

customElements.define("case-table", CaseTable);
