// <case-table .report .review .doubtful>: a paginated table of the cases, so that a long file renders as fast as a short one.
import { mdiChevronLeft, mdiChevronRight, mdiDownload } from "@mdi/js";
import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { LatestRequest } from "../../elements/latest-request.js";
import { boardPicture, icon } from "../../elements/picture.js";
import { checkbox } from "../../elements/search/settings/fields.js";
import type { Report, Review } from "../../generated/core.js";
import { describeBoard } from "../../locales/board.js";
import { judgeStrings } from "../../locales/judge.js";
import { runTask } from "../../workers/engine.js";
import { SiteElement } from "../view.js";
import { boardOf, caseCount, play, saveInput } from "./cases.js";
import { markedLine } from "./marked-line.js";

const PAGE_SIZE = 20;

const linesOf = (text: string): string[] => text.split("\n").slice(0, -1);

class CaseTable extends SiteElement {
  static override properties: PropertyDeclarations = {
    report: {},
    review: {},
    doubtful: {},
    first: { state: true },
    isFiltered: { state: true },
  };

  report!: Report;
  review: Review | undefined;
  doubtful: number[] = [];

  /** The 0-based index of the first visible row. */
  private first = 0;
  /** Whether to list only the cases that differ, in the review's order. */
  private isFiltered = false;

  private verdicts: string[] = [];
  private userLines: string[] = [];
  private differing: number[] = [];
  /** The exact distances of the visible cases. They are requested separately, as the report stops at the limit. */
  private distances = new Map<number, number>();
  private readonly distanceRequest = new LatestRequest(() => this.requestUpdate(), reportError);

  private get rowCount(): number {
    return this.isFiltered ? this.differing.length : caseCount(this.report);
  }

  private get visibleCases(): number[] {
    if (this.isFiltered) return this.differing.slice(this.first, this.first + PAGE_SIZE);
    const length = Math.min(PAGE_SIZE, this.rowCount - this.first);
    return Array.from({ length }, (_, index) => this.first + index + 1);
  }

  private showRow(row: number): void {
    const clamped = Math.max(0, Math.min(Math.floor(row), this.rowCount - 1));
    this.first = clamped - (clamped % PAGE_SIZE);
  }

  private showFirstDifference(): void {
    this.showRow(this.isFiltered ? 0 : (this.differing[0] ?? this.first + 1) - 1);
  }

  private goToCase({ target }: Event): void {
    const number = (target as HTMLInputElement).valueAsNumber;
    if (Number.isNaN(number)) return;
    this.isFiltered = false;
    this.showRow(number - 1);
  }

  private filter(isOn: boolean): void {
    this.isFiltered = isOn;
    this.showFirstDifference();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { report, review } = this;
    if (changed.has("report")) {
      this.verdicts = linesOf(report.output);
      if (changed.get("report")?.boards !== report.boards) [this.first, this.distances] = [0, new Map()];
    }
    if (changed.has("review")) {
      this.userLines = linesOf(review?.lines ?? "");
      this.differing = review ? [...review.wrong, ...review.misworded] : [];
      this.isFiltered &&= this.differing.length > 0;
      this.showFirstDifference();
    }
    if (changed.size > 0) this.requestDistances();
  }

  private requestDistances(): void {
    const { visibleCases } = this;
    const boards = visibleCases.map((number) => boardOf(this.report, number)).join("\n");
    void this.distanceRequest.run(
      (signal) => runTask("judge", [boards], { signal, urgency: "in-view" }),
      ({ cases }) => {
        this.distances = new Map(visibleCases.map((number, index) => [number, cases[index]?.distance ?? 0]));
      },
    );
  }

  private flagOf(number: number, { wrong, missing }: Review): "doubtful" | "misworded" | "wrong" | "missing" {
    if (this.doubtful.includes(number)) return "doubtful";
    const rank = wrong.indexOf(number);
    return rank < 0 ? "misworded" : rank < wrong.length - missing ? "wrong" : "missing";
  }

  private renderUserLine(number: number, review: Review): TemplateResult {
    const text = judgeStrings[this.language];
    const [line, verdict = ""] = [this.userLines[number - 1], this.verdicts[number - 1]];
    if (line === undefined) return html`<td><strong>${text.flags.missing}</strong></td>`;
    const flag = line !== verdict && text.flags[this.flagOf(number, review)];
    return html`<td>${markedLine(line, verdict)}${flag ? html`<strong>${flag}</strong>` : nothing}</td>`;
  }

  private renderRow(number: number): TemplateResult {
    const { report, review, language } = this;
    const text = judgeStrings[language];
    const board = boardOf(report, number);
    const verdict = this.verdicts[number - 1];
    const distance = this.distances.get(number) ?? 0;
    return html`<tr class=${review && this.userLines[number - 1] !== verdict ? "differing" : nothing}>
      <th scope="row">${number}</th>
      <td><button type="button" class="miniature" title=${text.play(number)} @click=${() => play(report, number)}>
        <span class="visually-hidden">${text.play(number)}</span>
        ${boardPicture(board, describeBoard(board, language), { discs: true })}
      </button></td>
      <td>
        <samp lang="en" translate="no">${verdict}</samp>
        ${distance > (report.limit ?? distance) ? html`<p class="muted">${text.needs(distance)}</p>` : nothing}
      </td>
      ${review ? this.renderUserLine(number, review) : nothing}
      <td class="save"><button type="button" class="quiet" aria-label=${text.saveCase(number)} title=${text.saveCase(number)}
        @click=${() => saveInput(report, number)}>${icon(mdiDownload)}</button></td>
    </tr>`;
  }

  private renderPager(): TemplateResult {
    const text = judgeStrings[this.language];
    const { first, rowCount } = this;
    const last = Math.min(first + PAGE_SIZE, rowCount);
    const filter = checkbox(text.onlyDiffering, this.isFiltered, (isOn) => this.filter(isOn));
    return html`<div class="row">
      <button type="button" aria-label=${text.previous} aria-disabled=${first === 0}
        @click=${() => this.showRow(first - PAGE_SIZE)}>${icon(mdiChevronLeft)}</button>
      <button type="button" aria-label=${text.next} aria-disabled=${last === rowCount}
        @click=${() => this.showRow(first + PAGE_SIZE)}>${icon(mdiChevronRight)}</button>
      <span role="status">${text.range(first + 1, last, rowCount)}</span>
      ${this.differing.length > 0 ? filter : nothing}
      <label>${text.goTo}<input type="number" min="1" max=${caseCount(this.report)} @change=${this.goToCase} /></label>
    </div>`;
  }

  protected override render(): TemplateResult {
    const text = judgeStrings[this.language];
    const headings = [text.case, text.board, text.expectedHeading, ...(this.review ? [text.yoursHeading] : [])];
    return html`
      <h2 id="cases">${text.cases}</h2>
      ${caseCount(this.report) > PAGE_SIZE ? this.renderPager() : nothing}
      <table aria-labelledby="cases" class=${this.review ? "compared" : nothing}>
        <thead><tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
          <th scope="col" class="save">${text.save}</th>
        </tr></thead>
        <tbody>${this.visibleCases.map((number) => this.renderRow(number))}</tbody>
      </table>`;
  }
}

customElements.define("case-table", CaseTable);
