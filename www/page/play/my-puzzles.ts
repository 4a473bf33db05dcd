// <my-puzzles>: a dialog that lists the saved games, newest first.
import { html, type TemplateResult } from "lit";
import { boardPicture } from "../../elements/picture.js";
import { isDaily } from "../../game/daily.js";
import { writeFragment } from "../../game/fragment.js";
import { type Game, isWon } from "../../game/game.js";
import { goalName } from "../../game/presets.js";
import type { GameRecord, SavedGame } from "../../game/records.js";
import { playStrings } from "../../locales/play.js";
import { address, followLink } from "../address.js";
import { DialogElement } from "../dialog.js";
import { listRecords, restoreGame } from "../saved-games.js";
import { linkFields } from "./game-link.js";

export class MyPuzzles extends DialogElement {
  private openGame: ((game: Game) => void) | undefined;

  open(openGame: (game: Game) => void): void {
    this.openGame = openGame;
    this.isOpen = true;
  }

  private nameOf({ goal, fewest }: GameRecord, seed: string | undefined): string {
    const text = playStrings[this.language];
    if (isDaily(seed, goal, fewest)) return text.dailyName(seed);
    return goalName(goal) === "contest" ? text.puzzleName(fewest) : text.goalIs(text.goals[goalName(goal)]);
  }

  private renderRecord(record: GameRecord): TemplateResult {
    const text = playStrings[this.language];
    const { best } = record;
    const game = restoreGame(record, record.games[0] as SavedGame);
    const open = (): void => {
      this.close();
      this.openGame?.(game);
    };
    const showsProgress = !best || (game.at > 0 && !isWon(game));
    return html`<li><a href=${writeFragment({ ...linkFields(game), lang: address().lang })}
      @click=${(event: MouseEvent) => followLink(event, open)}>
      <span aria-hidden="true">${boardPicture(record.start, "", { discs: true })}</span>
      <b>${this.nameOf(record, game.metadata?.fields?.seed)}</b>
      ${best && html`<span>${text.solvedIn(best)}</span>`}
      ${showsProgress ? html`<span class="muted">${text.progress(game.at, !best && record.assisted)}</span>` : ""}
    </a></li>`;
  }

  private renderList(): TemplateResult {
    const records = listRecords();
    if (records.length === 0) return html`<p class="muted">${playStrings[this.language].noPuzzles}</p>`;
    return html`<ol class="gallery">${records.map((record) => this.renderRecord(record))}</ol>`;
  }

  protected override render(): unknown {
    return this.renderDialog(playStrings[this.language].myPuzzles, () => this.renderList());
  }
}

customElements.define("my-puzzles", MyPuzzles);
