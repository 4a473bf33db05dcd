// The check of a heuristic: two verdicts with their counterexamples, a chart and the progress.
import { mdiCheckCircle, mdiCloseCircle, mdiHelpCircleOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { solve } from "../../../api/solver.js";
import { searchFacts } from "../../../core/search-options.js";
import { GOAL } from "../../../core/types.js";
import { describeBoard } from "../../../locales/board.js";
import { labStrings } from "../../../locales/lab.js";
import { type HeuristicStrings, heuristicStrings } from "../../../locales/lab-heuristic.js";
import type { Language } from "../../../locales/language.js";
import { copyButton } from "../../copy-button.js";
import { boardPicture, icon } from "../../picture.js";
import { labelledBoard } from "../drawing/boards.js";
import type { Pane } from "../pane.js";
import { checkFigure } from "./check-figure.js";
import type { HeuristicCheck } from "./heuristic-check.js";

const ICONS = { yes: mdiCheckCircle, no: mdiCloseCircle, open: mdiHelpCircleOutline };

interface Counterexample {
  picture: TemplateResult;
  sentence: string;
  actions: unknown;
}

function verdict(
  property: "admissible" | "consistent",
  check: HeuristicCheck,
  counterexample: Counterexample | undefined,
  text: HeuristicStrings,
): TemplateResult {
  const words = text[property];
  const answer = counterexample ? "no" : check.hasCheckedAll ? "yes" : "open";
  const boards = check.latest?.report.boards ?? 0;
  const open = check.progress === "working" ? text.noneYet : text.noneAmong(boards);
  return html`<section class="property card" data-property=${property} data-answer=${answer} aria-label=${words.open}>
    <div role="status">
      <p class="answer row">${icon(ICONS[answer])}${words[answer]}</p>
      <p>${counterexample?.sentence ?? (answer === "yes" ? words.proved(boards) : open)}</p>
    </div>
    <p class="muted">${words.meaning}</p>
    ${counterexample?.picture ?? nothing}${counterexample?.actions ?? nothing}
  </section>`;
}

/** The board as text to copy, and the buttons that open it. */
function actions(board: string, { setup, language, shows, playBoard }: Pane, more?: unknown): TemplateResult {
  const text = heuristicStrings[language];
  if (!shows("actions")) return html`<div class="row actions muted">${more}</div>`;
  return html`<div class="row actions muted">
    <code translate="no">${board}</code>${copyButton(text.copyBoard, () => board, language)}
    ${playBoard ? html`<button type="button" @click=${() => playBoard(board, setup.goal)}>${text.playBoard}</button>` : nothing}${more}
  </div>`;
}

function overestimate(check: HeuristicCheck, pane: Pane): Counterexample | undefined {
  const { language, setup, change } = pane;
  const [found, text] = [check.latest?.report.overestimate, heuristicStrings[language]];
  if (!found) return undefined;
  const open = (): void => change({ counterexample: found.board, step: "end" }, ".return");
  const watch = html`<button type="button" class="watch-fail" @click=${open}>${text.watchFail}</button>`;
  const solution = html`<button type="button" aria-expanded=${check.isSolutionOpen} @click=${() => check.toggleSolution()}>
    ${check.isSolutionOpen ? text.hideSolution : text.showSolution}</button>`;
  return {
    picture: labelledBoard(found.board, describeBoard(found.board, language)),
    sentence: text.overestimate(found.estimate, found.distance),
    actions: actions(found.board, pane, [setup.mode === "figure" ? nothing : watch, solution]),
  };
}

function inconsistency(check: HeuristicCheck, pane: Pane): Counterexample | undefined {
  const { language } = pane;
  const found = check.latest?.report.inconsistency;
  if (!found) return undefined;
  const { board, move, estimate, estimateAfter } = found;
  return {
    picture: labelledBoard(board, describeBoard(board, language), { arrows: [move] }),
    sentence: heuristicStrings[language].inconsistency(`${move.from} → ${move.to}`, estimate, estimateAfter),
    actions: actions(board, pane),
  };
}

/** Draws each board of a solution with its next move, and then the goal. */
function solutionStrip(start: string, goal: string, language: Language): TemplateResult {
  const result = solve(start, { goal });
  const moves = result.status === "solved" ? result.moves : [];
  const boards = [start, ...moves.map(({ board }) => board)];
  return html`<ol class="solution muted" translate="no" aria-label=${heuristicStrings[language].solution}>${boards.map(
    (board, index) => {
      const move = moves[index];
      const name = move ? `${move.from} → ${move.to}` : labStrings[language].goal;
      return html`<li>${boardPicture(board, board, { discs: true, arrows: move && [move] })}${name}</li>`;
    },
  )}</ol>`;
}

function summary(check: HeuristicCheck, { setup, language }: Pane): string {
  const [report, text] = [check.latest?.report, heuristicStrings[language]];
  const all = searchFacts().boards;
  if (check.scheduler.isQueued) return labStrings[language].queued;
  if (check.progress === "working") return text.checking(report?.boards ?? 0);
  if (!report || check.progress === "partial") return text.stopped(report?.boards ?? 0, all);
  const scope = check.hasCheckedAll ? text.checkedAll(all) : text.checkedWithin(report.boards, all, setup.limit ?? 0);
  return scope + text.means(report.overestimates, report.mean, report.meanDistance);
}

export function checkPane(check: HeuristicCheck, pane: Pane): TemplateResult {
  const { language, shows } = pane;
  const [text, labText] = [heuristicStrings[language], labStrings[language]];
  const [{ latest }, { goal }] = [check, pane.setup];
  const start = latest?.report.overestimate?.board;
  const isWorking = check.progress === "working";
  return html`<div class=${shows("chart") ? "check stack with-chart" : "check stack"}>
    <div class="properties stack">
      ${verdict("admissible", check, overestimate(check, pane), text)}
      ${check.isSolutionOpen && start ? guard([start, goal, language], () => solutionStrip(start, goal, language)) : nothing}
      ${shows("consistent") ? verdict("consistent", check, inconsistency(check, pane), text) : nothing}
    </div>
    <div class="verdict row">
      <p class="checked-goal muted">${boardPicture(goal, labText.goalLabel(goal), { discs: true })}${goal === GOAL ? text.standardGoal : text.otherGoal}</p>
      ${check.renderButtons(labText)}
      <div class="caption" part="caption">
        <p role="status" aria-live=${isWorking ? "off" : "polite"}>${summary(check, pane)}</p>
        ${isWorking ? html`<progress aria-label=${text.progress} value=${latest?.share ?? 0}></progress>` : nothing}
      </div>
    </div>
    ${shows("chart") ? html`<div class="stage"><div class="canvas">${checkFigure(check, pane)}</div></div>` : nothing}
  </div>`;
}
