// What the site adds inside <knights-puzzle>, through its slots: the goal's name, remarks and the result's buttons.
import { mdiChevronDown } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { copyButton } from "../../elements/copy-button.js";
import { icon } from "../../elements/picture.js";
import type { Session } from "../../elements/puzzle/session.js";
import { isDaily } from "../../game/daily.js";
import { goalName } from "../../game/presets.js";
import type { Language } from "../../locales/language.js";
import { playStrings } from "../../locales/play.js";
import { puzzleStrings } from "../../locales/puzzle.js";
import { address, linkTo } from "../address.js";
import { challengeFields } from "./game-link.js";
import { resultOf } from "./my-puzzles.js";
import type { NewPuzzle } from "./new-puzzle.js";
import { playerDistance } from "./progress.js";

export interface SlotContext {
  session: Session;
  newPuzzle: NewPuzzle;
  language: Language;
  playAgain(): void;
  pickGoal(): void;
  enterPosition(): void;
}

/** The date, if the game is the puzzle of a day. */
export function dailyDate({ game, fewest }: Session): string | undefined {
  const seed = game.metadata?.fields?.seed;
  return isDaily(seed, game.goal, fewest) ? seed : undefined;
}

function renderGoal({ session, language, pickGoal, enterPosition }: SlotContext): TemplateResult {
  const text = playStrings[language];
  const { goal, metadata } = session.game;
  const { mode, seed, case: caseNumber } = metadata?.fields ?? {};
  const name = goalName(goal);
  const date = dailyDate(session);
  const isGuest = name === "guest" && !mode;
  const remarks = [
    caseNumber && html`<b>${text.caseName(caseNumber)}</b>`,
    isGuest
      ? html`<button type="button" class="link" @click=${enterPosition}>${text.enterPosition}</button>`
      : !caseNumber && !date && text.playerLevel(playerDistance()),
    date ? text.dailyName(date) : seed && html`${text.seed} <b class="seed" translate="no">${seed.slice(0, 80)}</b>`,
  ];
  return html`<button type="button" slot="goal" class="goal-name quiet" aria-haspopup="dialog" @click=${pickGoal}>
      ${text.goalIs(text.goals[name])}${icon(mdiChevronDown)}
    </button>
    <p slot="remark" class="remarks row muted">${remarks.filter(Boolean).map((remark) => html`<span>${remark}</span> `)}</p>
    ${isGuest ? html`<p slot="idle" class="muted">${text.guestHelp}</p>` : nothing}`;
}

/** The button beside Next puzzle: a day's result can be copied, and another game with wasted moves played again. */
function renderSecondAction({ session, language, playAgain }: SlotContext): unknown {
  const text = playStrings[language];
  const { game, record, fewest = 0 } = session;
  const best = resultOf(record, game);
  const date = dailyDate(session);
  if (date && best) {
    const result = (): string =>
      `${text.dailyResult(date, best, fewest)} ${linkTo({ ...challengeFields(game), lang: address().lang })}`;
    return html`<span slot="won">${copyButton(text.copyResult, result, language)}</span>`;
  }
  if (!session.isWonInTooMany) return nothing;
  return html`<button type="button" slot="won" @click=${playAgain}>${puzzleStrings[language].playAgain}</button>`;
}

export function renderSlots(context: SlotContext): TemplateResult {
  const { newPuzzle, language } = context;
  const text = playStrings[language];
  const { newLevel, progress } = newPuzzle;
  return html`${renderGoal(context)}
    ${newLevel && html`<b slot="status"> ${text.newLevel(newLevel)}</b>`}
    ${progress?.noHarder && html`<span slot="status"> ${text.noHarder[progress.noHarder]}</span>`}
    ${renderSecondAction(context)} ${newPuzzle.renderButton("nextPuzzle", language)}`;
}
