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
const PAIR_GAP = 30;
const STRIP_COLUMNS = 6;

/** One board in a picture: the position with its marks and arrows, the next move, and a caption. */
export interface Panel extends Pick<PictureOptions, "marked" | "arrows"> {
  board: string;
  move?: Move | undefined;
  caption?: string;
}

/** Draws the knight of `move` part of the way through its jump. `progress` is from 0 to 1. */
function movingKnight({ from, to, knight }: Move, progress: number): SVGTemplateResult {
  const [start, end] = [corner(squareIndex(from)), corner(squareIndex(to))];
  const place = { x: start.x + (end.x - start.x) * progress, y: start.y + (end.y - start.y) * progress };
  return svg`${cellShape("empty", start)}${cellShape(knight, place)}`;
}

function panelShapes({ board, marked, arrows, move, caption }: Panel, progress = 0): SVGTemplateResult {
  const coordinates = [0, 1, 2, 3, 4].map(
    (i) => svg`<text x="-11" y=${i * 100 + 56}>${5 - i}</text><text x=${i * 100 + 50} y="517">${"abcde"[i]}</text>`,
  );
  return svg`<g transform="translate(25 25)" font-family="sans-serif" text-anchor="middle">
    <rect class="board-edge" x="-22" y="-22" width="544" height="544" rx="20"/><g fill="#fff" font-size="18">${coordinates}</g>
    ${boardShapes(board, { marked, arrows })}${move && (progress > 0 ? movingKnight(move, progress) : arrowShape(move))}
    ${caption ? svg`<text x="250" y="567" fill="currentColor" font-size="40" font-weight="bold">${caption}</text>` : nothing}</g>`;
}

function svgRoot(width: number, height: number, alt: string, content: unknown): TemplateResult {
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${alt}>${content}</svg>`;
}

/** One board. If `progress` is above 0, the moving knight is drawn that fraction of the way through its move. */
export function panelScene(panel: Panel, alt: string, progress = 0): TemplateResult {
  return svgRoot(WIDTH, panel.caption ? CAPTIONED_HEIGHT : HEIGHT, alt, panelShapes(panel, progress));
}

export function pairScene(left: Panel, right: Panel, alt: string): TemplateResult {
  const shapes = svg`${panelShapes(left)}<g transform="translate(${WIDTH + PAIR_GAP} 0)">${panelShapes(right)}</g>`;
  return svgRoot(2 * WIDTH + PAIR_GAP, CAPTIONED_HEIGHT, alt, shapes);
}

/** Every board of a solution, in rows. */
export function stripScene(panels: Panel[], alt: string): TemplateResult {
  const rows = Math.ceil(panels.length / STRIP_COLUMNS);
  const columns = Math.ceil(panels.length / rows);
  const scale = 0.4;
  const placed = panels.map((panel, index) => {
    const [x, y] = [(index % columns) * WIDTH, Math.floor(index / columns) * CAPTIONED_HEIGHT];
    return svg`<g transform="scale(${scale}) translate(${x} ${y})">${panelShapes(panel)}</g>`;
  });
  return svgRoot(columns * WIDTH * scale, rows * CAPTIONED_HEIGHT * scale, alt, placed);
}
