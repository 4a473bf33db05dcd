// Owns a game's state: applies user actions, keeps the undo history and the records, and runs engine queries.
import { neighbors } from "../../api/rules.js";
import { solve } from "../../api/solver.js";
import { GOAL } from "../../core/types.js";
import {
  type Game,
  isInSolution,
  isSameAttempt,
  isWon,
  newGame,
  play,
  position,
  squaresMoved,
  truncate,
  withMetadata,
  withSolution,
} from "../../game/game.js";
import { currentGame, type History, historyOf, record, seekHistory } from "../../game/history.js";
import { SAMPLE } from "../../game/presets.js";
import { type Reason, reasonFor } from "../../game/reasons.js";
import {
  emptyRecord,
  type GameRecord,
  isAssisted,
  puzzleKey,
  type RecordStore,
  withGame,
  withWin,
} from "../../game/records.js";
import type { Analysis, Move } from "../../generated/core.js";
import type { Mode } from "./attributes.js";
import { Playback } from "./playback.js";
import { analysisQuery, type EngineQuery, solutionQuery, wastedMovesQuery } from "./queries.js";
import { type PrioritizedQuery, QueryCache } from "./query-cache.js";

/** A status message or a pending help request for the current position. It is cleared when the game changes. */
export type Notice =
  | { kind: "blocked"; square: string }
  | { kind: "hint"; move: Move; reason: Reason }
  | { kind: "waiting"; request: "hint" | "solve" }
  | { kind: "cancelled" }
  | { kind: "failed"; error: unknown };

export class Session {
  history: History = historyOf(newGame(SAMPLE, GOAL));
  game: Game = currentGame(this.history);
  notice: Notice | undefined;
  showsValues = false;
  /** Undefined until the player uses the switch. Until then, the `marks` attribute decides. */
  showsMisplaced: boolean | undefined;
  readonly playback = new Playback();
  /** Each is called after any change. */
  readonly listeners = new Set<() => void>();

  /** The display mode, or undefined while off screen, when only searches that the player requested are run. */
  private mode: Mode | undefined;
  private readonly cache = new QueryCache({
    onResult: () => this.refresh(),
    onChange: () => this.notify(),
    onError: (error) => {
      this.notice = { kind: "failed", error };
    },
  });

  constructor(private readonly records: RecordStore = new Map()) {}

  /** What is kept about the current puzzle. It is read each time, as another tab may have changed it. */
  get record(): GameRecord {
    return this.records.get(puzzleKey(this.game)) ?? emptyRecord(this.game);
  }

  /** The fewest moves from the start, once that is known. */
  get fewest(): number | undefined {
    return this.cache.get(this.solutionQueryAt(0))?.length;
  }

  get isAssisted(): boolean {
    return isAssisted(this.record, this.game);
  }

  get isWonWithHelp(): boolean {
    const { game, record } = this;
    return isWon(game) && this.isAssisted && !record.unaidedWins.includes(squaresMoved(game, game.at));
  }

  /** Whether the game is won, and a shorter solution is known. */
  get isWonInTooMany(): boolean {
    return isWon(this.game) && this.game.at > (this.fewest ?? this.game.at);
  }

  /** The wasted move after the cursor, while a better move is shown or searched for in its place. */
  get reviewedMove(): Move | undefined {
    const { game, notice } = this;
    const isHinting = notice?.kind === "hint" || notice?.kind === "waiting";
    return isHinting && this.wasted?.has(game.at) ? game.moves[game.at] : undefined;
  }

  /** Whether the solver confirmed that the game's solution is a shortest one. A link can mark any moves as a solution. */
  get isShortest(): boolean {
    const { moves, solution = 0 } = this.game;
    return this.cache.get(this.solutionQueryAt(solution))?.length === moves.length - solution;
  }

  /** The analysis of the current position, if "Show moves left" is on and the result has arrived. */
  get analysis(): Analysis | undefined {
    return this.showsValues ? this.cache.get(analysisQuery(position(this.game), this.game.goal)) : undefined;
  }

  /** The indices of the wasted moves. They are computed when the game is displayed at its goal. */
  get wasted(): ReadonlySet<number> | undefined {
    const { game } = this;
    return this.cache.get(wastedMovesQuery(isWon(game) ? game : { ...game, at: game.moves.length }));
  }

  /** Whether a search that the player requested has taken long enough to show a progress indicator. */
  get isSlow(): boolean {
    return this.requiredQueries().some(([query, urgency]) => urgency === "requested" && this.cache.isSlow(query));
  }

  /** Loads a game from a link or from attributes, replacing the undo history. */
  open(game: Game): void {
    this.setHistory(historyOf(withMetadata(game)));
  }

  /** Replaces the game and adds one undo entry. */
  change(game: Game): void {
    this.setHistory(record(this.history, game));
  }

  /** Saves the game if the player has continued it. Going to another game saves nothing. */
  setHistory(history: History): void {
    const previous = this.game;
    this.history = history;
    this.game = currentGame(history);
    if (isSameAttempt(previous, this.game)) this.save(withGame(this.record, this.game, previous));
    // Left on, "Show moves left" would count as help on a puzzle for which the player never asked for any.
    if (puzzleKey(previous) !== puzzleKey(this.game)) this.showsValues = false;
    this.playback.stop();
    this.setNotice(undefined);
  }

  /** Moves the knight on `square` and returns the move, or returns undefined if it cannot move. */
  choose(square: string): Move | undefined {
    const move = neighbors(position(this.game)).find(({ from }) => from === square);
    if (move) this.change(play(this.game, move));
    else if (!isWon(this.game)) this.setNotice({ kind: "blocked", square });
    if (move && isWon(this.game)) this.save(withWin(this.record, this.game));
    return move;
  }

  reset(): void {
    this.change(truncate(this.game, 0));
  }

  /** Replaces the moves with a shortest solution from the start, once `fewest` is known. */
  showShortest(): void {
    const moves = this.cache.get(this.solutionQueryAt(0));
    if (moves) this.change(withSolution(truncate(this.game, 0), moves));
  }

  /** Goes to the position before the move at `index`, and shows a best move there. */
  review(index: number): void {
    this.seek(index);
    this.requestHelp("hint");
  }

  seek(at: number): void {
    this.setHistory(seekHistory(this.history, at));
  }

  /** Starts or pauses playback. At the end of the list, it restarts from the start of the solution or of the game. */
  togglePlayback(): void {
    const { at, moves, solution = 0 } = this.game;
    const first = at < moves.length ? at + 1 : solution < at ? solution : 0;
    if (this.playback.isPlaying) this.playback.stop();
    else this.playback.start(first, moves.length, (to) => this.seek(to));
    this.notify();
  }

  requestHelp(request: "hint" | "solve"): void {
    this.playback.stop();
    this.setNotice({ kind: "waiting", request });
  }

  cancel(): void {
    if (!this.analysis) this.showsValues = false;
    this.setNotice({ kind: "cancelled" });
  }

  showValues(isShown: boolean): void {
    this.showsValues = isShown;
    this.refresh();
  }

  showMisplaced(isShown: boolean): void {
    this.showsMisplaced = isShown;
    this.notify();
  }

  setNotice(notice: Notice | undefined): void {
    this.notice = notice;
    this.refresh();
  }

  /** Saves the puzzle's record. The default adds the current game to it. */
  save(record: GameRecord = withGame(this.record, this.game)): void {
    this.records.set(puzzleKey(record), { ...record, fewest: this.fewest ?? record.fewest });
  }

  setVisibleMode(mode: Mode | undefined): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.showsValues &&= mode === "play" || mode === undefined;
    this.refresh();
  }

  /** Solves on the main thread, because printing does not wait for a worker. */
  solveSynchronously(): void {
    const result = solve(position(this.game), { goal: this.game.goal });
    if (result.status === "solved") this.cache.set(this.solutionQueryAt(this.game.at), result.moves);
    this.requestHelp("solve");
  }

  private solutionQueryAt(at: number): EngineQuery<Move[]> {
    return solutionQuery(position(this.game, at), this.game.goal);
  }

  /** The queries needed now, most urgent first: the player's requests, displayed values, then a prefetch for help. */
  private requiredQueries(): PrioritizedQuery[] {
    const { game, mode } = this;
    const currentSolution = this.solutionQueryAt(game.at);
    const queries: (PrioritizedQuery | false)[] = [this.notice?.kind === "waiting" && [currentSolution, "requested"]];
    if (mode && mode !== "diagram") {
      queries.push(
        this.showsValues && [analysisQuery(position(game), game.goal), "requested"],
        [this.solutionQueryAt(game.solution ?? (mode === "solution" ? game.at : 0)), "in-view"],
        mode !== "solution" && [this.solutionQueryAt(0), "in-view"],
        isWon(game) && [wastedMovesQuery(game), "in-view"],
        mode === "play" && !isInSolution(game) && [currentSolution, "prefetch"],
      );
    }
    return queries.filter((query) => query !== false);
  }

  /** Completes a pending Hint or Solve if its result is cached, and starts the queries whose results are missing. */
  private refresh(): void {
    const { game, notice } = this;
    const solutionMoves = this.cache.get(this.solutionQueryAt(game.at));
    const [move] = solutionMoves ?? [];
    // Caches the rest of the solution for the next position, so a player who follows it never waits for a search.
    if (solutionMoves && move) this.cache.set(solutionQuery(move.board, game.goal), solutionMoves.slice(1));

    const requested = notice?.kind === "waiting" ? notice.request : undefined;
    const wantsSolution = requested === "solve" || (this.mode === "solution" && game.solution === undefined);
    // Solve does nothing if the cursor is already inside a shortest solution.
    if (solutionMoves && move && wantsSolution && !(isInSolution(game) && this.isShortest)) {
      this.change(withSolution(game, solutionMoves));
      return;
    }
    if (solutionMoves && requested) this.notice = undefined;
    const givesHint = solutionMoves && move && requested === "hint";
    if (givesHint) {
      this.notice = { kind: "hint", move, reason: reasonFor(solutionMoves, game.goal, game.moves[game.at - 1]) };
    }
    const givesValues = this.analysis && !isWon(game) && !this.record.assisted;
    if (givesHint || givesValues) this.save({ ...withGame(this.record, game), assisted: true });
    this.cache.request(this.requiredQueries());
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
