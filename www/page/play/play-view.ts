// <play-view>: the site's main view, with the puzzle, the new-puzzle buttons, and a toolbar that opens dialogs.
import { mdiChevronDown, mdiContentPaste, mdiPencilOutline, mdiShareVariantOutline, mdiViewGridOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { GOAL } from "../../core/types.js";
import { LatestRequest } from "../../elements/latest-request.js";
import { icon } from "../../elements/picture.js";
import type { KnightsPuzzle } from "../../elements/puzzle/knights-puzzle.js";
import { Session } from "../../elements/puzzle/session.js";
import type { Fields } from "../../game/fragment.js";
import { type Game, newGame, position, withGoal } from "../../game/game.js";
import { readPasted } from "../../game/paste.js";
import { goalName } from "../../game/presets.js";
import { describeNote } from "../../locales/errors.js";
import { playStrings } from "../../locales/play.js";
import { describeFieldError } from "../../locales/puzzle.js";
import { runTask } from "../../workers/engine.js";
import { address, navigate } from "../address.js";
import { randomSeed } from "../random-seed.js";
import { SiteView } from "../view.js";
import { BoardEditor } from "./board-editor.js";
import { GameLink, type PuzzleMetadata, readMetadata } from "./game-link.js";
import { GoalPicker } from "./goal-picker.js";
import { PasteBox } from "./paste-box.js";
import "./play.css";
import { nextDistance, playerDistance, recordWin } from "./progress.js";
import { PuzzlePicker } from "./puzzle-picker.js";
import { ShareDialog } from "./share-dialog.js";

class PlayView extends SiteView {
  private readonly session = new Session();
  private readonly link = new GameLink(this.session);
  private readonly generation = new LatestRequest(
    () => this.requestUpdate(),
    (error) => this.session.setNotice({ kind: "failed", error }),
  );
  private readonly dialogs = {
    puzzles: new PuzzlePicker(),
    goals: new GoalPicker(),
    editor: new BoardEditor(),
    share: new ShareDialog(),
  };
  private readonly pasteBox = Object.assign(new PasteBox(), { parse: (text: string) => this.parsePasted(text) });
  private renderedGame: Game | undefined;

  constructor() {
    super();
    this.session.listeners.add(() => this.requestUpdate());
  }

  private get puzzle(): KnightsPuzzle | undefined {
    return this.querySelector<KnightsPuzzle>(".play > knights-puzzle") ?? undefined;
  }

  protected override applyAddress(fields: Fields): void {
    this.link.load(fields);
    this.requestUpdate();
  }

  protected override updated(): void {
    const isActiveView = this.isConnected && (address().view ?? "play") === "play";
    if (isActiveView) this.link.syncAddress();
    if (isActiveView && this.renderedGame === this.session.game) return;
    // The game or the view changed: clear the old paste error, and stop a pending puzzle from replacing the game.
    this.renderedGame = this.session.game;
    this.pasteBox.clearError();
    this.generation.cancel();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.generation.cancel();
  }

  private async startGame(game: Game, metadata?: PuzzleMetadata): Promise<void> {
    // Scrolls before adding the history entry, so that Back also returns to the top, where the board is.
    scrollTo({ top: 0 });
    this.link.push(game, metadata);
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

  private generate(distance: number, seed = randomSeed()): void {
    void this.generation.run(
      (signal) => runTask("generate", [{ distance, seed }], { signal }),
      (board) => this.startGame(newGame(board, GOAL), { seed }),
    );
  }

  private parsePasted(text: string): () => void {
    const pasted = readPasted(text, this.session.game);
    if (pasted.kind === "moves") return () => this.startGame(pasted.game);
    if (pasted.kind === "board") return () => this.startGame(pasted.game, { notes: pasted.notes });
    const { view = "play", element, algorithm } = pasted.fields;
    const isGame = view === "play" || (view === "embed" && !element && !algorithm);
    return () =>
      isGame ? this.startGame(pasted.game, readMetadata(pasted.fields, pasted.notes)) : navigate(pasted.fields);
  }

  private setGoal(goal: string): void {
    const { game } = this.session;
    if (goal !== game.goal) this.link.push(withGoal(game, goal));
  }

  /** Switches to the contest goal. If a solution was displayed, solves again for the new goal. */
  private switchToContest(): void {
    const wasSolved = this.session.game.solution !== undefined;
    this.setGoal(GOAL);
    if (wasSolved) this.showMoves();
    else void this.focusPuzzle();
  }

  private pickPuzzle(): void {
    this.dialogs.puzzles.open({
      generate: (distance, seed) => this.generate(distance, seed),
      startGame: (game) => this.startGame(game, {}),
    });
  }

  private pickGoal(): void {
    const { goal } = this.session.game;
    const accept = (chosen: string): void => this.setGoal(chosen);
    const edit = (): void => this.dialogs.editor.open({ purpose: "editGoal", board: goal, accept });
    this.dialogs.goals.open({ current: goal, accept, edit });
  }

  private editStart(): void {
    const { start, goal } = this.session.game;
    const accept = (board: string): void => {
      if (board !== start) void this.startGame(newGame(board, goal));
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

  /** A button that generates a puzzle. While that is slow, the same button becomes Cancel, so it keeps the focus. */
  private renderGenerateButton(
    label: string,
    distance: () => number,
    slot: string | typeof nothing = nothing,
  ): TemplateResult {
    const { generation } = this;
    const press = (): void => {
      if (generation.isSlow) generation.cancel();
      else this.generate(distance());
      this.requestUpdate();
    };
    return html`<button type="button" slot=${slot} class=${slot === "won" ? "primary" : ""} @click=${press}>
      ${generation.isSlow ? html`<span class="spinner"></span>${playStrings[this.language].cancel}` : label}
    </button>`;
  }

  private renderPuzzle(): TemplateResult {
    const { session } = this;
    const text = playStrings[this.language];
    const { mode, marks, arrows, seed } = this.link.metadata;
    const name = goalName(session.game.goal);
    const offersEnterPosition = name === "guest" && !mode;
    const enterButton = html`<button type="button" @click=${this.enterPosition}>${text.enterPosition}</button>`;
    return html`<knights-puzzle .sharedSession=${session} theme=${this.theme} .mode=${mode} .marks=${marks} .arrows=${arrows}
      @knights-solved=${({ detail }: HTMLElementEventMap["knights-solved"]) => recordWin(detail)}>
      <button type="button" slot="goal" class="goal-name quiet" aria-haspopup="dialog" @click=${this.pickGoal}>
        ${text.goalIs(text.goals[name])}${icon(mdiChevronDown)}
      </button>
      ${name === "contest" ? nothing : html`<p slot="remark" class="muted">${text.otherGoal} <button type="button" class="link" aria-label=${text.useContestGoal} @click=${this.switchToContest}>${text.switchGoal}</button></p>`}
      ${offersEnterPosition ? html`<p slot="idle" class="muted">${text.guestHelp}</p>` : nothing}
      ${this.renderGenerateButton(text.nextPuzzle, () => nextDistance(session), "won")}
      <div slot="more" class="more">
        ${this.renderGenerateButton(text.newPuzzle, playerDistance)}
        ${offersEnterPosition ? enterButton : seed ? html`<p class="muted">${text.seed} <b>${seed.slice(0, 80)}</b></p>` : nothing}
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
    </div>`;
  }

  protected override render(): TemplateResult {
    const { language } = this;
    const text = playStrings[language];
    const { fieldErrors, metadata } = this.link;
    const messages = fieldErrors.map((fieldError) => describeFieldError(fieldError, language));
    if (fieldErrors.some(({ field }) => field === "goal")) messages.push(text.invalidGoal);
    return html`<div class="play">
      ${messages.length > 0 ? html`<p class="error" role="alert">${text.invalidLink} ${messages.join(" ")}</p>` : nothing}
      ${this.pasteBox}
      <div role="status">${metadata.notes?.map((note) => html`<p class="note">${describeNote(note, language)}</p>`)}</div>
      ${metadata.case ? html`<h2>${text.caseName(metadata.case)}</h2>` : nothing}
      ${this.renderPuzzle()} ${this.renderTools()} ${Object.values(this.dialogs)}
    </div>`;
  }
}

customElements.define("play-view", PlayView);
