// Each algorithm's pseudocode, with the kinds of event that highlight each line.
import { html, nothing, type TemplateResult } from "lit";
import type { SearchEvent } from "../../../api/search.js";
import type { NarrationStrings } from "../../../locales/lab-narration.js";
import type { Method } from "../settings/method.js";
import { isAtDepthCap } from "./caption.js";

type Line = [indent: number, text: keyof NarrationStrings["code"], ...events: SearchEvent["kind"][]];

function depthFirst({ algorithm, deepening, ordered, allowUndo }: Method, event: SearchEvent | null): Line[] {
  const cut: Line = [1, event && isAtDepthCap(event) ? "overBoundOrCap" : "overBound", "cut"];
  const [moves, sortedMoves] = allowUndo
    ? (["allMoves", "allSortedMoves"] as const)
    : (["onwardMoves", "sortedMoves"] as const);
  const isBinary = deepening === "binary";
  const goal: Line = isBinary ? [1, "boundWorks", "found"] : [1, "isGoal", "found", "solved"];
  const tests: Line[] = algorithm === "ida" ? [cut, goal] : [goal, [1, "atBound", "cut"]];
  return [
    [0, isBinary ? "binaryBounds" : "linearBounds", "ruled-out"],
    [1, "visitStart", "start"],
    isBinary ? [0, "lowestBound", "solved", "beyond-limit"] : [0, "none", "beyond-limit"],
    [0, "visit"],
    ...tests,
    [1, ordered ? sortedMoves : moves, "expand"],
    [2, "visitChild"],
    [1, "goBack", "backtrack"],
  ];
}

function program(method: Method, event: SearchEvent | null): Line[] {
  switch (method.algorithm) {
    case "bfs":
      return [
        [0, "queueStart", "start"],
        [0, "eachDepth", "ruled-out"],
        [1, "takeLayer", "expand"],
        [2, "eachMove"],
        [3, "makesGoal", "found", "solved"],
        ...(method.dedupe ? [[3, "skipSeen", "seen"] satisfies Line] : []),
        [3, method.dedupe ? "remember" : "queue", "add", "out-of-memory"],
        [0, "none", "beyond-limit"],
      ];
    case "bidirectional":
      return [
        [0, "queueBoth", "start"],
        [0, "pickEnd", "ruled-out"],
        [1, "takeLayer", "expand"],
        [2, "eachMove"],
        [3, "skipSeenHere", "seen"],
        [3, "meets", "found", "solved"],
        [3, "remember", "add", "out-of-memory"],
        [0, "none", "beyond-limit"],
      ];
    case "greedy":
      return [
        [0, "queueStart", "start"],
        [0, "takeLowestEstimate"],
        [1, "isGoal", "found", "solved"],
        [1, "atLimit", "cut"],
        [1, "eachMove", "expand"],
        [2, "skipSeen", "seen"],
        [2, "remember", "add", "out-of-memory"],
        [0, "noneFound", "beyond-limit"],
      ];
    case "dfs":
      return [
        [0, "visitStart", "start"],
        [0, "none", "ruled-out", "beyond-limit"],
        [0, "visit"],
        [1, "isGoal", "found", "solved"],
        [1, "atLimit", "cut"],
        [1, method.allowUndo ? "allMoves" : "onwardMoves", "expand"],
        [2, "visitChild"],
        [1, "goBack", "backtrack"],
      ];
    case "astar":
      return [
        [0, "queueStart", "start"],
        [0, "takeLowest", "ruled-out"],
        [1, "overLimit", "cut", "beyond-limit"],
        [1, "skipStale", "stale"],
        [1, "isGoal", "found", "solved"],
        [1, "eachMove", "expand"],
        [2, "skipNoShorter", "seen"],
        [2, "remember", "add", "out-of-memory"],
      ];
    default:
      return depthFirst(method, event);
  }
}

export function pseudocode(method: Method, event: SearchEvent | null, text: NarrationStrings): TemplateResult {
  return html`<ol class="code" part="code" aria-label=${text.codeLabel}>${program(method, event).map(
    ([indent, name, ...events]) =>
      html`<li aria-current=${event && events.includes(event.kind) ? "step" : nothing}>${"    ".repeat(indent)}${text.code[name]}</li>`,
  )}</ol>`;
}
