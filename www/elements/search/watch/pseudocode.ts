// Each algorithm's pseudocode, with the kinds of event that highlight each line.
import { html, nothing, type TemplateResult } from "lit";
import type { SearchEvent } from "../../../api/search.js";
import type { NarrationStrings } from "../../../locales/lab-narration.js";
import { isDepthFirst, type Method, uses } from "../settings/method.js";
import { isAtDepthCap } from "./caption.js";

type Line = [indent: number, text: keyof NarrationStrings["code"], ...events: SearchEvent["kind"][]];

function depthFirst({ algorithm, deepening, ordered, allowUndo }: Method, event: SearchEvent | null): (Line | false)[] {
  const [isBinary, isOneRound] = [deepening === "binary", algorithm === "dfs"];
  const [moves, sortedMoves] = allowUndo
    ? (["allMoves", "allSortedMoves"] as const)
    : (["onwardMoves", "sortedMoves"] as const);
  return [
    !isOneRound && [0, isBinary ? "binaryBounds" : "linearBounds", "ruled-out"],
    [isOneRound ? 0 : 1, "visitStart", "start"],
    isOneRound && [0, "none", "ruled-out", "beyond-limit"],
    !isOneRound && (isBinary ? [0, "lowestBound", "solved", "beyond-limit"] : [0, "none", "beyond-limit"]),
    [0, "visit"],
    algorithm === "ida" && [1, event && isAtDepthCap(event) ? "overBoundOrCap" : "overBound", "cut"],
    isBinary ? [1, "boundWorks", "found"] : [1, "isGoal", "found", "solved"],
    algorithm !== "ida" && [1, isOneRound ? "atLimit" : "atBound", "cut"],
    [1, ordered ? sortedMoves : moves, "expand"],
    [2, "visitChild"],
    [1, "goBack", "backtrack"],
  ];
}

function breadthFirst({ algorithm, dedupe }: Method): (Line | false)[] {
  const isOneEnd = algorithm === "bfs";
  return [
    [0, isOneEnd ? "queueStart" : "queueBoth", "start"],
    [0, isOneEnd ? "eachDepth" : "pickEnd", "ruled-out"],
    [1, "takeLayer", "expand"],
    [2, "eachMove"],
    isOneEnd ? [3, "makesGoal", "found", "solved"] : [3, "skipSeenHere", "seen"],
    isOneEnd ? dedupe && [3, "skipSeen", "seen"] : [3, "meets", "found", "solved"],
    [3, dedupe ? "remember" : "queue", "add", "out-of-memory"],
    [0, "none", "beyond-limit"],
  ];
}

function bestFirst(isGreedy: boolean): (Line | false)[] {
  return [
    [0, "queueStart", "start"],
    [0, isGreedy ? "takeLowestEstimate" : "takeLowest", "ruled-out"],
    !isGreedy && [1, "overLimit", "cut", "beyond-limit"],
    !isGreedy && [1, "skipStale", "stale"],
    [1, "isGoal", "found", "solved"],
    isGreedy && [1, "atLimit", "cut"],
    [1, "eachMove", "expand"],
    [2, isGreedy ? "skipSeen" : "skipNoShorter", "seen"],
    [2, "remember", "add", "out-of-memory"],
    isGreedy && [0, "noneFound", "beyond-limit"],
  ];
}

export function pseudocode(method: Method, event: SearchEvent | null, text: NarrationStrings): TemplateResult {
  const queued = uses(method, "heuristic") ? bestFirst(method.algorithm === "greedy") : breadthFirst(method);
  const lines = (isDepthFirst(method) ? depthFirst(method, event) : queued).filter((line) => line !== false);
  return html`<ol class="code" part="code" aria-label=${text.codeLabel}>${lines.map(
    ([indent, name, ...events]) =>
      html`<li aria-current=${event && events.includes(event.kind) ? "step" : nothing}>${"    ".repeat(indent)}${text.code[name]}</li>`,
  )}</ol>`;
}
