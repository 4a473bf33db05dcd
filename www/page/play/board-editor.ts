// <board-editor>: a dialog for setting up the start or the goal, square by square.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { readBoard } from "../../core/reading.js";
import { BoardView } from "../../elements/board/board-view.js";
import { boardPicture } from "../../elements/picture.js";
import { cellsOf, squareIndex } from "../../game/cells.js";
import { flip, placeEmpty } from "../../game/draft.js";
import { goalName } from "../../game/presets.js";
import { describeBoard } from "../../locales/board.js";
import { playStrings } from "../../locales/play.js";
import { DialogElement } from "../dialog.js";
import "./board-editor.css";

export interface Edit {
  purpose: "editStart" | "editGoal" | "enterPosition";
  board: string;
  /** The goal to keep on show while a start is edited. */
  goal?: string;
  accept(board: string): void;
}

export class BoardEditor extends DialogElement {
  static override properties: PropertyDeclarations = {
    draft: { state: true },
    isPlacing: { state: true },
    isRefused: { state: true },
  };

  private readonly view = new BoardView(this);
  private edit: Edit | undefined;
  private draft = "";
  private isPlacing = false;
  private isRefused = false;

  open(edit: Edit): void {
    this.edit = edit;
    this.draft = edit.board;
    this.isPlacing = false;
    this.isRefused = false;
    this.isOpen = true;
  }

  private choose(square: string): void {
    const isEmpty = cellsOf(this.draft)[squareIndex(square)] === "empty";
    this.draft = (this.isPlacing ? placeEmpty : flip)(this.draft, square);
    this.isPlacing = isEmpty && !this.isPlacing;
    this.isRefused = false;
  }

  private togglePlacing(): void {
    this.isPlacing = !this.isPlacing;
  }

  private finish(): void {
    try {
      readBoard(this.draft);
    } catch {
      this.isRefused = true;
      return;
    }
    this.close();
    this.edit?.accept(this.draft);
  }

  private renderEditor({ purpose, goal }: Edit): TemplateResult {
    const { language, draft } = this;
    const text = playStrings[language];
    const count = (color: string): number => cellsOf(draft).filter((cell) => cell === color).length;
    const [black, white] = [count("black"), count("white")];
    return html`<div class="editor">
      <p aria-live="polite">${this.isPlacing ? text.placingHelp : text.editorHelp}</p>
      ${this.view.render({ board: draft, label: text[purpose], language, choose: (square) => this.choose(square) })}
      <div class="editor-facts">
        <p role="status"><b>${text.count(black, white)}</b><br /><span class="muted">${black === white ? text.balanced : text.needed}</span></p>
        ${goal ? html`<figure><figcaption class="muted"><b>${text.goal}</b><br />${text.goals[goalName(goal)]}</figcaption>${boardPicture(goal, describeBoard(goal, language), { discs: true })}</figure>` : nothing}
      </div>
      <div class="row">
        <button type="button" aria-pressed=${this.isPlacing} @click=${this.togglePlacing}>${text.placeEmpty}</button>
        <button type="button" class=${this.isPlacing ? "" : "primary"} @click=${this.finish}>${purpose === "enterPosition" ? text.doneAndSolve : text.done}</button>
      </div>
      ${this.isRefused ? html`<p class="error" role="alert">${text.unequal(Math.abs(black - white) / 2, black > white ? "white" : "black")}</p>` : nothing}
    </div>`;
  }

  protected override render(): unknown {
    const { edit } = this;
    return edit && this.renderDialog(playStrings[this.language][edit.purpose], () => this.renderEditor(edit));
  }
}

customElements.define("board-editor", BoardEditor);
