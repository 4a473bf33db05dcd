// <judge-view>: a judge's input, what a correct program prints for it, and where the user's program differs.
import { mdiDownload, mdiFolderOpenOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { PuzzleError } from "../../api/error.js";
import { icon } from "../../elements/picture.js";
import { SAMPLE } from "../../game/presets.js";
import type { Format } from "../../generated/core.js";
import { describeError, describeNote } from "../../locales/errors.js";
import { judgeStrings } from "../../locales/judge.js";
import { download } from "../transfer.js";
import { SiteView } from "../view.js";
import "./case-table.js";
import { caseCount, saveInput } from "./cases.js";
import { renderDifference } from "./difference.js";
import "./judge.css";
import { Judging, type Side } from "./judging.js";
import "./text-box.js";
import type { Arrival, TextBox } from "./text-box.js";

const EXAMPLE = `1\n${SAMPLE.replaceAll("/", "\n")}`;

class JudgeView extends SiteView {
  private readonly state = new Judging(
    () => this.requestUpdate(),
    () => this.selectFault(),
  );

  /** A file is too long for a link, so the address holds nothing for this view. */
  protected override follow(): void {}

  private get format(): Format {
    return this.state.chosen ?? this.state.guessed ?? (this.language === "zh" ? "scoi" : "uva");
  }

  private get fault(): unknown {
    const { failure } = this.state;
    return typeof failure === "object" && "error" in failure ? failure.error : undefined;
  }

  private async selectFault(): Promise<void> {
    const box = this.querySelector<TextBox>("[data-side=input] text-box");
    await this.updateComplete;
    await box?.updateComplete;
    const { fault } = this;
    if (fault instanceof PuzzleError && fault.line && fault.column) box?.select(fault.line, fault.column);
  }

  private dragOver(event: DragEvent): void {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }

  /** A file is the input, unless it is dropped on the user's output. */
  private drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.state.open((event.target as Element).closest("[data-side=yours]") ? "yours" : "input", file);
  }

  private makeTestInput(event: SubmitEvent): void {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("seed")).trim();
    this.state.makeTestInput(this.format, typed || String(Math.floor(Math.random() * 1e6)));
  }

  private renderOpen(side: Side, label: string): TemplateResult {
    const pick = ({ currentTarget }: Event): void =>
      ((currentTarget as Element).nextElementSibling as HTMLElement).click();
    const open = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      if (picker.files?.[0]) void this.state.open(side, picker.files[0]);
      // So that the same file can be chosen again once it is mended.
      picker.value = "";
    };
    return html`<button type="button" @click=${pick}>${icon(mdiFolderOpenOutline)}${label}</button>
      <input type="file" hidden @change=${open} />`;
  }

  private renderBox(side: Side, label: string, hint: string): TemplateResult {
    const changed = (text: string, arrival: Arrival): void => this.state.take(side, text, arrival);
    return html`<text-box .label=${label} .hint=${hint} .text=${this.state[side]} .changed=${changed}></text-box>`;
  }

  private renderControls(): TemplateResult {
    const { state, format } = this;
    const text = judgeStrings[this.language];
    const choose = ({ target }: Event): void => state.choose((target as HTMLSelectElement).value as Format);
    const options = Object.entries(text.formats).map(
      ([value, name]) => html`<option value=${value} .selected=${live(value === format)}>${name}</option>`,
    );
    return html`<div class="row controls">
      <div class="format-choice">
        <label>${text.format}<select @change=${choose}>${options}</select></label>
        <button type="button" class="primary" @click=${() => state.judge(true)}>${text.judge}</button>
      </div>
      <form class="row" @submit=${this.makeTestInput}>
        <label>${text.seed}<input name="seed" size="7" placeholder=${text.anySeed} autocomplete="off" /></label>
        <button>${text.makeTest}</button>
      </form>
    </div>`;
  }

  private renderStatus(): unknown {
    const { state, language, fault } = this;
    const { failure, report, made } = state;
    const text = judgeStrings[language];
    const action = (label: string, act: () => void): TemplateResult =>
      html`<button type="button" class="minor" @click=${act}>${label}</button>`;
    if (state.isSlow) {
      return html`${text.working}<progress aria-hidden="true" value=${state.progress ?? nothing}></progress>
        ${action(text.cancel, () => state.cancel())}`;
    }
    if (failure === "cancelled") return text.cancelled;
    if (failure) {
      const cause = "error" in failure ? describeError(fault, language) : text.unreadable(failure.unreadable);
      const hasPlace = fault instanceof PuzzleError && fault.line !== undefined;
      return html`<p class="error">${cause}</p>${hasPlace ? action(text.showPlace, () => this.selectFault()) : nothing}`;
    }
    if (!report) return nothing;
    return html`<p>${text.judged(caseCount(report))} ${made ? text.made(made.seed) : nothing}</p>
      ${made?.replaced ? action(text.restore, () => state.take("input", made.replaced, "replaced")) : nothing}`;
  }

  private renderNotes(): unknown {
    const { report } = this.state;
    if (!report?.notes.length) return nothing;
    const text = judgeStrings[this.language];
    return html`<ul class="note" aria-label=${text.notes}>
      ${report.notes.map((note) => html`<li>${describeNote(note, this.language)}</li>`)}
      ${report.moreNotes > 0 ? html`<li>${text.moreNotes(report.moreNotes)}</li>` : nothing}
    </ul>`;
  }

  protected override render(): TemplateResult {
    const { report, difference } = this.state;
    const text = judgeStrings[this.language];
    return html`<div class="judge" @dragover=${this.dragOver} @drop=${this.drop}>
      <p>${text.intro}</p>
      ${this.renderControls()}
      <section data-side="input">
        ${this.renderBox("input", text.input, EXAMPLE)}
        <div class="row minor">
          ${this.renderOpen("input", text.openInput)}
          <button type="button" title=${text.saveInputHint} ?disabled=${!report}
            @click=${() => report && saveInput(report)}>${icon(mdiDownload)}${text.saveInput}</button>
        </div>
      </section>
      <div class="row status" role="status">${this.renderStatus()}</div>
      <section>
        <text-box .label=${text.expected} .text=${report?.output ?? ""}></text-box>
        <fieldset class="row minor" ?disabled=${!report}>
          <copy-button .label=${text.copy} .text=${() => report?.output ?? ""}></copy-button>
          <button type="button" @click=${() => report && download(`${report.format}.out`, report.output)}>
            ${icon(mdiDownload)}${text.download}
          </button>
        </fieldset>
      </section>
      <section data-side="yours">
        ${this.renderBox("yours", text.yours, text.yoursHint)}
        <div class="row minor">${this.renderOpen("yours", text.openOutput)}</div>
      </section>
      <div role="status">
        ${report && difference !== undefined ? renderDifference(difference, report, this.language) : nothing}
      </div>
      ${this.renderNotes()}
      ${report ? html`<case-table .report=${report} .differing=${difference?.line}></case-table>` : nothing}
    </div>`;
  }
}

customElements.define("judge-view", JudgeView);
