// The one owner of a game. It takes intents, keeps the history, asks the engine for what is on show, and draws nothing.

import { neighbors } from "../../api/rules.js";
import { solve } from "../../api/solver.js";
import { GOAL } from "../../core/types.js";
import { type Game, isInSolution, isWon, newGame, play, position, withSolution } from "../../game/game.js";
import { browse, type History, historyOf, present, record } from "../../game/history.js";
import { SAMPLE } from "../../game/presets.js";
import type { Analysis, Move } from "../../generated/core.js";
import { AnswerCache, type Need } from "./answer-cache.js";
import type { Mode } from "./attributes.js";
import { Playback } from "./playback.js";
import { analysisOf, type Question, solutionOf, wastedMovesOf } from "./questions.js";

/** What was last said or asked about the position. It lasts until the game changes. */
export type Notice =
  | { kind: "blocked"; square: string }
  | { kind: "hint"; move: Move }
  | { kind: "waiting"; request: "hint" | "solve" }
  | { kind: "cancelled" }
  | { kind: "failed"; error: unknown };

export class Session {
  history: History = historyOf(newGame(SAMPLE, GOAL));
  game: Game = present(this.history);
  notice: Notice | undefined;
  showsValues = false;
  /** Undefined until the player chooses; the author's marks show until then. */
  showsMisplaced: boolean | undefined;
  readonly playback = new Playback();
  /** Each is called after any change. */
  readonly listeners = new Set<() => void>();

  /** How the game is on show. Off the screen it is not, and only what the player asked for is searched. */
  private mode: Mode | undefined;
  /** The puzzles, by start and goal, on which help was used. Undo does not reach this. */
  private readonly helped = new Set<string>();
  private readonly answers = new AnswerCache({
    answered: () => this.refresh(),
    changed: () => this.notify(),
    failed: (error) => {
      this.notice = { kind: "failed", error };
    },
  });

  /** The fewest moves from the start, once that is known. */
  get fewest(): number | undefined {
    return this.answers.get(this.solutionAt(0))?.length;
  }

  get isAssisted(): boolean {
    return this.helped.has(this.game.start + this.game.goal);
  }

  /** Whether the game's solution is known to be a shortest one. A link may claim that of any moves. */
  get isShortest(): boolean {
    const { moves, solution = 0 } = this.game;
    return this.answers.get(this.solutionAt(solution))?.length === moves.length - solution;
  }

  /** Of the current position, while values are shown. */
  get analysis(): Analysis | undefined {
    return this.showsValues ? this.answers.get(analysisOf(position(this.game), this.game.goal)) : undefined;
  }

  /** The indices of the wasted moves, once the game has been seen at its goal. */
  get wasted(): ReadonlySet<number> | undefined {
    const { game } = this;
    return this.answers.get(wastedMovesOf(isWon(game) ? game : { ...game, at: game.moves.length }));
  }

  /** Whether something that the player asked for is taking long enough to say so. */
  get isSlow(): boolean {
    return this.needs().some(([question, urgency]) => urgency === "asked" && this.answers.isSlow(question));
  }

  /** Starts afresh on a game from a link or from attributes. */
  open(game: Game): void {
    this.go(historyOf(game));
  }

  /** Changes the game in any way, as one step for Undo. */
  change(game: Game): void {
    this.go(record(this.history, game));
  }

  go(history: History): void {
    this.history = history;
    this.game = present(history);
    this.playback.stop();
    this.remark(undefined);
  }

  /** Moves the knight on `square` if it can move, and gives that move. */
  choose(square: string): Move | undefined {
    const move = neighbors(position(this.game)).find(({ from }) => from === square);
    if (move) this.change(play(this.game, move));
    else if (!isWon(this.game)) this.remark({ kind: "blocked", square });
    return move;
  }

  seek(at: number): void {
    this.go(browse(this.history, at));
  }

  /** Plays the moves ahead one after another, or from the end those of the solution or the game again; or pauses. */
  togglePlayback(): void {
    const { at, moves, solution = 0 } = this.game;
    const first = at < moves.length ? at + 1 : solution < at ? solution : 0;
    if (this.playback.isOn) this.playback.stop();
    else this.playback.start(first, moves.length, (to) => this.seek(to));
    this.notify();
  }

  ask(request: "hint" | "solve"): void {
    this.playback.stop();
    this.remark({ kind: "waiting", request });
  }

  cancel(): void {
    if (!this.analysis) this.showsValues = false;
    this.remark({ kind: "cancelled" });
  }

  showValues(isShown: boolean): void {
    this.showsValues = isShown;
    this.refresh();
  }

  showMisplaced(isShown: boolean): void {
    this.showsMisplaced = isShown;
    this.notify();
  }

  remark(notice: Notice | undefined): void {
    this.notice = notice;
    this.refresh();
  }

  markAssisted(): void {
    this.helped.add(this.game.start + this.game.goal);
  }

  showAs(mode: Mode | undefined): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.showsValues &&= mode === "play" || mode === undefined;
    this.refresh();
  }

  /** Solves on this thread, for a printer, which waits for no worker. */
  solveAtOnce(): void {
    const result = solve(position(this.game), { goal: this.game.goal });
    if (result.status === "solved") this.answers.set(this.solutionAt(this.game.at), result.moves);
    this.ask("solve");
  }

  private solutionAt(at: number): Question<Move[]> {
    return solutionOf(position(this.game, at), this.game.goal);
  }

  /** What the player waits for, then what is on show, then what Hint and Solve would need. */
  private needs(): Need[] {
    const { game, mode } = this;
    const here = this.solutionAt(game.at);
    const needs: (Need | false)[] = [this.notice?.kind === "waiting" && [here, "asked"]];
    if (mode && mode !== "diagram") {
      needs.push(
        this.showsValues && [analysisOf(position(game), game.goal), "asked"],
        [this.solutionAt(game.solution ?? (mode === "solution" ? game.at : 0)), "in-view"],
        mode !== "solution" && [this.solutionAt(0), "in-view"],
        isWon(game) && [wastedMovesOf(game), "in-view"],
        mode === "play" && !isInSolution(game) && [here, "ahead"],
      );
    }
    return needs.filter((need) => need !== false);
  }

  /** Gives what was asked for if it is known by now, and asks the engine for what is not. */
  private refresh(): void {
    const { game, notice } = this;
    const answer = this.answers.get(this.solutionAt(game.at));
    const [move] = answer ?? [];
    // The rest of a solution is the solution of the next position, so a player who follows it never waits.
    if (answer && move) this.answers.set(solutionOf(move.board, game.goal), answer.slice(1));

    const asked = notice?.kind === "waiting" ? notice.request : undefined;
    const wantsSolution = asked === "solve" || (this.mode === "solution" && game.solution === undefined);
    // Solve within a shortest solution has nothing to add.
    if (answer && move && wantsSolution && !(isInSolution(game) && this.isShortest)) {
      this.change(withSolution(game, answer));
      return;
    }
    if (answer && asked) this.notice = asked === "hint" && move ? { kind: "hint", move } : undefined;
    const isHelp = this.notice?.kind === "hint" || game.solution !== undefined || (this.analysis && !isWon(game));
    if (isHelp) this.markAssisted();
    this.answers.request(this.needs());
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
