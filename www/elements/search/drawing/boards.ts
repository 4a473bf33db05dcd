// The lab's pictures of boards. Those that captions refer to have their files and ranks.
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { squareName } from "../../../game/cells.js";
import type { LabStrings } from "../../../locales/lab.js";
import { boardPicture, boardShapes, type PictureOptions } from "../../picture.js";
import type { Setup } from "../settings/setup.js";

/** The cell indices of the diagonal from a5 to e1, which has each file and each rank once. */
const DIAGONAL = [0, 6, 12, 18, 24];

export function coordinates(
  { left, top, size }: { left: number; top: number; size: number },
  fontSize: number,
  files: "above" | "below",
): SVGTemplateResult {
  const line = files === "above" ? top - fontSize * 0.6 : top + size + fontSize;
  const labels = DIAGONAL.map((index, place) => {
    const [[file, rank], along] = [squareName(index), ((place + 0.5) * size) / DIAGONAL.length];
    return svg`<text x=${left + along} y=${line}>${file}</text>
      <text x=${left - fontSize * (files === "above" ? 0.9 : 0.6)} y=${top + along + fontSize * 0.35}>${rank}</text>`;
  });
  return svg`<g class="coordinates" translate="no" font-size=${fontSize}>${labels}</g>`;
}

/** A board with its coordinates, as an image. */
export function labelledBoard(board: string, label: string, options?: PictureOptions): TemplateResult {
  return html`<svg class="picture" viewBox="-50 0 550 555" role="img" aria-label=${label}>
    ${boardShapes(board, options)}${coordinates({ left: 0, top: 0, size: 500 }, 44, "below")}</svg>`;
}

function smallBoard(board: string, label: string): TemplateResult {
  return boardPicture(board, label, { discs: true });
}

/** The start and the goal, with `note` under them. */
export function endBoards({ board, goal }: Setup, text: LabStrings, note?: unknown, draw = smallBoard): TemplateResult {
  return html`<div class="ends muted">
    <div>${draw(board, text.inField(text.start, board))}${text.start}</div>
    <div>${draw(goal, text.inField(text.goal, goal))}${text.goal}</div>
    ${note}
  </div>`;
}
