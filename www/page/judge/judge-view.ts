// <judge-view>: a judge's input, what a correct program prints for it, and where the user's program differs.
import { mdiDownload, mdiFolderOpenOutline, mdiHistory } from "@mdi/js";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { PuzzleError } from "../../core/error.js";
import { button } from "../../elements/button.js";
import { copyButton } from "../../elements/copy-button.js";
import { icon } from "../../elements/picture.js";
import type { Format, Report } from "../../generated/core.js";
import { judgeStrings } from "../../locales/judge.js";
import { download } from "../transfer.js";
import { SiteView } from "../view.js";
import "./case-table.js";
import { saveInput } from "./cases.js";
import "./judge.css";
import { JudgeState } from "./judge-state.js";
import { renderResult } from "./result-card.js";
import { renderTestInputForm } from "./test-input-form.js";
import "./text-box.js";
import type { ChangeKind, TextBox } from "./text-box.js";
import type { TextName } from "./texts.js";

class JudgeView extends SiteView {
  private readonly state = new JudgeState(
    () => this.requestUpdate(),
    () => this.selectError(),
  );

  /** This view keeps no state in the URL, because a file is too long for a link. */
  protected override applyAddress(): void {}

  /** Most buttons disappear when pressed. The keyboard's focus then moves to the result. */
  protected override update(changed: PropertyValues): void {
    const focused = document.activeElement;
    super.update(changed);
    if (focused?.isConnected === false) this.querySelector<HTMLElement>(".result")?.focus({ preventScroll: true });
  }

  private async selectError(): Promise<void> {
    const box = this.querySelector<TextBox>("text-box.input");
    await this.updateComplete;
    await box?.updateComplete;
    const { result } = this.state;
    const error = result.kind === "failed" && result.error;
    if (error instanceof PuzzleError && error.line) box?.select(error.line, error.column ?? 1);
  }

  private dragOver(event: DragEvent): void {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }

  /** A dropped file becomes the input, unless it is dropped on "Your output". */
  private drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.state.open((event.target as Element).closest(".yours") ? "yours" : "input", file);
  }

  private renderToolbar(report: Report | undefined): TemplateResult {
    const { state } = this;
    const { current, earlier } = state.texts;
    const { chosen } = current;
    const text = judgeStrings[this.language];
    const choose = ({ target }: Event): void =>
      state.setFormat(((target as HTMLSelectElement).value || undefined) as Format | undefined);
    const automatic = report && !chosen ? text.detected(text.formats[report.format]) : text.automatic;
    const option = ([value, name]: [string, string]): TemplateResult =>
      html`<option value=${value} .selected=${live(value === (chosen ?? ""))}>${name}</option>`;
    const restore = (): void => state.change((texts) => texts.restore());
    const startOver = (): void => state.change((texts) => texts.replaceBoth({ input: "", yours: "", chosen }));
    return html`<div class="row toolbar">
      <label>${text.format}<select @change=${choose}>${Object.entries({ "": automatic, ...text.formats }).map(option)}</select></label>
      ${earlier.length > 0 ? button([icon(mdiHistory), text.restore], restore, "quiet") : nothing}
      ${current.input || current.yours ? button(text.startOver, startOver, "quiet") : nothing}
    </div>`;
  }

  private renderOpenButton(name: TextName, label: string, classes: string): TemplateResult {
    const pick = (): void => this.querySelector<HTMLElement>(`.${name} [type=file]`)?.click();
    const open = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      if (picker.files?.[0]) void this.state.open(name, picker.files[0]);
      // Reset the picker, so that choosing the same file again after fixing it fires another change event.
      picker.value = "";
    };
    return html`${button([icon(mdiFolderOpenOutline), label], pick, classes)}<input type="file" hidden @change=${open} />`;
  }

  private renderBox(name: TextName, actions: unknown): TemplateResult {
    const { texts } = this.state;
    const text = judgeStrings[this.language];
    const changed = (value: string, kind: ChangeKind): void => this.state.setText(name, value, kind);
    return html`<text-box class="${name} ${name === "yours" && texts.isStale ? "stale" : ""}" .label=${text[name]}
      .hint=${text.hints[name]} .text=${texts.current[name]} .changed=${changed} .actions=${actions}></text-box>`;
  }

  private renderExpected(report: Report | undefined): TemplateResult {
    const text = judgeStrings[this.language];
    const actions = report && [
      copyButton(text.copy, () => report.output, this.language),
      button([icon(mdiDownload), text.download], () => download(`${report.format}.out`, report.output), "quiet"),
    ];
    return html`<text-box class="expected" .label=${text.expected} .text=${report?.output ?? ""} .actions=${actions}></text-box>`;
  }

  protected override render(): TemplateResult {
    const { state, language } = this;
    const { result, fileError } = state;
    const { current, storageProblem } = state.texts;
    const text = judgeStrings[language];
    const judged = result.kind === "judged" ? result : undefined;
    const { report, review } = judged ?? {};
    const isBlank = result.kind === "empty" && current.yours === "";
    const save = report ? button([icon(mdiDownload), text.saveInput], () => saveInput(report), "quiet") : nothing;
    const openOutput = this.renderOpenButton("yours", text.openOutput, report && !review ? "primary" : "quiet");
    return html`<div class="stack judge ${isBlank ? "blank" : ""}" @dragover=${this.dragOver} @drop=${this.drop}>
      ${this.renderToolbar(report)}
      ${this.renderBox("input", [this.renderOpenButton("input", text.openInput, "quiet"), save])}
      ${isBlank ? nothing : this.renderBox("yours", openOutput)}
      <section class="card stack result" role="status" tabindex="-1">
        ${fileError ? html`<p class="error">${text[fileError.kind](fileError.fileName)}</p>` : nothing}
        ${storageProblem ? html`<p class="note">${text.storage[storageProblem]}</p>` : nothing}
        ${renderResult(state, language)}
      </section>
      ${isBlank ? nothing : this.renderExpected(report)}
      ${renderTestInputForm(state, review?.lead === null, language)}
      ${judged ? html`<case-table class="stack" .judged=${judged}></case-table>` : nothing}
    </div>`;
  }
}

customElements.define("judge-view", JudgeView);
