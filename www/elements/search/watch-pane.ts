// One search at one step: the board, the pseudocode, the tree, the queue or stack, and the caption.
import { html, nothing, type TemplateResult } from "lit";
import type { SearchEvent } from "../../api/search.js";
import type { Scene } from "../../generated/core.js";
import { type LabStrings, labStrings } from "../../locales/lab.js";
import { narrationStrings } from "../../locales/lab-narration.js";
import type { Language } from "../../locales/language.js";
import { boardPicture } from "../picture.js";
import { barsFigure } from "./bars-figure.js";
import { caption } from "./caption.js";
import { controls, stepByKey } from "./controls.js";
import { essential, isDepthFirst, isInformed, type Method } from "./method.js";
import type { Player } from "./player.js";
import { pseudocode } from "./pseudocode.js";
import type { Size } from "./room.js";
import { limitOf, type Setup } from "./setup.js";
import { growTree, type Tree } from "./tree.js";
import { treeFigure } from "./tree-figure.js";

/** The boards shown of the queue or the stack. */
const LISTED = 5;

function examined({ event, misplaced }: Scene, setup: Setup, method: Method, text: LabStrings): TemplateResult {
  const board = event?.board ?? setup.board;
  const fact = (name: string, value: number | null | undefined): TemplateResult =>
    html`<div><dt>${name}</dt><dd>${value ?? "–"}</dd></div>`;
  const limit = limitOf(setup, method);
  return html`<div class="examined" part="board">
    ${boardPicture(board, text.boardLabel(board, misplaced), { marked: misplaced })}
    <dl class="facts">
      ${fact(event?.side === "backward" ? text.movesFromGoal : text.movesSoFar, event?.depth)}
      ${isInformed(method) ? fact(text.estimate, event?.estimate) : nothing}
      ${isDepthFirst(method) ? fact(text.bound, event?.bound) : limit === undefined ? nothing : fact(text.limit, limit)}
      <div class="misplaced muted"><dt>${text.misplaced}</dt><dd>${misplaced.length}</dd></div>
    </dl>
    <div class="goal">
      ${boardPicture(setup.goal, text.goalLabel(setup.goal), { discs: true })}<span class="muted">${text.goal}</span>
    </div>
  </div>`;
}

function frontier(scene: Scene, tree: Tree | undefined, method: Method, text: LabStrings): TemplateResult {
  const isStack = isDepthFirst(method);
  const boards: SearchEvent[] = isStack ? [...scene.stack].reverse() : (tree?.queue.map(({ made }) => made) ?? []);
  const listed = boards.slice(0, LISTED);
  const name = isStack ? text.stack : method.algorithm === "bidirectional" ? text.queues : text.queue;
  const more = scene.waiting - listed.length;
  return html`<div class="frontier" part="frontier">
    <p><b>${name}</b> <span class="waiting">${text.short(scene.waiting)}</span>
      <span class="order">${listed.length > 1 ? (isStack ? text.topFirst : text.nextFirst) : ""}</span></p>
    <ol aria-label=${name}>${listed.map(
      ({ board, from, side, depth, estimate }) =>
        html`<li>${boardPicture(board, board, { discs: true })}<span>${estimate === null ? (from ?? text.roots[side]) : `${depth}+${estimate}`}</span></li>`,
    )}</ol>
    <p class="muted">${more > 0 && listed.length > 0 ? text.more(more) : ""}</p>
  </div>`;
}

function counters({ step, state }: Scene, text: LabStrings): TemplateResult {
  const { expanded, generated, peakStored } = state;
  const values = { step, expanded, generated, peakStored };
  return html`<dl class="counters muted" part="counters">${(Object.keys(values) as (keyof typeof values)[]).map(
    (name) =>
      html`<div><dt>${text.counters[name]}</dt><dd data-counter=${name}>${text.number(values[name])}</dd></div>`,
  )}</dl>`;
}

export function watchPane(player: Player, scene: Scene, setup: Setup, room: Size, language: Language): TemplateResult {
  const [text, narration] = [labStrings[language], narrationStrings[language]];
  const [method, isFigure] = [essential(setup.method), setup.mode === "figure"];
  const tree = scene.tree ? growTree(scene.tree) : undefined;
  const drawing =
    (tree && treeFigure(tree, method, room, text)) ?? barsFigure(scene.state.perDepth, method, room, text);
  const { move, sentence } = player.isFlatOut
    ? { move: "", sentence: narration.working }
    : caption(scene, method, narration);
  return html`<div class=${isFigure ? "watch alone" : "watch"} @keydown=${(event: KeyboardEvent) => stepByKey(player, event)}>
    ${isFigure ? nothing : examined(scene, setup, method, text)}
    <div class="stage">${isFigure ? nothing : counters(scene, text)}<div class="canvas" part="tree">${drawing}</div></div>
    <p class="caption" part="caption" role="status" aria-live=${player.isRunning && player.speed > 1 ? "off" : "polite"}>
      <span>${move ? html`<b>${move}</b> ` : nothing}${sentence}</span>
    </p>
    ${controls(player, method, isFigure, text)}
    ${isFigure ? nothing : [frontier(scene, tree, method, text), pseudocode(method, scene.event, narration)]}
  </div>`;
}
