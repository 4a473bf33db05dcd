// The check of a heuristic: two verdicts with their counterexamples, a chart and the progress.
import { mdiCheckCircle, mdiCloseCircle, mdiHelpCircleOutline } from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { solve } from "../../../api/solver.js";
import { searchFacts } from "../../../core/search-options.js";
import { GOAL } from "../../../core/types.js";
import { describeBoard } from "../../../locales/board.js";
import { heuristicStrings } from "../../../locales/lab-heuristic.js";
import { button } from "../../button.js";
import { copyButton } from "../../copy-button.js";
import { boardPicture, icon, type PictureOptions } from "../../picture.js";
import { labelledBoard } from "../drawing/boards.js";
import type { Pane } from "../pane.js";
import { checkFigure } from "./check-figure.js";
import type { HeuristicCheck } from "./heuristic-check.js";

const ICONS = { yes: mdiCheckCircle, no: mdiCloseCircle, open: mdiHelpCircleOutline };

interface Counterexample extends PictureOptions {
  board: string;
  sentence: string;
  /** Its own buttons, besides those that copy and play it. */
  buttons?: unknown;
}

/** The board as a picture and as text to copy, and the buttons that open it. */
function exhibit(found: Counterexample, { setup, language, shows, playBoard }: Pane): TemplateResult {
  const [{ board }, text] = [found, heuristicStrings[language]];
  const actions = html`<code translate="no">${board}</code>${copyButton(text.copyBoard, () => board, language)}
    ${playBoard ? button(text.playBoard, () => playBoard(board, setup.goal)) : nothing}`;
  return html`${labelledBoard(board, describeBoard(board, language), found)}
    <div class="row actions muted">${shows("actions") ? actions : nothing}${found.buttons}</div>`;
}

function verdict(property: "admissible" | "consistent", check: HeuristicCheck, pane: Pane): TemplateResult {
  const text = heuristicStrings[pane.language];
  const words = text[property];
  const counterexample = (property === "admissible" ? overestimate : inconsistency)(check, pane);
  const answer = counterexample ? "no" : check.hasCheckedAll ? "yes" : "open";
  const boards = check.latest?.report.boards ?? 0;
  const open = check.progress === "working" ? text.noneYet : text.noneAmong(boards);
  return html`<section class="property card" data-property=${property} data-answer=${answer} aria-label=${words.open}>
    <div role="status">
      <p class="answer row">${icon(ICONS[answer])}${words[answer]}</p>
      <p>${counterexample?.sentence ?? (answer === "yes" ? words.proved(boards) : open)}</p>
    </div>
    <p class="muted">${words.meaning}</p>
    ${counterexample ? exhibit(counterexample, pane) : nothing}
  </section>`;
}

function overestimate(check: HeuristicCheck, { language, setup, change }: Pane): Counterexample | undefined {
  const [found, text] = [check.latest?.report.overestimate, heuristicStrings[language]];
  if (!found) return undefined;
  const { board, estimate, distance } = found;
  const open = (): void => change({ counterexample: board, step: "end" }, ".return");
  const buttons = html`${setup.mode === "figure" ? nothing : button(text.watchFail, open, "watch-fail")}
    <button type="button" aria-expanded=${check.isSolutionOpen} @click=${() => check.toggleSolution()}>${text.showSolution}</button>`;
  return { board, sentence: text.overestimate(estimate, distance), buttons };
}

function inconsistency(check: HeuristicCheck, { language }: Pane): Counterexample | undefined {
  if (!check.latest?.report.inconsistency) return undefined;
  const { board, move, estimate, estimateAfter } = check.latest.report.inconsistency;
  const sentence = heuristicStrings[language].inconsistency(`${move.from} → ${move.to}`, estimate, estimateAfter);
  return { board, sentence, arrows: [move] };
}

/** Draws each board of a solution with its next move, and then the goal. */
function solutionStrip(start: string, goal: string, { language, text }: Pane): TemplateResult {
  const result = solve(start, { goal });
  const moves = result.status === "solved" ? result.moves : [];
  const items = [start, ...moves.map(({ board }) => board)].map((board, index) => {
    const move = moves[index];
    const name = move ? `${move.from} → ${move.to}` : text.goal;
    return html`<li>${boardPicture(board, board, { discs: true, arrows: move && [move] })}${name}</li>`;
  });
  return html`<ol class="solution muted" translate="no" aria-label=${heuristicStrings[language].solution}>${items}</ol>`;
}

function summary(check: HeuristicCheck, { setup, language, text: labText }: Pane): string {
  const [report, text] = [check.latest?.report, heuristicStrings[language]];
  const all = searchFacts().boards;
  if (check.scheduler.isQueued) return labText.queued;
  if (check.progress === "working") return text.checking(report?.boards ?? 0);
  if (!report || check.progress === "partial") return text.stopped(report?.boards ?? 0, all);
  const scope = check.hasCheckedAll ? text.checkedAll(all) : text.checkedWithin(report.boards, all, setup.limit ?? 0);
  return scope + text.means(report.overestimates, report.mean, report.meanDistance);
}

export function checkPane(check: HeuristicCheck, pane: Pane): TemplateResult {
  const { language, shows, text: labText } = pane;
  const text = heuristicStrings[language];
  const [{ latest }, { goal }] = [check, pane.setup];
  const start = latest?.report.overestimate?.board;
  const isWorking = check.progress === "working";
  return html`<div class=${shows("chart") ? "check stack with-chart" : "check stack"}>
    <div class="properties stack">
      ${verdict("admissible", check, pane)}
      ${check.isSolutionOpen && start ? guard([start, goal, language], () => solutionStrip(start, goal, pane)) : nothing}
      ${shows("consistent") ? verdict("consistent", check, pane) : nothing}
    </div>
    <div class="verdict row">
      <p class="checked-goal muted">${boardPicture(goal, labText.inField(labText.goal, goal), { discs: true })}${goal === GOAL ? text.standardGoal : text.otherGoal}</p>
      ${check.renderButtons(labText)}
      <div class="caption" part="caption">
        <p role="status" aria-live=${isWorking ? "off" : "polite"}>${summary(check, pane)}</p>
        ${isWorking ? html`<progress aria-label=${text.progress} value=${latest?.share ?? 0}></progress>` : nothing}
      </div>
    </div>
    ${shows("chart") ? html`<div class="stage"><div class="canvas">${checkFigure(check, pane)}</div></div>` : nothing}
  </div>`;
}
