// Generates the player's next puzzle, and keeps their level up to date.
import { html, type TemplateResult } from "lit";
import { GOAL } from "../../core/types.js";
import { LatestRequest } from "../../elements/latest-request.js";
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

  constructor(
    private readonly session: Session,
    private readonly onChange: () => void,
    private readonly startGame: (game: Game) => void,
  ) {
    this.request = new LatestRequest(onChange, (error) => session.setNotice({ kind: "failed", error }));
  }

  /** What the win on the board leads to. Undefined until the game is won and its fewest moves are known. */
  get progress(): Progress | undefined {
    const { game, fewest, isWonWithHelp: assisted } = this.session;
    if (!isWon(game) || fewest === undefined) return undefined;
    return progressAfter({ moves: game.at, fewest, assisted }, playerDistance());
  }

  recordWin(win: Win): void {
    const { level } = progressAfter(win, playerDistance());
    if (level !== playerDistance()) setPlayerDistance(level);
    this.onChange();
  }

  generate(distance: number, seed = randomSeed(), open = this.startGame): void {
    void this.request.run(
      (signal) => runTask("generate", [{ distance, seed }], { signal }),
      (board) => open(withMetadata(newGame(board, GOAL), { fields: { seed } })),
    );
  }

  /** Opens today's puzzle where the player left it. */
  openToday(): void {
    const { distance, seed } = dailyPuzzle(new Date());
    this.generate(distance, seed, (game) => {
      const saved = savedGames.get(puzzleKey(game))?.games[0];
      this.startGame(saved ? restoreGame(game, { ...saved, fields: { seed } }) : game);
    });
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
    return html`<button type="button" slot=${isNext ? "won" : ""} class=${isNext ? "primary" : "new-puzzle"} @click=${press}>
      ${this.request.isSlow ? html`<span class="spinner"></span>${text.cancel}` : text[name]}
    </button>`;
  }
}
