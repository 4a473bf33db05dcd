// The My puzzles dialog, which lists the saved games, newest first.
import { html, type TemplateResult } from "lit";
import { thumbnail } from "../../elements/picture.js";
import { isDaily } from "../../game/daily.js";
import { writeFragment } from "../../game/fragment.js";
import { type Game, isWon } from "../../game/game.js";
import { goalName } from "../../game/presets.js";
import type { GameRecord, Result, SavedGame } from "../../game/records.js";
import { type PlayStrings, playStrings } from "../../locales/play.js";
import { address, followLink } from "../address.js";
import { listRecords, restoreGame } from "../saved-games.js";
import { linkFields } from "./game-link.js";
import type { DialogContent } from "./play-dialog.js";

/** The best result. Stepping to the end of a solution saves none, and shows as a win with help. */
export function resultOf({ best }: GameRecord, game: Game): Result | undefined {
  return best ?? (isWon(game) ? { moves: game.at, assisted: true } : undefined);
}

function nameOf({ goal, fewest }: GameRecord, seed: string | undefined, text: PlayStrings): string {
  if (isDaily(seed, goal, fewest)) return text.dailyName(seed);
  return goalName(goal) === "contest" ? text.puzzleName(fewest) : text.goals[goalName(goal)];
}

function renderRecord(record: GameRecord, text: PlayStrings, open: (game: Game) => void): TemplateResult {
  const game = restoreGame(record, record.games[0] as SavedGame);
  const best = resultOf(record, game);
  const showsProgress = !best || (game.at > 0 && !isWon(game));
  return html`<li><a href=${writeFragment({ ...linkFields(game), lang: address().lang })}
    @click=${(event: MouseEvent) => followLink(event, () => open(game))}>
    ${thumbnail(record.start)} <b>${nameOf(record, game.metadata?.fields?.seed, text)}</b>
    ${best && html`<span>${text.solvedIn(best)}</span>`}
    ${showsProgress ? html`<span>${text.progress(game.at, !best && record.assisted)}</span>` : ""}
  </a></li>`;
}

export function myPuzzlesDialog(startGame: (game: Game) => void): DialogContent {
  return (language, close) => {
    const text = playStrings[language];
    const open = (game: Game): void => {
      close();
      startGame(game);
    };
    const items = listRecords().map((record) => renderRecord(record, text, open));
    const body =
      items.length > 0 ? html`<ol class="gallery">${items}</ol>` : html`<p class="muted">${text.noPuzzles}</p>`;
    return { title: text.myPuzzles, body };
  };
}
