// <knights-puzzle>: turns attributes into a game, and the player's moves into events.
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import { GOAL } from "../../api/types.js";
import type { Fields } from "../../game/fragment.js";
import { type Game, isAtGoal, newGame, position } from "../../game/game.js";
import { type Fault, gameFields, type OpenedGame } from "../../game/link.js";
import { SAMPLE } from "../../game/presets.js";
import type { Move } from "../../generated/core.js";
import { describeError, describeNote } from "../../locales/errors.js";
import { describeFault } from "../../locales/puzzle.js";
import { KnightsElement } from "../base.js";
import boardStyles from "../board/board.css?inline";
import { BoardView } from "../board/board-view.js";
import { choiceFaults, openGame, ownText } from "./attributes.js";
import { renderDiagram, renderGame } from "./layout.js";
import { revealCurrentMove } from "./move-list.js";
import puzzleStyles from "./puzzle.css?inline";
import { distanceBetween } from "./review.js";
import { Session } from "./session.js";
import { firstSighting } from "./sighting.js";

export class KnightsPuzzle extends KnightsElement {
  static override properties: PropertyDeclarations = {
    board: {},
    goal: {},
    moves: {},
    at: {},
    mode: { reflect: true },
  };
  static override styles: CSSResultGroup = [KnightsElement.styles, unsafeCSS(boardStyles), unsafeCSS(puzzleStyles)];

  /** The start, in any accepted text. Default: the element's own text, or else the judges' sample. */
  board?: string;
  /** The board to reach. Default: the standard goal. */
  goal?: string;
  /** The squares moved from, run together: `a5b3c1`. */
  moves?: string;
  /** How many of the moves have been played. Default: all. */
  at?: string | number;
  /** `play` (the default), `solution` or `diagram`. */
  mode?: string;

  /** @internal The site's views drive the game through this. */
  readonly session: Session = new Session(newGame(SAMPLE, GOAL), {
    changed: () => this.requestUpdate(),
    failed: (error) => {
      this.failure = error;
      this.requestUpdate();
      this.fire("knights-error", error);
    },
  });

  private readonly view = new BoardView(this);
  private textObserver: MutationObserver | undefined;
  /** The attributes as last read, and what came of them. */
  private opened: (OpenedGame & { key: string }) | undefined;
  private failure: unknown;
  private shown: Game | undefined;
  private reported = "";

  /** The current board in the canonical form, or `null` while `board` or `goal` cannot be read. */
  get position(): string | null {
    return isPlayable(this.open()) ? position(this.session.game) : null;
  }

  /** @internal Shows a game that the attributes do not describe, until they change. */
  load(game: Game): void {
    this.open();
    this.session.go({ game });
  }

  /** Focuses what the player needs next: the Next button while a solution is shown, or else the board. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot?.querySelector(selector);
    (find(".next.primary") ?? find('[data-square][tabindex="0"]'))?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // With the script above it, the element is in the document before its text is.
    this.textObserver = new MutationObserver(() => this.requestUpdate());
    this.textObserver.observe(this, { childList: true, characterData: true, subtree: true });
    if (this.hasUpdated) this.wake();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.textObserver?.disconnect();
    this.session.rest();
  }

  /** Starts a new game if the attributes have changed since they were last read. */
  private open(): OpenedGame {
    const { goal, moves, mode } = this;
    const fields: Fields = { board: this.board || ownText(this), goal, moves, at: this.at?.toString(), mode };
    const key = JSON.stringify(fields);
    if (this.opened?.key === key) return this.opened;

    this.opened = { ...openGame(fields), key };
    this.failure = undefined;
    this.session.rest();
    this.session.showsValues &&= mode !== "solution";
    this.session.isStill = mode === "diagram" || !isPlayable(this.opened);
    this.session.go({ game: this.opened.game });
    this.wake();
    return this.opened;
  }

  /** Asks the engine for what this mode shows. */
  private wake(): void {
    const { session } = this;
    const wantsSolution = (): boolean =>
      this.mode === "solution" && !session.isStill && session.game.solution === undefined;
    session.catchUp();
    if (!wantsSolution()) return;
    void firstSighting(this).then(() => {
      if (this.isConnected && wantsSolution()) void session.solve();
    });
  }

  private choose(square: string): void {
    const move = this.session.choose(square);
    if (move) this.announce(move, this.session.game);
    else this.view.refuse(square);
  }

  private announce(move: Move, game: Game): void {
    this.fire("knights-move", { ...move });
    if (!isAtGoal(game)) return;
    // Not one of the session's inquiries: the host page hears of the finish even if the player has gone on.
    distanceBetween(game.start, game.goal).then(
      (fewest) => this.fire("knights-solved", { moves: game.at, fewest }),
      (error: unknown) => this.fire("knights-error", error),
    );
  }

  private get faults(): Fault[] {
    return [...this.open().faults, ...choiceFaults({ mode: this.mode, theme: this.theme })];
  }

  protected override renderContent(): unknown {
    const { session, view, language, mode } = this;
    const opened = this.open();
    const errors = new Set(this.faults.map((fault) => describeFault(fault, language)));
    if (this.failure) errors.add(describeError(this.failure, language));
    const choose = mode === "solution" ? undefined : (square: string) => this.choose(square);
    return [
      [...errors].map((error) => html`<p class="error" part="error" role="alert">${error}</p>`),
      opened.notes.map((note) => html`<p class="note" part="note">${describeNote(note, language)}</p>`),
      // Another board in its place would mislead the post's readers.
      !isPlayable(opened)
        ? nothing
        : mode === "diagram"
          ? renderDiagram(session, view, language)
          : renderGame(session, view, language, choose),
    ];
  }

  protected override updated(): void {
    const { faults } = this;
    const report = faults.map(({ error }) => error.message).join() + this.opened?.key;
    if (report !== this.reported) for (const { error } of faults) this.fire("knights-error", error);
    this.reported = report;

    if (this.shown === this.session.game || !isPlayable(this.open())) return;
    this.shown = this.session.game;
    revealCurrentMove(this.renderRoot);
    const { board, goal, moves, at } = gameFields(this.shown);
    this.fire("knights-change", { board, goal, moves, at });
  }
}

function isPlayable({ faults }: OpenedGame): boolean {
  return !faults.some(({ field }) => field === "board" || field === "goal");
}

declare global {
  interface HTMLElementTagNameMap {
    "knights-puzzle": KnightsPuzzle;
  }
}
