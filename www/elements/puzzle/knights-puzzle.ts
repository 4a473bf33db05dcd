// <knights-puzzle>: turns attributes into a game, and the player's moves into events.
import { type CSSResultGroup, html, nothing, type PropertyDeclarations, type PropertyValues, unsafeCSS } from "lit";
import type { Fields } from "../../game/fragment.js";
import { type Game, isAtGoal, position } from "../../game/game.js";
import { type FieldError, gameFields, isPlayable, type ParsedGame } from "../../game/link.js";
import type { Move } from "../../generated/core.js";
import { describeError, describeNote } from "../../locales/errors.js";
import { describeFieldError } from "../../locales/puzzle.js";
import { KnightsElement } from "../base.js";
import boardStyles from "../board/board.css?inline";
import { BoardView } from "../board/board-view.js";
import { VisibilityObserver } from "../visibility-observer.js";
import { misnamedAttributes, ownText, type Presentation, readInitialGame, readPresentation } from "./attributes.js";
import { renderGame } from "./layout.js";
import moveListStyles from "./move-list.css?inline";
import { revealCurrentMove } from "./move-list.js";
import puzzleStyles from "./puzzle.css?inline";
import { distanceBetween } from "./queries.js";
import { Session } from "./session.js";

/** The notes and errors from parsing the game attributes. `key` is their serialized values, to detect changes. */
type ParseResult = Omit<ParsedGame, "game"> & { key: string };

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

  /** @internal The site's session. Set it before connecting the element; the game attributes are then ignored. */
  sharedSession?: Session;
  /** @internal For the Embed preview. If set, it receives clicked squares in every mode, and no knight moves. */
  onSquareClick?: (square: string) => void;

  private readonly ownSession = new Session();
  private readonly view = new BoardView(this);
  private readonly visibility = new VisibilityObserver(this);
  private parseResult: ParseResult = { key: "", notes: [], fieldErrors: [] };
  private presentation: Presentation = readPresentation({});
  /** The game and errors of the last update, so that events fire only for changes. */
  private reported: { game?: Game; errors: unknown[] } = { errors: [] };
  private readonly rerender = (): void => this.requestUpdate();

  /** @internal */
  get session(): Session {
    return this.sharedSession ?? this.ownSession;
  }

  /** The current board in the canonical form, or `null` while `board` or `goal` cannot be read. */
  get position(): string | null {
    const { game, fieldErrors } = this.readChangedGame() ?? { ...this.parseResult, game: this.session.game };
    return isPlayable(fieldErrors) ? position(game) : null;
  }

  /** Focuses what the player needs next: the Next button while a solution is shown, or else the board. */
  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null => this.renderRoot?.querySelector(selector);
    (find(".next.primary") ?? find('[data-square][tabindex="0"]'))?.focus(options);
  }

  /** @internal The square under the pointer for a pointer event, and otherwise the square that has the focus. */
  squareOf(event?: Event): string | undefined {
    const root = this.shadowRoot;
    const target =
      event instanceof PointerEvent ? root?.elementFromPoint(event.clientX, event.clientY) : root?.activeElement;
    return target?.closest<HTMLElement>("[data-square]")?.dataset.square;
  }

  /** @internal Opens the game in the attributes again. */
  restart(): void {
    this.parseResult.key = "";
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.listeners.add(this.rerender);
    addEventListener("beforeprint", this.prepareToPrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.listeners.delete(this.rerender);
    removeEventListener("beforeprint", this.prepareToPrint);
    this.session.playback.stop();
    this.session.setVisibleMode(undefined);
  }

  /** Parses the game attributes, or returns undefined if they have not changed since the last update. */
  private readChangedGame(): (ParsedGame & ParseResult) | undefined {
    const { goal, moves, mode } = this;
    const fields: Fields = this.sharedSession
      ? {}
      : { board: this.board ?? (ownText(this) || undefined), goal, moves, at: this.at?.toString(), mode };
    const misnamed = misnamedAttributes(this);
    const key = JSON.stringify([fields, misnamed.map(({ field }) => field)]);
    if (key === this.parseResult.key) return undefined;
    const parsed = readInitialGame(fields);
    return { ...parsed, fieldErrors: [...misnamed, ...parsed.fieldErrors], key };
  }

  /** The one place where attributes take effect. */
  protected override willUpdate(changed: PropertyValues): void {
    if (this.mode) this.mode = this.mode.toLowerCase();
    const { session, mode, marks, arrows, theme } = this;
    if (["mode", "marks", "arrows", "theme"].some((name) => changed.has(name))) {
      this.presentation = readPresentation({ mode, marks, arrows, theme });
    }
    const parsed = this.readChangedGame();
    this.parseResult = parsed ?? this.parseResult;
    if (parsed && !this.sharedSession) {
      session.setVisibleMode(undefined);
      session.open(parsed.game);
    }
    session.setVisibleMode(
      this.visibility.isNearViewport && isPlayable(this.parseResult.fieldErrors) ? this.presentation.mode : undefined,
    );
  }

  /** Renders now, with its solution in solution mode, because printing does not wait for a worker. */
  private readonly prepareToPrint = (): void => {
    this.performUpdate();
    const isUnsolved = this.mode === "solution" && this.session.game.solution === undefined;
    if (isUnsolved && isPlayable(this.parseResult.fieldErrors)) this.session.solveSynchronously();
    this.performUpdate();
  };

  private choose(square: string): void {
    const move = this.session.choose(square);
    if (move) this.fireMoveEvents(move);
    else if (this.session.notice?.kind === "blocked") this.view.shakeKnight(square);
  }

  private fireMoveEvents(move: Move): void {
    const { game, fewest, isAssisted: assisted } = this.session;
    this.fire("knights-move", { ...move });
    if (!isAtGoal(game)) return;
    // Bypasses the session, which would cancel the query if the player moved again. The event must still fire.
    Promise.resolve(fewest ?? distanceBetween(game.start, game.goal)).then(
      (fewest) => this.fire("knights-solved", { moves: game.at, fewest, assisted }),
      (error: unknown) => this.fire("knights-error", error),
    );
  }

  private get fieldErrors(): FieldError[] {
    return [...this.parseResult.fieldErrors, ...this.presentation.fieldErrors];
  }

  protected override renderContent(): unknown {
    const { session, view, language, presentation, parseResult, onSquareClick } = this;
    const errors = new Set(this.fieldErrors.map((fieldError) => describeFieldError(fieldError, language)));
    if (session.notice?.kind === "failed") errors.add(describeError(session.notice.error, language));
    const choose = (square: string): void => this.choose(square);
    return [
      [...errors].map((error) => html`<p class="error" part="error" role="alert">${error}</p>`),
      parseResult.notes.map((note) => html`<p class="note" part="note">${describeNote(note, language)}</p>`),
      // If the board or goal is invalid, no game is shown: a default board would mislead the page's readers.
      isPlayable(parseResult.fieldErrors)
        ? renderGame({ session, view, language, presentation, choose, onSquareClick })
        : nothing,
    ];
  }

  /** If rendering removes the focused control, moves the focus within the element, so that it does not go to `<body>`. */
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
    const before = this.reported;
    this.reported = { game, errors };
    for (const error of errors) if (!before.errors.includes(error)) this.fire("knights-error", error);
    // The result card grows when the wasted moves arrive, which shortens the list.
    if (game !== before.game || isAtGoal(game)) revealCurrentMove(this.renderRoot);
    if (game === before.game || !isPlayable(this.parseResult.fieldErrors)) return;
    const { board, goal, moves, at } = gameFields(game);
    this.fire("knights-change", { board, goal, moves, at });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "knights-puzzle": KnightsPuzzle;
  }
}
