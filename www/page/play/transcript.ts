// The move list as plain text.
import type { Review } from "../../elements/puzzle/review.js";
import { type Game, moveNumber } from "../../game/game.js";
import { boardStrings } from "../../locales/board.js";
import type { Language } from "../../locales/language.js";
import { playStrings } from "../../locales/play.js";

export function transcript(game: Game, review: Review | undefined, language: Language): string {
  const text = playStrings[language];
  const lines = game.moves.flatMap(({ knight, from, to }, index) => [
    ...(index > 0 && index === game.solution ? [`${text.transcriptSolution}:`] : []),
    `${moveNumber(game, index)}. ${boardStrings[language].colors[knight]} ${from}-${to}${review?.wasted.has(index) ? ` ${text.transcriptWasted}` : ""}`,
  ]);
  // Chat apps eat `*`.
  const heading = [`${text.transcriptStart}: ${game.start}`, `${text.goal}: ${game.goal}`]
    .join("\n")
    .replaceAll("*", "_");
  return `${[heading, ...lines].join("\n")}\n`;
}
