// <play-view>: the site's main view, which connects the puzzle to the address and to the dialogs that change its game.
import {
  mdiChevronDown,
  mdiContentPaste,
  mdiLightbulbOutline,
  mdiPencilOutline,
  mdiShareVariantOutline,
  mdiViewGridOutline,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { GOAL } from "../../core/types.js";
import { icon } from "../../elements/picture.js";
import { handleUndoKey } from "../../elements/puzzle/controls.js";
import type { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import { Session } from "../../elements/puzzle/session.js";
import type { Fields } from "../../game/fragment.js";
import { type Game, isAtGoal, newGame, position, withGoal, withNewBoard } from "../../game/game.js";
import { type ListOrigin, type Pasted, readPasted } from "../../game/paste.js";
import { goalName } from "../../game/presets.js";
import { describeNote } from "../../locales/errors.js";
import { howToStrings } from "../../locales/how-to-solve.js";
import { joinSentences } from "../../locales/language.js";
import { playStrings } from "../../locales/play.js";
import { describeFieldError, puzzleStrings } from "../../locales/puzzle.js";
import { navigate } from "../address.js";
import { SiteView } from "../view.js";
import { BoardEditor } from "./board-editor.js";
import { GameLink, withMetadata } from "./game-link.js";
import { GoalPicker } from "./goal-picker.js";
import { HowToSolve } from "./how-to-solve.js";
import { NewPuzzle } from "./new-puzzle.js";
import { type ParsedText, PasteBox } from "./paste-box.js";
import "./play.css";
import { playerDistance } from "./progress.js";
import { PuzzlePicker } from "./puzzle-picker.js";
import { ShareDialog } from "./share-dialog.js";

class PlayView extends SiteView {
  private readonly session = new Session();
  private readonly link = new GameLink(
    this.session,
    (fields) => this.writeAddress(fields),
    (fields) => this.pushAddress(fields),
  );
  private readonly newPuzzle = new NewPuzzle(
    this.session,
    () => this.requestUpdate(),
    (game) => this.startGame(game),
  );
  private readonly dialogs = {
    puzzles: new PuzzlePicker(),
    goals: new GoalPicker(),
    editor: new BoardEditor(),
    share: new ShareDialog(),
    howToSolve: new HowToSolve(),
  };
  private readonly pasteBox = Object.assign(new PasteBox(), { parse: (text: string) => this.parsePasted(text) });
  private renderedGame: Game | undefined;
  /** The game that a pasted move list produced, and where the list was played from. */
  private pastedList: { game: Game; origin: ListOrigin } | undefined;

  constructor() {
    super();
    this.session.listeners.add(() => this.requestUpdate());
  }

  private get puzzle(): KnightsPuzzle | undefined {
    return this.querySelector<KnightsPuzzle>(".play > knights-puzzle") ?? undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const onKey = (event: KeyboardEvent): void => {
      if (!this.hidden && !document.querySelector("dialog[open]")) handleUndoKey(event, this.session);
    };
    document.body.addEventListener("keydown", onKey, { signal: this.connection.signal });
  }

  protected override applyAddress(fields: Fields): void {
    this.link.load(fields);
    this.requestUpdate();
  }

  protected override updated(): void {
    const isActiveView = this.isConnected && !this.hidden;
    if (isActiveView) this.link.save();
    if (isActiveView && this.renderedGame === this.session.game) return;
    // The game or the view changed: clear the old paste error, and stop a pending puzzle from replacing the game.
    this.renderedGame = this.session.game;
    this.pasteBox.clearError();
    this.newPuzzle.cancel();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.newPuzzle.cancel();
  }

  private async startGame(game: Game): Promise<void> {
    // Scrolls before adding the history entry, so that Back also returns to the top, where the board is.
    scrollTo({ top: 0 });
    this.link.push(game);
    await this.focusPuzzle();
  }

  private async focusPuzzle(): Promise<void> {
    await this.puzzle?.updateComplete;
    this.puzzle?.focus({ preventScroll: true });
  }

  /** Solves, then focuses Next unless the player has moved the focus out of the puzzle in the meantime. */
  private showMoves(): void {
    const { session } = this;
    const onChange = (): void => {
      if (session.notice?.kind === "waiting") return;
      session.listeners.delete(onChange);
      if (this.puzzle?.matches(":focus-within")) void this.focusPuzzle();
    };
    session.listeners.add(onChange);
    session.requestHelp("solve");
    void this.focusPuzzle();
  }

  private parsePasted(text: string): ParsedText {
    const pasted = readPasted(text, this.session.game);
    return { apply: () => this.applyPasted(pasted), isComplete: pasted.kind !== "moves" || isAtGoal(pasted.game) };
  }

  private applyPasted(pasted: Pasted): void {
    if (pasted.kind === "link") {
      const { view = "play", element, algorithm } = pasted.fields;
      const isGame = view === "play" || (view === "embed" && !element && !algorithm);
      if (isGame) void this.startGame(withMetadata(pasted.game, pasted.fields, pasted.notes));
      else navigate(pasted.fields);
      return;
    }
    void this.startGame(pasted.game);
    if (pasted.kind === "board" || pasted.count === 0) return;
    this.session.markAssisted();
    this.pastedList = { game: this.session.game, origin: pasted.origin };
  }

  private setGoal(goal: string): void {
    const { game } = this.session;
    if (goal !== game.goal) this.link.push(withGoal(game, goal));
  }

  /** Switches to the standard goal. If a solution was displayed, solves again for the new goal. */
  private switchToStandard(): void {
    const wasSolved = this.session.game.solution !== undefined;
    this.setGoal(GOAL);
    if (wasSolved) this.showMoves();
    else void this.focusPuzzle();
  }

  private playAgain(): void {
    this.session.reset();
    void this.focusPuzzle();
  }

  private pickPuzzle(): void {
    this.dialogs.puzzles.open({
      generate: (distance, seed) => this.newPuzzle.generate(distance, seed),
      startGame: (game) => this.startGame(game),
    });
  }

  private pickGoal(): void {
    const { goal } = this.session.game;
    const accept = (chosen: string): void => this.setGoal(chosen);
    const edit = (): void => this.dialogs.editor.open({ purpose: "editGoal", board: goal, accept });
    this.dialogs.goals.open({ current: goal, accept, edit });
  }

  private editStart(): void {
    const { game } = this.session;
    const { start, goal } = game;
    const accept = (board: string): void => {
      if (board !== start) void this.startGame(withNewBoard(game, board));
    };
    this.dialogs.editor.open({ purpose: "editStart", board: start, goal, accept });
  }

  private enterPosition(): void {
    const { game } = this.session;
    const accept = (board: string): void => {
      if (board !== position(game)) void this.startGame(newGame(board, game.goal));
      this.showMoves();
    };
    this.dialogs.editor.open({ purpose: "enterPosition", board: position(game), goal: game.goal, accept });
  }

  private renderPuzzle(): TemplateResult {
    const { session, newPuzzle, pastedList, language } = this;
    const { game } = session;
    const text = playStrings[language];
    const { mode, marks, arrows, seed } = this.link.fields;
    const name = goalName(game.goal);
    const noHarder = newPuzzle.progress?.noHarder;
    const status = [
      pastedList?.game === game && text.playedFrom[pastedList.origin],
      noHarder && text.noHarder[noHarder],
    ];
    const offersEnterPosition = name === "guest" && !mode;
    const enterButton = html`<button type="button" @click=${this.enterPosition}>${text.enterPosition}</button>`;
    const playAgain = html`<button type="button" slot="won" @click=${this.playAgain}>${puzzleStrings[language].playAgain}</button>`;
    const keptGoal = html`<p slot="remark" class="muted">${text.otherGoal}
      <button type="button" class="link" aria-label=${text.useStandardGoal} @click=${this.switchToStandard}>${text.switchGoal}</button></p>`;
    return html`<knights-puzzle .sharedSession=${session} theme=${this.theme} .mode=${mode} .marks=${marks} .arrows=${arrows}
      @knights-solved=${({ detail }: HTMLElementEventMap["knights-solved"]) => newPuzzle.recordWin(detail)}>
      <button type="button" slot="goal" class="goal-name quiet" aria-haspopup="dialog" @click=${this.pickGoal}>
        ${text.goalIs(text.goals[name])}${icon(mdiChevronDown)}
      </button>
      ${game.goal !== GOAL && game.metadata?.hasKeptGoal ? keptGoal : nothing}
      <span slot="status">${joinSentences(status, language)}</span>
      ${offersEnterPosition ? html`<p slot="idle" class="muted">${text.guestHelp}</p>` : nothing}
      ${session.isWonInTooMany ? playAgain : nothing}
      ${newPuzzle.renderButton("nextPuzzle", language)}
      <div slot="more" class="more">
        ${newPuzzle.renderButton("newPuzzle", language)}
        ${offersEnterPosition ? enterButton : nothing}
        <p class="muted">${text.playerLevel(playerDistance())}
          ${seed ? html`<br />${text.seed} <b>${seed.slice(0, 80)}</b>` : nothing}</p>
      </div>
    </knights-puzzle>`;
  }

  private renderTools(): TemplateResult {
    const text = playStrings[this.language];
    const tool = (path: string, label: string, open: () => void): TemplateResult =>
      html`<button type="button" aria-haspopup="dialog" @click=${open}>${icon(path)}${label}</button>`;
    return html`<div class="tools">
      ${tool(mdiViewGridOutline, text.puzzles, () => this.pickPuzzle())}
      ${tool(mdiContentPaste, text.paste, () => this.pasteBox.open())}
      ${tool(mdiPencilOutline, text.editStart, () => this.editStart())}
      ${tool(mdiShareVariantOutline, text.share, () => this.dialogs.share.open(this.session, this.link.fields))}
      <embed-button .element=${() => this.puzzle}></embed-button>
      ${tool(mdiLightbulbOutline, howToStrings[this.language].title, () => this.dialogs.howToSolve.open())}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { language } = this;
    const text = playStrings[language];
    const { fieldErrors, fields } = this.link;
    const messages = fieldErrors.map((fieldError) => describeFieldError(fieldError, language));
    if (fieldErrors.some(({ field }) => field === "goal")) messages.push(text.invalidGoal);
    return html`<div class="play">
      ${messages.length > 0 ? html`<p class="error" role="alert">${text.invalidLink} ${messages.join(" ")}</p>` : nothing}
      ${this.pasteBox}
      <div role="status">${this.session.game.metadata?.notes?.map((note) => html`<p class="note">${describeNote(note, language)}</p>`)}</div>
      ${fields.case ? html`<h2>${text.caseName(fields.case)}</h2>` : nothing}
      ${this.renderPuzzle()} ${this.renderTools()} ${Object.values(this.dialogs)}
    </div>`;
  }
}

customElements.define("play-view", PlayView);
