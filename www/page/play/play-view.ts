// <play-view>: the site's main view, which connects the puzzle to the address and to the dialogs that change its game.
import {
  mdiCalendarStar,
  mdiContentPaste,
  mdiFamilyTree,
  mdiGhostOutline,
  mdiHistory,
  mdiLightbulbOutline,
  mdiPencilOutline,
  mdiShareVariantOutline,
  mdiViewGridOutline,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { GOAL } from "../../core/types.js";
import { icon } from "../../elements/picture.js";
import { handleUndoKey } from "../../elements/puzzle/keys.js";
import type { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import { Session } from "../../elements/puzzle/session.js";
import { dailyPuzzle } from "../../game/daily.js";
import type { Fields } from "../../game/fragment.js";
import {
  type Game,
  isAtGoal,
  isWon,
  newGame,
  position,
  squaresMoved,
  withGoal,
  withMetadata,
} from "../../game/game.js";
import { gameFields } from "../../game/link.js";
import { type ListOrigin, type Pasted, readPasted } from "../../game/paste.js";
import { PRESETS } from "../../game/presets.js";
import type { SavedGame } from "../../game/records.js";
import { describeNote } from "../../locales/errors.js";
import { howToStrings } from "../../locales/how-to-solve.js";
import { playStrings } from "../../locales/play.js";
import { describeFieldError } from "../../locales/puzzle.js";
import { misnamedInLink, navigate } from "../address.js";
import { migrateLastGame, restoreGame, savedGames } from "../saved-games.js";
import { onStorageChange } from "../storage.js";
import { SiteView } from "../view.js";
import { BoardEditor } from "./board-editor.js";
import { type LinkedGame, linkFields, readGameLink } from "./game-link.js";
import { goalDialog } from "./goal-picker.js";
import { howToSolveDialog } from "./how-to-solve.js";
import { myPuzzlesDialog } from "./my-puzzles.js";
import { NewPuzzle } from "./new-puzzle.js";
import { type ParsedText, PasteBox } from "./paste-box.js";
import "./play.css";
import { PlayDialog } from "./play-dialog.js";
import { editedGoal, setEditedGoal } from "./progress.js";
import { PuzzlePicker } from "./puzzle-picker.js";
import { dailyDate, renderSlots } from "./puzzle-slots.js";
import { shareDialog } from "./share.js";

class PlayView extends SiteView {
  private readonly session = new Session(savedGames);
  private readonly newPuzzle = new NewPuzzle(
    this.session,
    () => this.requestUpdate(),
    (game) => this.startGame(game),
  );
  private readonly dialog = new PlayDialog();
  private readonly picker = new PuzzlePicker();
  private readonly editor = new BoardEditor();
  private readonly pasteBox = Object.assign(new PasteBox(), { parse: (text: string) => this.parsePasted(text) });
  /** The game that the last link opened. The address and the link's errors stay as they are until the game changes. */
  private linked: LinkedGame | undefined;
  private renderedGame: Game | undefined;
  /** The game that a pasted move list produced, and where the list was played from. */
  private pastedList: { game: Game; origin: ListOrigin } | undefined;

  constructor() {
    super();
    migrateLastGame();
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
    onStorageChange(() => this.requestUpdate(), this.connection.signal);
  }

  protected override applyAddress(fields: Fields): void {
    const { game, fieldErrors } = readGameLink(fields);
    this.session.open(game);
    this.linked = { game: this.session.game, fieldErrors: [...misnamedInLink(fields), ...fieldErrors] };
  }

  protected override updated(): void {
    const { game } = this.session;
    if (this.hidden) this.newPuzzle.cancel();
    if (game === this.renderedGame) return;
    this.renderedGame = game;
    if (game !== this.linked?.game) this.writeAddress(linkFields(game));
    // A paste's error was about the game before, and a pending puzzle must not replace this one.
    this.pasteBox.clearError();
    this.newPuzzle.cancel();
  }

  /** Goes to another game. Undo and Back both return to this one. */
  private switchGame(game: Game): void {
    this.writeAddress(linkFields(this.session.game));
    this.pushAddress(linkFields(game));
    this.session.change(withMetadata(game));
  }

  private async startGame(game: Game): Promise<void> {
    // Scrolls before adding the history entry, so that Back also returns to the top, where the board is.
    scrollTo({ top: 0 });
    this.switchGame(game);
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
    const { game } = this.session;
    const pasted = readPasted(text, game, game.goal === editedGoal() ? game.goal : GOAL);
    return { apply: () => this.applyPasted(pasted), isComplete: pasted.kind !== "moves" || isAtGoal(pasted.game) };
  }

  private applyPasted(pasted: Pasted): void {
    if (pasted.kind === "link") {
      const { view = "play", element, algorithm } = pasted.fields;
      const isGame = view === "play" || (view === "embed" && !element && !algorithm);
      if (isGame) this.startLinkedGame(pasted.fields);
      else navigate(pasted.fields);
    } else if (pasted.kind === "moves" && pasted.count > 0) {
      void this.startGame(withMetadata(pasted.game, { hasCopiedMoves: true }));
      this.session.save();
      this.pastedList = { game: this.session.game, origin: pasted.origin };
    } else void this.startGame(pasted.game);
  }

  private startLinkedGame(fields: Fields): void {
    const { game, fieldErrors } = readGameLink(fields);
    void this.startGame(game);
    this.linked = { game: this.session.game, fieldErrors };
  }

  /** The moves are kept, and so is any help that they were made with. */
  private setGoal(goal: string): void {
    const { game, isAssisted } = this.session;
    if (goal === game.goal) return;
    const changed = withGoal(game, goal);
    const hasMoves = changed.moves.length > 0;
    this.switchGame(withMetadata(changed, { hasCopiedMoves: hasMoves && isAssisted }));
    if (hasMoves) this.session.save();
  }

  private playAgain(): void {
    this.session.reset();
    void this.focusPuzzle();
  }

  private pickGoal(): void {
    const { goal } = this.session.game;
    const accept = (chosen: string): void => this.setGoal(chosen);
    const acceptEdited = (edited: string): void => {
      setEditedGoal(edited);
      accept(edited);
    };
    const edit = (): void => this.editor.open({ purpose: "editGoal", board: goal, accept: acceptEdited });
    this.dialog.open(goalDialog(goal, accept, edit));
  }

  private editStart(): void {
    const { start, goal } = this.session.game;
    const accept = (board: string): void => {
      if (board !== start) void this.startGame(newGame(board, goal));
    };
    this.editor.open({ purpose: "editStart", board: start, goal, accept });
  }

  private enterPosition(): void {
    const { game } = this.session;
    const accept = (board: string): void => {
      if (board !== position(game)) void this.startGame(newGame(board, game.goal));
      this.showMoves();
    };
    this.editor.open({ purpose: "enterPosition", board: position(game), goal: game.goal, accept });
  }

  private openInLab(): void {
    const { game } = this.session;
    const { board, goal } = gameFields(newGame(isWon(game) ? game.start : position(game), game.goal));
    navigate({ board, goal, view: "search" });
  }

  /** A button for each saved game of this puzzle that is not the one on the board. */
  private renderOtherGames(): unknown {
    const { game, record } = this.session;
    const text = playStrings[this.language];
    const others = record.games.filter(({ moves }) => moves !== "" && moves !== squaresMoved(game));
    const renderButton = (saved: SavedGame): TemplateResult =>
      html` <button type="button" class="link" @click=${() => this.startGame(restoreGame(record, saved))}>${text.resume(saved.at)}</button>`;
    return others.length > 0 ? html`<p class="note">${text.hasOtherGame}${others.map(renderButton)}</p>` : nothing;
  }

  private renderLinkErrors(): unknown {
    const { linked, language } = this;
    if (linked?.game !== this.session.game || linked.fieldErrors.length === 0) return nothing;
    const text = playStrings[language];
    const messages = linked.fieldErrors.map((fieldError) => describeFieldError(fieldError, language));
    if (linked.fieldErrors.some(({ field }) => field === "goal")) messages.push(text.invalidGoal);
    return html`<p class="error" role="alert">${text.invalidLink} ${messages.join(" ")}</p>`;
  }

  private renderPuzzle(): TemplateResult {
    const { session, newPuzzle, pastedList, language } = this;
    const { mode, marks, arrows } = session.game.metadata?.fields ?? {};
    const slots = renderSlots({
      session,
      newPuzzle,
      language,
      playAgain: () => this.playAgain(),
      pickGoal: () => this.pickGoal(),
      enterPosition: () => this.enterPosition(),
    });
    return html`<knights-puzzle .sharedSession=${session} theme=${this.theme} .mode=${mode} .marks=${marks} .arrows=${arrows}
      @knights-solved=${({ detail }: HTMLElementEventMap["knights-solved"]) => newPuzzle.recordWin(detail)}>
      ${pastedList?.game === session.game ? html`<span slot="status"> ${playStrings[language].playedFrom[pastedList.origin]}</span>` : nothing}
      ${slots}
    </knights-puzzle>`;
  }

  private renderChoices(): TemplateResult {
    const { session, newPuzzle, language } = this;
    const text = playStrings[language];
    const { board, goal } = PRESETS.guest;
    const isToday = dailyDate(session) === dailyPuzzle(new Date()).seed;
    return html`<div class="choices">
      <button type="button" aria-current=${isToday} @click=${() => newPuzzle.openToday()}>${icon(mdiCalendarStar)}${text.today}</button>
      <button type="button" aria-current=${session.game.goal === goal}
        @click=${() => newPuzzle.resume(newGame(board, goal))}>${icon(mdiGhostOutline)}${text.goals.guest}</button>
      ${newPuzzle.renderButton("newPuzzle", language)}
    </div>`;
  }

  private renderTools(): TemplateResult {
    const text = playStrings[this.language];
    const tool = (path: string, label: string, open: () => void): TemplateResult =>
      html`<button type="button" aria-haspopup="dialog" @click=${open}>${icon(path)}${label}</button>`;
    return html`<div class="tools">
      ${tool(mdiHistory, text.myPuzzles, () => this.dialog.open(myPuzzlesDialog((game) => this.startGame(game))))}
      ${tool(mdiViewGridOutline, text.puzzles, () => this.picker.open(this.newPuzzle))}
      ${tool(mdiContentPaste, text.paste, () => this.pasteBox.open())}
      ${tool(mdiPencilOutline, text.editStart, () => this.editStart())}
      ${tool(mdiShareVariantOutline, text.share, () => this.dialog.open(shareDialog(this.session)))}
      <embed-button .element=${() => this.puzzle}></embed-button>
      <button type="button" @click=${this.openInLab}>${icon(mdiFamilyTree)}${text.openInLab}</button>
      ${tool(mdiLightbulbOutline, howToStrings[this.language].title, () => this.dialog.open(howToSolveDialog))}
    </div>`;
  }

  protected override render(): TemplateResult {
    const notes = this.session.game.metadata?.notes ?? [];
    return html`<div class="notices">
        ${this.renderLinkErrors()} ${this.pasteBox}
        <div role="status">
          ${notes.map((note) => html`<p class="note">${describeNote(note, this.language)}</p>`)} ${this.renderOtherGames()}
        </div>
      </div>
      <div class="play">${this.renderChoices()} ${this.renderPuzzle()} ${this.renderTools()}</div>
      ${this.dialog} ${this.picker} ${this.editor}`;
  }
}

customElements.define("play-view", PlayView);
