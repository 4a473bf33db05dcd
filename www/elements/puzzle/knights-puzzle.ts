// <knights-puzzle>: turns attributes into a game, and the player's moves into events.
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type PropertyValues, unsafeCSS } from "lit";
import type { Fields } from "../../game/fragment.js";
import { type Game, isAtGoal, position } from "../../game/game.js";
import { type FieldError, gameFields, isPlayable, type OpenedGame } from "../../game/link.js";
import type { Move } from "../../generated/core.js";
import { describeError, describeNote } from "../../locales/errors.js";
import { describeFieldError } from "../../locales/puzzle.js";
import { KnightsElement } from "../base.js";
import boardStyles from "../board/board.css?inline";
import { BoardView } from "../board/board-view.js";
import { VisibilityObserver } from "../visibility-observer.js";
import { openGame, ownText, type Presentation, readPresentation } from "./attributes.js";
import { renderGame } from "./layout.js";
import moveListStyles from "./move-list.css?inline";
import { revealCurrentMove } from "./move-list.js";
import puzzleStyles from "./puzzle.css?inline";
import { distanceBetween } from "./questions.js";
import { Session } from "./session.js";

/** What came of the attributes that describe a game. `key` tells whether they have changed since. */
type Reading = Omit<OpenedGame, "game"> & { key: string };

export class KnightsPuzzle extends KnightsElement {
  static override properties: PropertyDeclarations = {
    board: {},
    goal: {},
    moves: {},
    at: {},
    mode: { reflect: true },
    marks: {},
    arrows: {},
  };
  static override styles: CSSResultGroup = [
    KnightsElement.styles,
    [boardStyles, puzzleStyles, moveListStyles].map(unsafeCSS),
  ];

  /** The start, in any accepted text. Default: the element's own text, or else the judges' sample. */
  board?: string;
  /** The board to reach. Default: the standard goal. */
  goal?: string;
  /** A list of moves, such as `a5b3c1` or `e5-c4 d3-e5`. */
  moves?: string;
  /** How many of the moves have been played. Default: all. */
  at?: string | number;
  /** `play` (the default), `challenge`, `solution` or `diagram`. */
  mode?: string;
  /** Squares to mark, such as `b5 e5`, or `misplaced`. */
  marks?: string;
  /** Arrows to draw, such as `e5c4 d3e5`. */
  arrows?: string;

  /** @internal The site's session, given before the element is connected. No attribute then opens a game. */
  sharedSession?: Session;
  /** @internal For an author's preview: a square that is chosen goes here, in any mode, and nothing moves. */
  point?: (square: string) => void;

  private readonly ownSession = new Session();
  private readonly view = new BoardView(this);
  private readonly visibility = new VisibilityObserver(this);
  private reading: Reading = { key: "", notes: [], fieldErrors: [] };
  private presentation: Presentation = readPresentation({});
  /** What the host page was last told of. */
  private reported: { game?: Game; errors: unknown[] } = { errors: [] };
  private connection: AbortController | undefined;

  /** @internal */
  get session(): Session {
    return this.sharedSession ?? this.ownSession;
  }

  /** The current board in the canonical form, or `null` while `board` or `goal` cannot be read. */
  get position(): string | null {
    const { game, fieldErrors } = this.readChangedGame() ?? { ...this.reading, game: this.session.game };
    return isPlayable(fieldErrors) ? position(game) : null;
  }

  /** Focuses what the player needs next: the Next button while a solution is shown, or else the board. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot?.querySelector(selector);
    (find(".next.wide") ?? find('[data-square][tabindex="0"]'))?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    const redraw = (): void => this.requestUpdate();
    // With the script above it, the element is in the document before its text is.
    const textObserver = new MutationObserver(redraw);
    textObserver.observe(this, { childList: true, characterData: true, subtree: true });
    this.session.listeners.add(redraw);
    addEventListener("beforeprint", () => this.prepareToPrint(), { signal });
    signal.onabort = () => {
      textObserver.disconnect();
      this.session.listeners.delete(redraw);
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.session.playback.stop();
    this.session.showAs(undefined);
  }

  /** The game that the attributes describe, unless they are as when last read. */
  private readChangedGame(): (OpenedGame & Reading) | undefined {
    const { goal, moves, mode } = this;
    const fields: Fields = this.sharedSession
      ? {}
      : { board: this.board || ownText(this), goal, moves, at: this.at?.toString(), mode };
    const key = JSON.stringify(fields);
    return key === this.reading.key ? undefined : { ...openGame(fields), key };
  }

  /** The one place where attributes take effect. */
  protected override willUpdate(changed: PropertyValues): void {
    const { session, mode, marks, arrows, theme } = this;
    if (["mode", "marks", "arrows", "theme"].some((name) => changed.has(name))) {
      this.presentation = readPresentation({ mode, marks, arrows, theme });
    }
    const opened = this.readChangedGame();
    this.reading = opened ?? this.reading;
    if (opened && !this.sharedSession) {
      session.showAs(undefined);
      session.open(opened.game);
    }
    session.showAs(
      this.visibility.isNearViewport && isPlayable(this.reading.fieldErrors) ? this.presentation.mode : undefined,
    );
  }

  private prepareToPrint(): void {
    this.performUpdate();
    const isUnsolved = this.mode === "solution" && this.session.game.solution === undefined;
    if (isUnsolved && isPlayable(this.reading.fieldErrors)) this.session.solveAtOnce();
    this.performUpdate();
  }

  private choose(square: string): void {
    const move = this.session.choose(square);
    if (move) this.announce(move);
    else if (this.session.notice?.kind === "blocked") this.view.refuse(square);
  }

  private announce(move: Move): void {
    const { game, fewest, isAssisted: assisted } = this.session;
    this.fire("knights-move", { ...move });
    if (!isAtGoal(game)) return;
    // Not left to the session: the host page hears of the finish even if the player has gone on.
    Promise.resolve(fewest ?? distanceBetween(game.start, game.goal)).then(
      (fewest) => this.fire("knights-solved", { moves: game.at, fewest, assisted }),
      (error: unknown) => this.fire("knights-error", error),
    );
  }

  /** On a slow phone a solution's list takes longer to draw than all the rest of the answer, so it comes a frame later. */
  private get listed(): number {
    const { moves, at, solution } = this.session.game;
    const before = this.reported.game;
    const isJustSolved = this.presentation.mode === "play" && before && before.solution === undefined;
    return isJustSolved && solution === at ? at : moves.length;
  }

  private get fieldErrors(): FieldError[] {
    return [...this.reading.fieldErrors, ...this.presentation.fieldErrors];
  }

  protected override renderContent(): unknown {
    const { session, view, language, presentation, reading, listed, point } = this;
    const errors = new Set(this.fieldErrors.map((fault) => describeFieldError(fault, language)));
    if (session.notice?.kind === "failed") errors.add(describeError(session.notice.error, language));
    const choose = (square: string): void => this.choose(square);
    return [
      [...errors].map((error) => html`<p class="error" part="error" role="alert">${error}</p>`),
      reading.notes.map((note) => html`<p class="note" part="note">${describeNote(note, language)}</p>`),
      // Another board in its place would mislead the post's readers.
      isPlayable(reading.fieldErrors)
        ? renderGame({ session, view, language, presentation, listed, choose, point })
        : nothing,
    ];
  }

  /** A control that goes away under the focus hands it to the board, not to the page's body. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected) this.focus({ preventScroll: true });
  }

  protected override updated(): void {
    const { game, notice } = this.session;
    const errors = [
      ...this.fieldErrors.map(({ error }) => error),
      ...(notice?.kind === "failed" ? [notice.error] : []),
    ];
    if (this.listed < game.moves.length) requestAnimationFrame(() => requestAnimationFrame(() => this.requestUpdate()));
    const before = this.reported;
    this.reported = { game, errors };
    for (const error of errors) if (!before.errors.includes(error)) this.fire("knights-error", error);
    if (game === before.game || !isPlayable(this.reading.fieldErrors)) return;
    revealCurrentMove(this.renderRoot);
    const { board, goal, moves, at } = gameFields(game);
    this.fire("knights-change", { board, goal, moves, at });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "knights-puzzle": KnightsPuzzle;
  }
}
