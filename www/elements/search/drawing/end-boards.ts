// The start and the goal, drawn small.
import { html, type TemplateResult } from "lit";
import type { LabStrings } from "../../../locales/lab.js";
import { boardPicture } from "../../picture.js";
import type { Setup } from "../settings/setup.js";

export function endBoards({ board, goal }: Setup, text: LabStrings, note?: unknown): TemplateResult {
  return html`<div class="ends muted">
    <div>${boardPicture(board, text.startLabel(board), { discs: true })}${text.start}</div>
    <div>${boardPicture(goal, text.goalLabel(goal), { discs: true })}${text.goal}</div>
    ${note}
  </div>`;
}
