// Formats a game as plain text that `readPasted` can parse.
import { type Game, moveNumber } from "../../game/game.js";
import { boardStrings } from "../../locales/board.js";
import type { Language } from "../../locales/language.js";
import { playStrings } from "../../locales/play.js";

/** Lists the start, the goal and the played moves. A solution is listed in full under its own heading. */
export function transcript(game: Game, wasted: ReadonlySet<number> | undefined, language: Language): string {
  const text = playStrings[language];
  const moves = game.solution === undefined ? game.moves.slice(0, game.at) : game.moves;
  const lines = moves.flatMap(({ knight, from, to }, index) => [
    ...(index === game.solution ? [`${text.transcriptSolution}:`] : []),
    `${moveNumber(game, index)}. ${boardStrings[language].colors[knight]} ${from}-${to}${wasted?.has(index) ? ` ${text.transcriptWasted}` : ""}`,
  ]);
  // Chat apps treat `*` as formatting and drop it.
  const heading = [`${text.transcriptStart}: ${game.start}`, `${text.goal}: ${game.goal}`]
    .join("\n")
    .replaceAll("*", "_");
  return `${[heading, ...lines].join("\n")}\n`;
}
