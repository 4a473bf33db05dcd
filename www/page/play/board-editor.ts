// <board-editor>: a dialog for setting up the start or the goal, square by square.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { attempt, PuzzleError } from "../../core/error.js";
import { readBoard } from "../../core/reading.js";
import { BoardView } from "../../elements/board/board-view.js";
import { boardPicture } from "../../elements/picture.js";
import { cellsOf, squareIndex } from "../../game/cells.js";
import { placeEmpty, toggleColour } from "../../game/draft.js";
import { goalName } from "../../game/presets.js";
import { describeBoard } from "../../locales/board.js";
import { describeError } from "../../locales/errors.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";

export interface EditorOptions {
  purpose: "editStart" | "editGoal" | "enterPosition";
  board: string;
  /** The goal to display while a start board is edited. */
  goal?: string;
  accept(board: string): void;
}

export class BoardEditor extends DialogElement {
  static override properties: PropertyDeclarations = {
    draft: { state: true },
    isPlacingEmpty: { state: true },
    showsError: { state: true },
    pasteError: { state: true },
  };

  private readonly view = new BoardView(this);
  private options: EditorOptions | undefined;
  private draft = "";
  private isPlacingEmpty = false;
  private showsError = false;
  private pasteError: PuzzleError | undefined;

  open(options: EditorOptions): void {
    this.options = options;
    this.setDraft(options.board);
    this.isPlacingEmpty = false;
    this.isOpen = true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("paste", (event) => this.onPaste(event), { signal: this.connection.signal });
  }

  /** A pasted board replaces the draft. */
  private async onPaste({ clipboardData }: ClipboardEvent): Promise<void> {
    if (!this.isOpen) return;
    const text = clipboardData?.getData("text/plain") ?? "";
    await import("../full-core.js");
    const parsed = attempt(() => readBoard(text));
    if (parsed instanceof PuzzleError) this.pasteError = parsed;
    else this.setDraft(parsed.board);
  }

  private setDraft(draft: string): void {
    this.draft = draft;
    this.showsError = false;
    this.pasteError = undefined;
  }

  private choose(square: string): void {
    const isEmpty = cellsOf(this.draft)[squareIndex(square)] === "empty";
    this.setDraft((this.isPlacingEmpty ? placeEmpty : toggleColour)(this.draft, square));
    // Clicking the empty square starts moving it, and the next click places it.
    this.isPlacingEmpty = isEmpty && !this.isPlacingEmpty;
  }

  private togglePlacingEmpty(): void {
    this.isPlacingEmpty = !this.isPlacingEmpty;
  }

  private finish(): void {
    this.showsError = attempt(() => readBoard(this.draft)) instanceof PuzzleError;
    if (this.showsError) return;
    this.close();
    this.options?.accept(this.draft);
  }

  private renderEditor({ purpose, goal }: EditorOptions): TemplateResult {
    const { language, draft } = this;
    const text = playStrings[language];
    const count = (color: string): number => cellsOf(draft).filter((cell) => cell === color).length;
    const [black, white] = [count("black"), count("white")];
    return html`<div class="editor stack">
      <p aria-live="polite">${this.isPlacingEmpty ? text.placingHelp : text.editorHelp}</p>
      ${this.view.render({ board: draft, label: text[purpose], language, choose: (square) => this.choose(square) })}
      <div class="row">
        <p role="status"><b>${text.count(black, white)}</b><br /><span class="muted">${black === white ? text.balanced : text.needed}</span></p>
        ${goal ? html`<figure class="row"><figcaption class="muted"><b>${text.goal}</b><br />${text.goals[goalName(goal)]}</figcaption>${boardPicture(goal, describeBoard(goal, language), { discs: true })}</figure>` : nothing}
      </div>
      <div class="row">
        <button type="button" aria-pressed=${this.isPlacingEmpty} @click=${this.togglePlacingEmpty}>${text.placeEmpty}</button>
        <button type="button" class=${this.isPlacingEmpty ? "" : "primary"} @click=${this.finish}>${purpose === "enterPosition" ? text.doneAndSolve : text.done}</button>
      </div>
      ${this.pasteError && html`<p class="error" role="alert">${describeError(this.pasteError, language)}</p>`}
      ${this.showsError ? html`<p class="error" role="alert">${text.unequal(Math.abs(black - white) / 2, black > white ? "white" : "black")}</p>` : nothing}
    </div>`;
  }

  protected override render(): unknown {
    const { options } = this;
    return options && this.renderDialog(playStrings[this.language][options.purpose], () => this.renderEditor(options));
  }
}

customElements.define("board-editor", BoardEditor);
