// The buttons that navigate a search.
import {
  mdiChevronDoubleRight,
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPlay,
  mdiRefresh,
  mdiStop,
  mdiTable,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { type LabStrings, labStrings } from "../../../locales/lab.js";
import { icon } from "../../picture.js";
import type { Pane } from "../pane.js";
import { choice } from "../settings/fields.js";
import { isDepthFirst, takesFirstSolution } from "../settings/method.js";
import { type Player, SPEEDS } from "./player.js";

export interface Disclosure {
  isOpen: boolean;
  toggle(): void;
}

function button(kind: string, path: string, name: string, isEnabled: boolean, onClick: () => void): TemplateResult {
  return html`<button type="button" class=${kind} title=${name} aria-disabled=${isEnabled ? nothing : "true"}
    @click=${() => isEnabled && onClick()}>${icon(path)}<span>${name}</span></button>`;
}

function speedChoice(player: Player, text: LabStrings): TemplateResult {
  const options = SPEEDS.map((speed): [string, string] => [String(speed), text.perSecond(speed)]);
  return choice(text.speed, options, String(player.speed), (speed) => player.setSpeed(Number(speed)));
}

/** Back and Step are always shown, and so is Stop while the search is on its way to a distant step. */
export function controls(player: Player, { setup, language, shows }: Pane, trace: Disclosure): TemplateResult {
  const [{ method }, text] = [setup, labStrings[language]];
  const [hasBegun, hasMore] = [Boolean(player.scene.step), !player.hasEnded];
  const milestone = isDepthFirst(method) ? "bound" : method.algorithm === "astar" ? "total" : "depth";
  const playOrStop = player.isRunning
    ? button("run", mdiStop, text.stop, true, () => player.stop())
    : button("run", mdiPlay, text.play, true, () => player.play());
  const traceButton = html`<button type="button" class="compact" title=${text.trace} aria-expanded=${trace.isOpen}
    @click=${trace.toggle}>${icon(mdiTable)}<span>${text.trace}</span></button>`;
  const playing = html`<span class="playing">
    ${playOrStop}${shows("speed") ? speedChoice(player, text) : nothing}${shows("trace") ? traceButton : nothing}</span>`;
  return html`<div class="controls" part="controls" role="group" aria-label=${text.controls}>
    ${shows("restart") ? button("compact", mdiPageFirst, text.restart, hasBegun, () => player.restart()) : nothing}
    ${button("compact", mdiChevronLeft, text.back, hasBegun, () => player.stepBy(-1))}
    ${button("primary", mdiChevronRight, text.step, hasMore, () => player.stepBy(1))}
    ${shows("milestone") && !takesFirstSolution(method) ? button("compact", mdiChevronDoubleRight, text.next[milestone], hasMore, () => player.nextMilestone()) : nothing}
    ${shows("skip") ? button("compact", mdiPageLast, text.skip, hasMore, () => player.skipToEnd()) : nothing}
    ${shows("play") || player.isRunning ? playing : nothing}
  </div>`;
}

/** The arrow keys step only while a button has the focus. Fields and the tree keep their own arrow-key behaviour. */
export function stepByKey(player: Player, event: KeyboardEvent): void {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!steps || isModified || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  player.stepBy(steps);
}

/** Stops a comparison or a check that is running, or runs it again. */
export function runButton(
  work: { progress: string; stop(): void; runAgain(): void },
  text: LabStrings,
): TemplateResult {
  const isWorking = work.progress === "working";
  return html`<button type="button" @click=${() => (isWorking ? work.stop() : work.runAgain())}>
    ${icon(isWorking ? mdiStop : mdiRefresh)}${isWorking ? text.stop : text.runAgain}</button>`;
}
