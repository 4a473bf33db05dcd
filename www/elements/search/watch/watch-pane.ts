// One search at one step: the board, the pseudocode, the tree, the queue or stack, and the caption.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Scene } from "../../../generated/core.js";
import type { LabStrings } from "../../../locales/lab.js";
import { heuristicStrings } from "../../../locales/lab-heuristic.js";
import { narrationStrings } from "../../../locales/lab-narration.js";
import { boardPicture } from "../../picture.js";
import { endBoards, labelledBoard } from "../drawing/boards.js";
import { figureChoice } from "../drawing/figure-choice.js";
import type { Pane } from "../pane.js";
import {
  comparisonsIn,
  countsComparisons,
  isDepthFirst,
  type Method,
  needsTables,
  uses,
  withoutUnusedOptions,
} from "../settings/method.js";
import { searchName } from "../settings/names.js";
import { type FigureName, limitOf, type Setup } from "../settings/setup.js";
import { boundsFigure, depthsFigure } from "./bars-figure.js";
import { caption, detail } from "./caption.js";
import { chainsFigure } from "./chains-figure.js";
import { controls, stepByKey } from "./controls.js";
import { pinLabels } from "./panning.js";
import { patternsFigure } from "./patterns-figure.js";
import type { Player } from "./player.js";
import { pseudocode } from "./pseudocode.js";
import { traceTable } from "./trace-table.js";
import { buildTree } from "./tree.js";
import { scoreLabel, treeFigure } from "./tree-figure.js";

/** How many boards of the queue or stack are shown. */
const MAX_LISTED = 5;
/** If an iterative-deepening search has not ended by this step, a button offers a better heuristic. */
const LONG_SEARCH = 1_000_000;

function examined({ event, misplaced }: Scene, setup: Setup, method: Method, text: LabStrings): TemplateResult {
  const board = event?.board ?? setup.board;
  const fact = (name: string, value: number | null | undefined, classes?: string): TemplateResult =>
    html`<div class=${classes ?? nothing}><dt>${name}</dt><dd>${value ?? "–"}</dd></div>`;
  const limit = limitOf(setup, method);
  const arrows = event?.from && event.to ? [{ from: event.from, to: event.to }] : [];
  return html`<div class="examined" part="board">
    ${labelledBoard(board, text.boardLabel(board, misplaced), { marked: misplaced, arrows })}
    <dl class="facts">
      ${fact(event?.side === "backward" ? text.movesFromGoal : text.movesSoFar, event?.depth)}
      ${uses(method, "heuristic") ? fact(text.estimate, event?.estimate) : nothing}
      ${uses(method, "deepening") ? fact(text.bound, event?.bound) : nothing}
      ${limit === undefined ? nothing : fact(text.limit, limit, "muted")}
      ${fact(text.misplaced, misplaced.length, "misplaced muted")}
    </dl>
    ${endBoards(setup, text)}
  </div>`;
}

function frontier(scene: Scene, method: Method, text: LabStrings): TemplateResult {
  const isStack = isDepthFirst(method);
  const boards = isStack ? [...scene.stack].reverse() : scene.queue.flatMap((index) => scene.tree?.[index] ?? []);
  const listed = boards.slice(0, MAX_LISTED);
  const name = isStack ? text.stack : method.algorithm === "bidirectional" ? text.queues : text.queue;
  return html`<div class="frontier" part="frontier">
    <p><b>${name}</b> <span class="waiting">${text.short(scene.waiting)}</span><br>
      <span class="muted">${listed.length > 1 ? (isStack ? text.topFirst : text.nextFirst) : ""}</span></p>
    <ol class="row" aria-label=${name} translate="no">${listed.map(
      (event) =>
        html`<li>${boardPicture(event.board, event.board, { discs: true })}<span>${scoreLabel(event, method) ?? event.from ?? text.roots[event.side]}</span></li>`,
    )}</ol>
  </div>`;
}

function counters({ step, state }: Scene, method: Method, shows: Pane["shows"], text: LabStrings): unknown {
  const { expanded, generated, peakStored } = state;
  const values = { step, expanded, generated, peakStored, comparisons: comparisonsIn(state) };
  const names = (Object.keys(values) as (keyof typeof values)[]).filter(
    (name) => shows(name) && (name !== "comparisons" || countsComparisons(method)),
  );
  if (names.length === 0) return nothing;
  return html`<dl class=${shows("step") ? "counters row" : "counters row large"} part="counters">${names.map(
    (name) =>
      html`<div class="row"><dt>${text.counters[name]}</dt> <dd data-counter=${name}>${text.number(values[name])}</dd></div>`,
  )}</dl>`;
}

/** The figures that a search has. The first is the default. */
function figuresOf(method: Method): FigureName[] {
  if (method.hash) return ["chains", "tree"];
  const others = [uses(method, "deepening") && "bounds", needsTables(method.heuristic) && "patterns"] as const;
  return ["tree", ...others.filter((name) => name !== false)];
}

function drawFigure(shown: FigureName, scene: Scene, method: Method, name: string, pane: Pane): TemplateResult {
  if (shown === "bounds") return boundsFigure(scene.state, name, pane);
  if (shown === "chains" && scene.state.table) return chainsFigure(scene.state.table, name, pane);
  if (shown === "patterns") return patternsFigure(scene.event?.board ?? pane.setup.board, pane);
  const tree = scene.tree && treeFigure(buildTree(scene.tree), method, name, pane);
  return tree ?? depthsFigure(scene, method, name, pane);
}

function hint(player: Player, method: Method, change: Pane["change"], text: LabStrings): unknown {
  const isLong = uses(method, "deepening") && player.scene.step > LONG_SEARCH && !player.hasEnded;
  if (!isLong || needsTables(method.heuristic)) return nothing;
  const accept = (): void => change({ algorithm: "ida", heuristic: "patterns", step: "end" }, ".step");
  return html`<button type="button" @click=${accept}>${text.betterHeuristic}</button>`;
}

/** `failingPath` is given for a search that shows a counterexample: the moves from its start to that board. */
export function watchPane(player: Player, pane: Pane, failingPath?: string[]): TemplateResult {
  const { setup, language, text, shows, change, trace } = pane;
  const narration = narrationStrings[language];
  const [{ scene }, method, isFigure] = [player, withoutUnusedOptions(setup.method), setup.mode === "figure"];
  const name = searchName(method, text, limitOf(setup, method));
  const { shown, buttons } = figureChoice(figuresOf(method), pane);
  const working = player.scheduler.isQueued ? text.queued : narration.working;
  const sentence = player.isFastForwarding ? working : caption(scene, method, narration);
  const move = !player.isFastForwarding && scene.event?.from && `${scene.event.from} → ${scene.event.to}`;
  const isWrong = failingPath && scene.state.status === "beyond-limit";
  const back = (): void => change({ counterexample: undefined }, ".watch-fail, .check .verdict button");
  const { wrongAnswer, backToCheck } = heuristicStrings[language];
  const isTooFastToAnnounce = player.isFastForwarding || (player.isRunning && player.speed > 1);
  return html`<div class=${isFigure ? "watch stack figure-only" : "watch stack"} @keydown=${(event: KeyboardEvent) => stepByKey(player, event)}>
    <div class="stage">
      <div class="row muted">${counters(scene, method, shows, text)}${buttons}</div>
      <div class="canvas" part="tree">
        <div class="panned" data-gesture role="group" tabindex="0" aria-label=${text.figure} @scroll=${({ target }: Event) => pinLabels(target as HTMLElement)}>
          ${drawFigure(shown, scene, method, name, pane)}
        </div>
      </div>
    </div>
    <div class="verdict row">
      <p class="caption" part="caption" role="status" aria-live=${isTooFastToAnnounce ? "off" : "polite"}>
        <span>${move ? html`<b translate="no">${move}</b> ` : nothing}${isWrong ? wrongAnswer(setup.limit ?? 0, failingPath) : sentence}</span>
      </p>
      ${shows("detail") ? detail(scene, method, narration) : nothing}
      ${shows("hint") ? hint(player, method, change, text) : nothing}
      ${failingPath && !isFigure ? html`<button type="button" class="return" @click=${back}>${backToCheck}</button>` : nothing}
    </div>
    ${controls(player, pane)}
    ${shows("board") ? examined(scene, setup, method, text) : shows("ends") ? endBoards(setup, text) : nothing}
    ${shows("frontier") ? frontier(scene, method, text) : nothing}
    ${shows("code") ? pseudocode(method, scene.event, narration) : nothing}
  </div>
  ${shows("trace") && trace.isOpen ? guard([player, language], () => traceTable(setup, name, language)) : nothing}`;
}
