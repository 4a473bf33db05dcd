// <play-view>: the board, the way to the next one, and the tools that are a step away.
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
import { GameLink, type Setting, settingIn } from "./game-link.js";
import { GoalPicker } from "./goal-picker.js";
import { PasteBox } from "./paste-box.js";
import "./play.css";
import { nextDistance, playerDistance, recordWin } from "./progress.js";
import { PuzzlePicker } from "./puzzle-picker.js";
import { ShareDialog } from "./share-dialog.js";

class PlayView extends SiteView {
  private readonly session = new Session();
  private readonly link = new GameLink(this.session);
  private readonly making = new LatestRequest(
    () => this.requestUpdate(),
    (error) => this.session.remark({ kind: "failed", error }),
  );
  private readonly dialogs = {
    puzzles: new PuzzlePicker(),
    goals: new GoalPicker(),
    editor: new BoardEditor(),
    share: new ShareDialog(),
  };
  private readonly box = Object.assign(new PasteBox(), { read: (text: string) => this.readText(text) });
  private shown: Game | undefined;

  constructor() {
    super();
    this.session.listeners.add(() => this.requestUpdate());
  }

  private get puzzle(): KnightsPuzzle | undefined {
    return this.querySelector<KnightsPuzzle>(".play > knights-puzzle") ?? undefined;
  }

  protected override follow(fields: Fields): void {
    this.link.follow(fields);
    this.requestUpdate();
  }

  protected override updated(): void {
    const isOnShow = this.isConnected && (address().view ?? "play") === "play";
    if (isOnShow) this.link.write();
    if (isOnShow && this.shown === this.session.game) return;
    // The player has gone on: an old error no longer applies, and a late puzzle must not replace the game.
    this.shown = this.session.game;
    this.box.forgetRefusal();
    this.making.cancel();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.making.cancel();
  }

  private async begin(game: Game, setting?: Setting): Promise<void> {
    // Scrolled first, so that Back too returns to the board.
    scrollTo({ top: 0 });
    this.link.step(game, setting);
    await this.focusPuzzle();
  }

  private async focusPuzzle(): Promise<void> {
    await this.puzzle?.updateComplete;
    this.puzzle?.focus({ preventScroll: true });
  }

  /** Solves, and leaves the focus on Next unless the player has taken it elsewhere meanwhile. */
  private showMoves(): void {
    const { session } = this;
    const answered = (): void => {
      if (session.notice?.kind === "waiting") return;
      session.listeners.delete(answered);
      if (this.puzzle?.matches(":focus-within")) void this.focusPuzzle();
    };
    session.listeners.add(answered);
    session.ask("solve");
    void this.focusPuzzle();
  }

  private make(distance: number, seed = randomSeed()): void {
    void this.making.ask(
      (signal) => runTask("generate", [{ distance, seed }], { signal }),
      (board) => this.begin(newGame(board, GOAL), { seed }),
    );
  }

  private readText(text: string): () => void {
    const pasted = readPasted(text, this.session.game);
    if (pasted.kind === "moves") return () => this.begin(pasted.game);
    if (pasted.kind === "board") return () => this.begin(pasted.game, { notes: pasted.notes });
    const { view = "play", element, algorithm } = pasted.fields;
    const isGame = view === "play" || (view === "embed" && !element && !algorithm);
    return () => (isGame ? this.begin(pasted.game, settingIn(pasted.fields, pasted.notes)) : navigate(pasted.fields));
  }

  private setGoal(goal: string): void {
    const { game } = this.session;
    if (goal !== game.goal) this.link.step(withGoal(game, goal));
  }

  /** An answer that was on show is given again, for the goal that was meant. */
  private switchToContest(): void {
    const wasSolved = this.session.game.solution !== undefined;
    this.setGoal(GOAL);
    if (wasSolved) this.showMoves();
    else void this.focusPuzzle();
  }

  private pickPuzzle(): void {
    this.dialogs.puzzles.open({
      make: (distance, seed) => this.make(distance, seed),
      begin: (game) => this.begin(game, {}),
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
      if (board !== start) void this.begin(newGame(board, goal));
    };
    this.dialogs.editor.open({ purpose: "editStart", board: start, goal, accept });
  }

  private enterPosition(): void {
    const { game } = this.session;
    const accept = (board: string): void => {
      if (board !== position(game)) void this.begin(newGame(board, game.goal));
      this.showMoves();
    };
    this.dialogs.editor.open({ purpose: "enterPosition", board: position(game), goal: game.goal, accept });
  }

  /** While a puzzle is slow to make, the button that asked for it calls it off. It stays, and so does the focus. */
  private renderMaker(label: string, distance: () => number, slot: string | typeof nothing = nothing): TemplateResult {
    const { making } = this;
    const press = (): void => {
      if (making.isSlow) making.cancel();
      else this.make(distance());
      this.requestUpdate();
    };
    return html`<button type="button" slot=${slot} class=${slot === "won" ? "primary" : ""} @click=${press}>
      ${making.isSlow ? html`<span class="spinner"></span>${playStrings[this.language].cancel}` : label}
    </button>`;
  }

  private renderPuzzle(): TemplateResult {
    const { session } = this;
    const text = playStrings[this.language];
    const { mode, marks, arrows, seed } = this.link.setting;
    const name = goalName(session.game.goal);
    const isStuck = name === "guest" && !mode;
    const enter = html`<button type="button" @click=${this.enterPosition}>${text.enterPosition}</button>`;
    return html`<knights-puzzle .sharedSession=${session} theme=${this.theme} .mode=${mode} .marks=${marks} .arrows=${arrows}
      @knights-solved=${({ detail }: HTMLElementEventMap["knights-solved"]) => recordWin(detail)}>
      <button type="button" slot="goal" class="goal-name quiet" aria-haspopup="dialog" @click=${this.pickGoal}>
        ${text.goalIs(text.goals[name])}${icon(mdiChevronDown)}
      </button>
      ${name === "contest" ? nothing : html`<p slot="remark" class="muted">${text.otherGoal} <button type="button" class="link" aria-label=${text.useContestGoal} @click=${this.switchToContest}>${text.switchGoal}</button></p>`}
      ${isStuck ? html`<p slot="idle" class="muted">${text.stuck}</p>` : nothing}
      ${this.renderMaker(text.nextPuzzle, () => nextDistance(session), "won")}
      <div slot="more" class="more">
        ${this.renderMaker(text.newPuzzle, playerDistance)}
        ${isStuck ? enter : seed ? html`<p class="muted">${text.seed} <b>${seed.slice(0, 80)}</b></p>` : nothing}
      </div>
    </knights-puzzle>`;
  }

  private renderTools(): TemplateResult {
    const text = playStrings[this.language];
    const tool = (path: string, label: string, open: () => void): TemplateResult =>
      html`<button type="button" aria-haspopup="dialog" @click=${open}>${icon(path)}${label}</button>`;
    return html`<div class="tools">
      ${tool(mdiViewGridOutline, text.puzzles, () => this.pickPuzzle())}
      ${tool(mdiContentPaste, text.paste, () => this.box.open())}
      ${tool(mdiPencilOutline, text.editStart, () => this.editStart())}
      ${tool(mdiShareVariantOutline, text.share, () => this.dialogs.share.open(this.session, this.link.fields))}
      <embed-button .element=${() => this.puzzle}></embed-button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { language } = this;
    const text = playStrings[language];
    const { fieldErrors, setting } = this.link;
    const causes = fieldErrors.map((fault) => describeFieldError(fault, language));
    if (fieldErrors.some(({ field }) => field === "goal")) causes.push(text.damagedGoal);
    return html`<div class="play">
      ${causes.length > 0 ? html`<p class="error" role="alert">${text.damagedLink} ${causes.join(" ")}</p>` : nothing}
      ${this.box}
      <div role="status">${setting.notes?.map((note) => html`<p class="note">${describeNote(note, language)}</p>`)}</div>
      ${setting.case ? html`<h2>${text.caseName(setting.case)}</h2>` : nothing}
      ${this.renderPuzzle()} ${this.renderTools()} ${Object.values(this.dialogs)}
    </div>`;
  }
}

customElements.define("play-view", PlayView);
