// Renders a static picture of a board. Its colours come from picture.css.
import { html, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Arrow } from "../game/annotations.js";
import { type Cell, cellsOf, INDICES, squareIndex } from "../game/cells.js";
import { arrowPath, corner, discsPath, HOLE_SHADOW, isDark, KNIGHT, MARK_TRIANGLE, squaresPath } from "./art.js";

export interface PictureOptions {
  /** Draws discs instead of knights. They are clearer below about 80 pixels, and much faster for hundreds of boards. */
  discs?: boolean;
  /** Squares to mark, by name. */
  marked?: readonly string[] | undefined;
  /** An author's arrows. */
  arrows?: readonly Arrow[] | undefined;
}

const DARK_SQUARES = squaresPath(INDICES.filter(isDark));

/** Draws one knight or the empty square, 100 units wide. */
export function cellShape(cell: Cell, { x, y } = { x: 0, y: 0 }): SVGTemplateResult {
  const place = `translate(${x} ${y})`;
  return cell === "empty"
    ? svg`<g transform=${place}><path class="empty-square" d=${squaresPath([0])}/><path class="shadow" fill="#000" d=${HOLE_SHADOW}/></g>`
    : svg`<g class=${cell} transform=${place}><path d=${KNIGHT.outline}/><path class="features" d=${KNIGHT.features}/></g>`;
}

/** Draws a square's mark, under its knight: a tint and a solid corner. */
export function markShape({ x, y } = { x: 0, y: 0 }): SVGTemplateResult {
  return svg`<g class="marked" transform="translate(${x} ${y})"><path class="tint" d=${squaresPath([0])}/><path d=${MARK_TRIANGLE}/></g>`;
}

export function authorArrowShape({ from, to }: Arrow): SVGTemplateResult {
  return svg`<path class="pointer author" data-arrow=${from + to} d=${arrowPath(squareIndex(from), squareIndex(to))}/>`;
}

/** The arrow of the move to make next. */
export function arrowShape({ from, to }: Arrow): SVGTemplateResult {
  return svg`<path class="pointer" d=${arrowPath(squareIndex(from), squareIndex(to))}/>`;
}

/** A board 500 units wide, to put inside a larger drawing. */
export function boardShapes(board: string, { discs, marked, arrows }: PictureOptions = {}): SVGTemplateResult {
  const cells = cellsOf(board);
  const indicesOf = (cell: Cell): number[] => INDICES.filter((index) => cells[index] === cell);
  const knights = (["white", "black"] as const).map((color) =>
    discs
      ? svg`<path class=${color} d=${discsPath(indicesOf(color), 36)}/>`
      : indicesOf(color).map((index) => cellShape(color, corner(index))),
  );
  return svg`<path class="light-squares" d="M0 0h500v500H0z"/><path class="dark-squares" d=${DARK_SQUARES}/>${[
    indicesOf("empty").map((index) => cellShape("empty", corner(index))),
    marked?.map((square) => markShape(corner(squareIndex(square)))),
    knights,
    arrows?.map(authorArrowShape),
  ]}`;
}

/** A board as an image, with `label` as its accessible name. */
export function boardPicture(board: string, label: string, options?: PictureOptions): TemplateResult {
  return html`<svg class="picture" viewBox="0 0 500 500" role="img" aria-label=${label}>${boardShapes(board, options)}</svg>`;
}

/** A small board that only decorates the text beside it. */
export function thumbnail(board: string): TemplateResult {
  return html`<svg class="picture" viewBox="0 0 500 500" aria-hidden="true">${boardShapes(board, { discs: true })}</svg>`;
}

/** An icon from `@mdi/js`, beside or in place of a control's name. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}/></svg>`;
}
