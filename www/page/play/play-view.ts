// <play-view>: the board, kept in step with the address, and the tools under it.
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { GOAL } from "../../api/types.js";
import { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import { isLocal } from "../../export/snippets.js";
import { type Fields, writeFragment } from "../../game/fragment.js";
import { type Game, newGame, position, withGoal } from "../../game/game.js";
import { type Fault, gameFields, readGame } from "../../game/link.js";
import { GOALS, type GoalName, goalName, PRESETS, SAMPLE } from "../../game/presets.js";
import type { Note, Reading } from "../../generated/core.js";
import { describeNote } from "../../locales/errors.js";
import { playStrings } from "../../locales/play.js";
import { describeFault } from "../../locales/puzzle.js";
import { address, amendAddress, linkTo, navigate } from "../address.js";
import { SiteView } from "../view.js";
import "./board-box.js";
import "./board-editor.js";
import type { BoardEditor, Edit } from "./board-editor.js";
import "./new-puzzle.js";
import "./play.css";
import { transcript } from "./transcript.js";

class PlayView extends SiteView {
  static override properties: PropertyDeclarations = {
    game: { state: true },
    notes: { state: true },
    faults: { state: true },
  };

  private game = newGame(SAMPLE, GOAL);
  private notes: Note[] = [];
  private faults: Fault[] = [];

  private get puzzle(): KnightsPuzzle | undefined {
    const element = this.querySelector(".play > knights-puzzle");
    return element instanceof KnightsPuzzle ? element : undefined;
  }

  protected override follow(fields: Fields): void {
    const { game, notes, faults } = readGame(fields);
    // Where wasm cannot run, the board itself says so.
    this.faults = faults.filter(({ error }) => error.code !== "unavailable");
    this.notes = notes;
    // Coming back from another view to the same game keeps its undo history.
    if (writeFragment(gameFields(game)) !== writeFragment(gameFields(this.game))) this.show(game);
    // A damaged link stays in the address bar, where it can be mended, until the next move.
    if (faults.length === 0) amendAddress(gameFields(game));
  }

  protected override firstUpdated(): void {
    this.puzzle?.load(this.game);
  }

  private show(game: Game): void {
    this.game = game;
    this.puzzle?.load(game);
  }

  private onChange(): void {
    const game = this.puzzle?.session.game;
    if (game && game !== this.game) this.record(game);
  }

  private record(game: Game): void {
    this.game = game;
    this.faults = [];
    amendAddress(gameFields(game));
  }

  /** Opens another puzzle, as a step that Back undoes. */
  private begin(board: string, goal: string): void {
    // Scrolled first, so that Back too returns to the board.
    scrollTo({ top: 0 });
    navigate(gameFields(newGame(board, goal)));
    void this.focusPuzzle();
  }

  private async focusPuzzle(): Promise<void> {
    await this.puzzle?.updateComplete;
    this.puzzle?.focus({ preventScroll: true });
  }

  private beginFresh(board: string, distance: number): void {
    this.begin(board, GOAL);
    this.puzzle?.session.remark({ kind: "fresh", distance });
  }

  private async showMoves(): Promise<void> {
    await this.puzzle?.session.solve();
    if (this.puzzle?.matches(":focus-within")) await this.focusPuzzle();
  }

  private beginReading({ board, notes }: Reading): void {
    this.begin(board, this.game.goal);
    this.notes = notes;
  }

  private setGoal(goal: string): void {
    this.record(withGoal(this.game, goal));
    this.show(this.game);
  }

  private edit(purpose: Edit["purpose"]): void {
    const { game } = this;
    const editor = this.querySelector("board-editor") as BoardEditor;
    if (purpose === "editGoal") {
      editor.open({ purpose, board: game.goal, accept: (goal) => this.setGoal(goal) });
      return;
    }
    const accept = (board: string): void => {
      this.begin(board, game.goal);
      if (purpose === "enterPosition") void this.showMoves();
    };
    editor.open({ purpose, board: purpose === "editStart" ? game.start : position(game), goal: game.goal, accept });
  }

  private pickGoal({ target }: Event): void {
    const name = (target as HTMLSelectElement).value as GoalName;
    if (name === "custom") this.edit("editGoal");
    else this.setGoal(GOALS[name]);
    // Until the editor is done, the picker names the goal that is in force.
    this.requestUpdate();
  }

  private renderEditButton(purpose: Edit["purpose"]): TemplateResult {
    return html`<button type="button" @click=${() => this.edit(purpose)}>${playStrings[this.language][purpose]}</button>`;
  }

  private renderPuzzle(): TemplateResult {
    const text = playStrings[this.language];
    const current = goalName(this.game.goal);
    const options = Object.entries(text.goals).map(
      ([name, label]) => html`<option value=${name} .selected=${live(name === current)}>${label}</option>`,
    );
    // The offer stands in the empty move list, and under the board once there are moves.
    const stuck =
      current === "guest" &&
      html`<div slot="idle" class="stuck">${this.renderEditButton("enterPosition")}<p class="muted">${text.stuck}</p></div>`;
    const isIdle = this.game.moves.length === 0;
    return html`<knights-puzzle theme=${this.theme} @knights-change=${this.onChange}>
      <label slot="goal" class="goal-picker"><b>${text.goal}</b><select @change=${this.pickGoal}>${options}</select></label>
      ${stuck && isIdle ? stuck : nothing}
    </knights-puzzle>
    ${stuck && !isIdle ? stuck : nothing}`;
  }

  private renderTools(): TemplateResult {
    const { game, language } = this;
    const text = playStrings[language];
    const presets = (Object.keys(PRESETS) as (keyof typeof PRESETS)[]).map(
      (name) =>
        html`<button type="button" @click=${() => this.begin(PRESETS[name].board, PRESETS[name].goal)}>${text.preset[name]}</button>`,
    );
    return html`<div class="tools">
      <section>
        <h2>${text.another}</h2>
        <new-puzzle .start=${game.start} .accept=${(board: string, distance: number) => this.beginFresh(board, distance)}></new-puzzle>
      </section>
      <section>
        <h2>${text.presets}</h2>
        <div class="row presets">${presets}</div>
        <p class="muted">${text.presetsHelp}</p>
      </section>
      <section>
        <h2>${text.own}</h2>
        <board-box .accept=${(reading: Reading) => this.beginReading(reading)}></board-box>
        <div class="row">${this.renderEditButton("editStart")}${this.renderEditButton("editGoal")}</div>
      </section>
      <section>
        <h2>${text.share}</h2>
        <p class="muted">${isLocal(location) ? text.shareHelpLocal : text.shareHelp}</p>
        <div class="row">
          <copy-button .label=${text.copyLink} .text=${() => linkTo({ ...gameFields(game), lang: address().lang })}></copy-button>
          <copy-button .label=${text.copyMoves} .text=${() => transcript(game, this.puzzle?.session.review, language)}></copy-button>
          <embed-button .element=${() => this.puzzle}></embed-button>
        </div>
      </section>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { language } = this;
    const causes = this.faults.map((fault) => describeFault(fault, language));
    if (this.faults.some(({ field }) => field === "goal")) causes.push(playStrings[language].damagedGoal);
    return html`<div class="play">
      ${causes.length > 0 ? html`<p class="error" role="alert">${playStrings[language].damagedLink} ${causes.join(" ")}</p>` : nothing}
      <div role="status">${this.notes.map((note) => html`<p class="note">${describeNote(note, language)}</p>`)}</div>
      ${this.renderPuzzle()} ${this.renderTools()}
      <board-editor></board-editor>
    </div>`;
  }
}

customElements.define("play-view", PlayView);
