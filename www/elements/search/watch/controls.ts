// The buttons that navigate a search.
import {
  mdiChevronDoubleRight,
  mdiChevronLeft,
  mdiChevronRight,
  mdiPageFirst,
  mdiPageLast,
  mdiPlay,
  mdiStop,
  mdiTable,
} from "@mdi/js";
import { html, nothing, type TemplateResult } from "lit";
import { type Action, button } from "../../button.js";
import { icon } from "../../picture.js";
import type { Pane } from "../pane.js";
import { choice } from "../settings/fields.js";
import { isDepthFirst, takesFirstSolution } from "../settings/method.js";
import { type Player, SPEEDS } from "./player.js";

function control(classes: string, path: string, name: string, action: Action): TemplateResult {
  return button([icon(path), html`<span>${name}</span>`], action, classes, name);
}

/** Back and Step are always shown, and so is Stop while the search is on its way to a distant step. */
export function controls(player: Player, pane: Pane): TemplateResult {
  const { setup, text, shows, trace } = pane;
  const { method } = setup;
  const [hasBegun, hasMore] = [Boolean(player.scene.step), !player.hasEnded];
  const milestone = isDepthFirst(method) ? "bound" : method.algorithm === "astar" ? "total" : "depth";
  // A figure has few buttons, so their names fit at a smaller width.
  const compact = setup.mode === "figure" && pane.area.width >= 540 ? "" : "compact";
  const toggle = ({ detail }: MouseEvent): void => {
    // The second click of a double-click would undo the first.
    if (detail > 1) return;
    if (player.isRunning) player.stop();
    else player.play();
  };
  const [runIcon, runName] = player.isRunning ? [mdiStop, text.stop] : [mdiPlay, text.play];
  const playOrStop = html`<button type="button" class="run" @click=${toggle}>${icon(runIcon)}${runName}</button>`;
  const traceButton = html`<button type="button" class="compact" title=${text.trace} aria-expanded=${trace.isOpen}
    @click=${trace.toggle}>${icon(mdiTable)}<span>${text.trace}</span></button>`;
  const speeds = SPEEDS.map((speed): [string, string] => [String(speed), text.perSecond(speed)]);
  const speedChoice = choice(text.speed, speeds, String(player.speed), (speed) => player.setSpeed(Number(speed)));
  const playing = html`<span class="playing row">
    ${playOrStop}${shows("speed") ? speedChoice : nothing}${shows("trace") ? traceButton : nothing}</span>`;
  return html`<div class="controls row" part="controls" role="group" aria-label=${text.controls}>
    ${shows("restart") ? control(compact, mdiPageFirst, text.restart, hasBegun && (() => player.restart())) : nothing}
    ${control(compact, mdiChevronLeft, text.back, hasBegun && (() => player.stepBy(-1)))}
    ${control(pane.isStepPrimary ? "step primary" : "step", mdiChevronRight, text.step, hasMore && (() => player.stepBy(1)))}
    ${shows("milestone") && !takesFirstSolution(method) ? control(compact, mdiChevronDoubleRight, text.next[milestone], hasMore && (() => player.nextMilestone())) : nothing}
    ${shows("skip") ? control(compact, mdiPageLast, text.skip, hasMore && (() => player.skipToEnd())) : nothing}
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
