// Generates the player's next puzzle, and keeps their level up to date.
import { mdiDiceMultipleOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { GOAL } from "../../core/types.js";
import { LatestRequest } from "../../elements/latest-request.js";
import { icon } from "../../elements/picture.js";
import type { Session } from "../../elements/puzzle/session.js";
import { dailyPuzzle } from "../../game/daily.js";
import { type Game, isWon, newGame, withMetadata } from "../../game/game.js";
import { type Progress, progressAfter, type Win } from "../../game/levels.js";
import { puzzleKey } from "../../game/records.js";
import type { Language } from "../../locales/language.js";
import { playStrings } from "../../locales/play.js";
import { runTask } from "../../workers/engine.js";
import { randomSeed } from "../random-seed.js";
import { restoreGame, savedGames } from "../saved-games.js";
import { playerDistance, setPlayerDistance } from "./progress.js";

export class NewPuzzle {
  private readonly request: LatestRequest;
  /** The game whose win raised the level. */
  private raisedBy: Game | undefined;

  constructor(
    private readonly session: Session,
    private readonly onChange: () => void,
    readonly startGame: (game: Game) => void,
  ) {
    this.request = new LatestRequest(onChange, (error) => session.setNotice({ kind: "failed", error }));
  }

  /** What the win on the board leads to. Undefined until the game is won and its fewest moves are known. */
  get progress(): Progress | undefined {
    const { game, fewest, isWonWithHelp: assisted } = this.session;
    if (!isWon(game) || fewest === undefined) return undefined;
    return progressAfter({ moves: game.at, fewest, assisted }, playerDistance());
  }

  /** The player's level, if the win on the board has just raised it. */
  get newLevel(): number | undefined {
    return this.raisedBy === this.session.game ? playerDistance() : undefined;
  }

  recordWin(win: Win): void {
    const { level } = progressAfter(win, playerDistance());
    if (level === playerDistance()) return;
    setPlayerDistance(level);
    this.raisedBy = this.session.game;
    this.onChange();
  }

  generate(distance: number, seed = randomSeed(), open = this.startGame): void {
    void this.request.run(
      (signal) => runTask("generate", [{ distance, seed }], { signal }),
      (board) => open(withMetadata(newGame(board, GOAL), { fields: { seed } })),
    );
  }

  /** Opens a puzzle where the player left it, unless it is already on the board. */
  resume(game: Game): void {
    const shown = this.session.game;
    if (puzzleKey(game) === puzzleKey(shown) && game.metadata?.fields?.seed === shown.metadata?.fields?.seed) return;
    const saved = savedGames.get(puzzleKey(game))?.games[0];
    this.startGame(saved ? restoreGame(game, { ...saved, fields: game.metadata?.fields ?? {} }) : game);
  }

  openToday(): void {
    const { distance, seed } = dailyPuzzle(new Date());
    this.generate(distance, seed, (game) => this.resume(game));
  }

  cancel(): void {
    this.request.cancel();
  }

  /** While generating is slow, the same button becomes Cancel, so it keeps the focus. */
  renderButton(name: "newPuzzle" | "nextPuzzle", language: Language): TemplateResult {
    const text = playStrings[language];
    const isNext = name === "nextPuzzle";
    const press = (): void => {
      if (this.request.isSlow) this.cancel();
      else this.generate(isNext && this.progress ? this.progress.next : playerDistance());
      this.onChange();
    };
    const label = [isNext ? nothing : icon(mdiDiceMultipleOutline), text[name]];
    return html`<button type="button" slot=${isNext ? "won" : nothing} class=${isNext ? "primary" : nothing} @click=${press}>
      ${this.request.isSlow ? text.cancel : label}
    </button>`;
  }
}
