// Describes the latest search event: one sentence, and what the event did to h or looked up.
import { html, nothing } from "lit";
import { searchFacts } from "../../../core/search-options.js";
import type { Event, Scene } from "../../../generated/core.js";
import type { NarrationStrings } from "../../../locales/lab-narration.js";
import { isDepthFirst, type Method, mayOverestimate, takesFirstSolution, uses } from "../settings/method.js";

/** Whether IDA* cut off a board that is within its bound, because it never goes deeper than `searchFacts().deepest`. */
export function isAtDepthCap({ kind, depth, estimate, bound }: Event): boolean {
  return kind === "cut" && bound !== null && depth < bound && depth + (estimate ?? 0) <= bound;
}

export function caption({ event, state }: Scene, method: Method, text: NarrationStrings): string {
  if (!event) return text.ready;
  const { depth, estimate, side } = event;
  const bound = event.bound ?? 0;
  const isBinary = method.deepening === "binary";
  const isGreedy = method.algorithm === "greedy";
  const mayBeLong = takesFirstSolution(method) || mayOverestimate(method);
  switch (event.kind) {
    case "start":
      if (method.algorithm === "dfs") return text.oneRound(bound);
      if (isDepthFirst(method)) return text.nextBound(bound);
      return side === "forward" ? text.queueStart : text.queueGoal;
    case "expand":
      if (isDepthFirst(method))
        return estimate === null ? text.deeper(depth, bound) : text.fits(depth, estimate, bound);
      if (estimate === null) return text.take(depth, side === "backward");
      return isGreedy ? text.takeLowestEstimate(estimate) : text.takeLowest(depth, estimate);
    case "add":
      if (estimate === null) return method.dedupe ? text.add : text.addUnchecked;
      return isGreedy ? text.addWithEstimate(estimate) : text.addWithTotal(depth, estimate);
    case "seen":
      return text.seen;
    case "stale":
      return text.stale;
    case "cut":
      if (event.bound === null) return text.atLimit(depth);
      if (isAtDepthCap(event)) return text.atDepthCap(depth);
      return estimate !== null && depth + estimate > bound ? text.cut(depth, estimate, bound) : text.atBound(bound);
    case "backtrack":
      return text.backtrack;
    case "found":
      if (method.algorithm === "bidirectional") return text.meet;
      return isBinary ? text.boundWorks(depth, bound) : text.found(depth);
    case "ruled-out":
      return isDepthFirst(method) ? text.boundFails(bound) : text.ruledOut(bound, mayOverestimate(method));
    case "solved":
      return text.solved(state.moves.map(({ from }) => from)) + (depth > 0 && mayBeLong ? text.mayBeLong : "");
    case "beyond-limit":
      return isGreedy ? text.noneFound(bound) : text.beyondLimit(bound, mayOverestimate(method));
    case "out-of-memory":
      return text.outOfMemory(state.peakStored, searchFacts().memory / 2 ** 20);
    case "failed":
      return text.failed;
  }
}

const signed = new Intl.NumberFormat("en", { signDisplay: "always" }).format;

/** The two squares that a move changed, and h before and after it. Only `misplaced` is split between the squares. */
function estimateChange({ event, change }: Scene, { heuristic }: Method): string {
  if (!change) return `h = ${event?.estimate ?? "–"}`;
  const { from, to, wasMisplaced, isMisplaced, estimateBefore, estimateAfter } = change;
  const squares =
    heuristic === "misplaced"
      ? `${from}: ${wasMisplaced ? "−1" : "0"}, ${to}: ${isMisplaced ? "+1" : "0"}`
      : `${from}, ${to}: ${signed(estimateAfter - estimateBefore).replace("-", "−")}`;
  return `h: ${estimateBefore} → ${estimateAfter}\n${squares}`;
}

/** It is present at every step of a search that has it, so that the buttons below it do not move. */
export function detail(scene: Scene, method: Method, text: NarrationStrings): unknown {
  const { lookup } = scene;
  if (method.hash) return html`<p class="detail">${lookup ? text.lookup(lookup.bucket, lookup.comparisons) : "–"}</p>`;
  return uses(method, "heuristic")
    ? html`<p class="detail" translate="no">${estimateChange(scene, method)}</p>`
    : nothing;
}
