// <judge-view>: a judge's input, what a correct program prints for it, and where the user's program differs.
import { mdiDownload, mdiFolderOpenOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { PuzzleError } from "../../core/error.js";
import { button } from "../../elements/button.js";
import { icon } from "../../elements/picture.js";
import { SAMPLE } from "../../game/presets.js";
import type { Format } from "../../generated/core.js";
import { describeError } from "../../locales/errors.js";
import { judgeStrings } from "../../locales/judge.js";
import { download } from "../transfer.js";
import { SiteView } from "../view.js";
import "./case-table.js";
import { caseCount, saveInput } from "./cases.js";
import { renderFindings } from "./findings.js";
import "./judge.css";
import "./judge-controls.js";
import { JudgeState } from "./judge-state.js";
import { renderNotes } from "./notes.js";
import "./text-box.js";
import type { ChangeKind, TextBox } from "./text-box.js";
import type { TextName } from "./texts.js";

const EXAMPLE = `1\n${SAMPLE.replaceAll("/", "\n")}`;

class JudgeView extends SiteView {
  private readonly state = new JudgeState(
    () => this.requestUpdate(),
    () => this.selectError(),
  );

  /** This view keeps no state in the URL, because a file is too long for a link. */
  protected override applyAddress(): void {}

  private get format(): Format {
    return this.state.texts.format ?? this.state.lastFormat ?? (this.language === "zh" ? "scoi" : "uva");
  }

  private get error(): unknown {
    const { failure } = this.state;
    return typeof failure === "object" ? failure.error : undefined;
  }

  private async selectError(): Promise<void> {
    const box = this.querySelector<TextBox>("[data-text=input] text-box");
    await this.updateComplete;
    await box?.updateComplete;
    const { error } = this;
    if (error instanceof PuzzleError && error.line && error.column) box?.select(error.line, error.column);
  }

  private dragOver(event: DragEvent): void {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }

  /** A dropped file becomes the input, unless it is dropped on the "Your output" section. */
  private drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    this.state.open((event.target as Element).closest("[data-text=yours]") ? "yours" : "input", file);
  }

  private renderOpenButton(name: TextName, label: string): TemplateResult {
    const pick = ({ currentTarget }: Event): void =>
      ((currentTarget as Element).nextElementSibling as HTMLElement).click();
    const open = ({ target }: Event): void => {
      const picker = target as HTMLInputElement;
      if (picker.files?.[0]) this.state.open(name, picker.files[0]);
      // Reset the picker, so that choosing the same file again after fixing it fires another change event.
      picker.value = "";
    };
    return html`<button type="button" @click=${pick}>${icon(mdiFolderOpenOutline)}${label}</button>
      <input type="file" hidden @change=${open} />`;
  }

  private renderBox(name: TextName, label: string, hint: string): TemplateResult {
    const changed = (text: string, kind: ChangeKind): void => this.state.setText(name, text, kind);
    return html`<text-box .label=${label} .hint=${hint} .text=${this.state.texts[name]} .changed=${changed}></text-box>`;
  }

  private renderFileError(name: TextName): unknown {
    const error = this.state.fileErrors[name];
    return error ? html`<p class="error">${judgeStrings[this.language][error.kind](error.fileName)}</p>` : nothing;
  }

  private renderStatus(): unknown {
    const { state, language, error } = this;
    const { failure, report, texts } = state;
    const text = judgeStrings[language];
    if (state.isSlow) {
      return html`${text.working}<progress aria-hidden="true" value=${state.progress ?? nothing}></progress>
        ${button(text.cancel, () => state.cancel(), "minor")}`;
    }
    if (failure === "cancelled") return html`${text.cancelled}${button(text.judgeAgain, () => state.judge(), "minor")}`;
    if (failure) {
      const cause = describeError(error, language);
      const hasPosition = error instanceof PuzzleError && error.line !== undefined;
      return html`<p class="error">${cause}</p>${hasPosition ? button(text.showError, () => this.selectError(), "minor") : nothing}`;
    }
    if (!report) return nothing;
    return html`<p>${text.judged(caseCount(report))} ${texts.seed === undefined ? nothing : text.made(texts.seed)}</p>`;
  }

  private renderComparison(): unknown {
    const { state, language } = this;
    const { report, review, texts } = state;
    const text = judgeStrings[language];
    if (!report) return nothing;
    if (!texts.isStale) return review ? renderFindings(review, report, language) : nothing;
    return html`<div class="note row"><p>${text.stale}</p>${button(text.compareAnyway, () => state.compareAnyway(), "minor")}</div>`;
  }

  protected override render(): TemplateResult {
    const { state, language } = this;
    const { report, review, texts } = state;
    const text = judgeStrings[language];
    return html`<div class="judge" @dragover=${this.dragOver} @drop=${this.drop}>
      <p>${text.intro}</p>
      <judge-controls class="row" .state=${state} .format=${this.format} .isChosen=${texts.chosen !== undefined}></judge-controls>
      <section data-text="input">
        ${this.renderBox("input", text.input, EXAMPLE)}
        <div class="row minor">
          ${this.renderOpenButton("input", text.openInput)}
          <button type="button" title=${text.saveInputHint} ?disabled=${!report}
            @click=${() => report && saveInput(report)}>${icon(mdiDownload)}${text.saveInput}</button>
        </div>
      </section>
      <div class="row status">
        <div class="row" role="status">${this.renderFileError("input")}${this.renderStatus()}</div>
        ${texts.canRestore ? button(text.restore, () => state.restore(), "minor") : nothing}
        ${texts.isUnsaved ? html`<p class="muted">${text.unsaved}</p>` : nothing}
      </div>
      <section>
        <text-box .label=${text.expected} .text=${report?.output ?? ""}></text-box>
        ${report ? renderNotes(report, language) : nothing}
        <fieldset class="row minor" ?disabled=${!report}>
          <copy-button .label=${text.copy} .text=${() => report?.output ?? ""}></copy-button>
          ${button([icon(mdiDownload), text.download], () => report && download(`${report.format}.out`, report.output))}
        </fieldset>
      </section>
      <section data-text="yours" class=${texts.isStale ? "stale" : nothing}>
        ${this.renderBox("yours", text.yours, text.yoursHint)}
        <div class="row minor">${this.renderOpenButton("yours", text.openOutput)}</div>
      </section>
      <div role="status">${this.renderFileError("yours")}${this.renderComparison()}</div>
      ${report ? html`<case-table .report=${report} .review=${review}></case-table>` : nothing}
    </div>`;
  }
}

customElements.define("judge-view", JudgeView);
