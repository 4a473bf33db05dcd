// The pictures of a position and of a solution, as SVG templates.
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { corner } from "../elements/art.js";
import { arrowShape, boardShapes, cellShape, type PictureOptions } from "../elements/picture.js";
import { squareIndex } from "../game/cells.js";
import type { Move } from "../generated/core.js";

/** A board with its margins, in drawing units, without and with a caption. */
const WIDTH = 550;
const HEIGHT = 550;
const CAPTIONED_HEIGHT = 610;
const MAX_COLUMNS = 6;

/** One board in a picture: the position with its marks and arrows, the next move, and a caption. */
export interface Panel extends Pick<PictureOptions, "marked" | "arrows"> {
  board: string;
  move?: Move | undefined;
  caption?: string;
  /** If above 0, the knight of `move` is drawn this fraction of the way through its jump, in place of an arrow. */
  progress?: number;
}

function movingKnight({ from, to, knight }: Move, progress: number): SVGTemplateResult {
  const [start, end] = [corner(squareIndex(from)), corner(squareIndex(to))];
  const place = { x: start.x + (end.x - start.x) * progress, y: start.y + (end.y - start.y) * progress };
  return svg`${cellShape("empty", start)}${cellShape(knight, place)}`;
}

function panelShapes({ board, marked, arrows, move, caption, progress = 0 }: Panel): SVGTemplateResult {
  const coordinates = [0, 1, 2, 3, 4].map(
    (i) => svg`<text x="-11" y=${i * 100 + 56}>${5 - i}</text><text x=${i * 100 + 50} y="517">${"abcde"[i]}</text>`,
  );
  return svg`<g transform="translate(25 25)" font-family="sans-serif" text-anchor="middle">
    <rect class="board-edge" x="-22" y="-22" width="544" height="544" rx="20"/><g fill="#fff" font-size="18">${coordinates}</g>
    ${boardShapes(board, { marked, arrows })}${move && (progress > 0 ? movingKnight(move, progress) : arrowShape(move))}
    ${caption ? svg`<text x="250" y="567" fill="currentColor" font-size="40" font-weight="bold">${caption}</text>` : nothing}</g>`;
}

/** The panels, in rows. */
export function scene(panels: Panel[], alt: string, scale = 1): TemplateResult {
  const rows = Math.ceil(panels.length / MAX_COLUMNS);
  const columns = Math.ceil(panels.length / rows);
  const height = panels[0]?.caption ? CAPTIONED_HEIGHT : HEIGHT;
  const placed = panels.map((panel, index) => {
    const [x, y] = [(index % columns) * WIDTH, Math.floor(index / columns) * height];
    return svg`<g transform="scale(${scale}) translate(${x} ${y})">${panelShapes(panel)}</g>`;
  });
  return html`<svg viewBox="0 0 ${columns * WIDTH * scale} ${rows * height * scale}" role="img" aria-label=${alt}>${placed}</svg>`;
}
