// Draws how the solver's pattern tables see one board: the groups of squares, their counts, and each value looked up.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { patternLookups } from "../../../core/search-options.js";
import { cellsOf, squareIndex } from "../../../game/cells.js";
import { corner } from "../../art.js";
import { figure, PAD, wrap } from "../drawing/figure.js";
import type { Pane } from "../pane.js";

type Lookup = ReturnType<typeof patternLookups>["lookups"][number];

const LETTERS = "ABCDEFGHIJKL";
/** The height of the four lines of text under a board. */
const CAPTION_HEIGHT = 70;
/** The figure scrolls rather than draw a smaller board. */
const SMALLEST_BOARD = 130;

/** A board 500 units wide. Each square has its group's letter and colour. */
function groupedBoard(board: string, { groups }: Lookup): SVGTemplateResult[] {
  const cells = cellsOf(board);
  return groups.flatMap(({ squares }, group) =>
    squares.map(squareIndex).map((index) => {
      const [{ x, y }, cell] = [corner(index), cells[index]];
      return svg`<g class=${`grouped on-${cell}`} transform=${`translate(${x} ${y})`}>
        <rect class=${cell === "empty" ? "empty-square" : nothing} width="98" height="98" fill=${`hsl(${(360 * group) / groups.length} 45% 80%)`}/>
        ${cell === "black" ? svg`<circle cx="49" cy="49" r="38"/>` : nothing}<text x="49" y="65">${LETTERS[group]}</text></g>`;
    }),
  );
}

export function patternsFigure(board: string, { setup, area: size, text }: Pane): TemplateResult {
  const { lookups, misplaced, estimate } = patternLookups(board, setup.goal);
  const facts = text.patternEstimate(estimate, misplaced);
  const title = wrap(
    facts.map((fact, index) => ({ text: fact, isStrong: index === 0 })),
    size.width,
  );
  const columns = size.width >= 520 ? lookups.length : lookups.length / 2;
  const top = title.height + 2 * PAD;
  const [width, rows] = [size.width / columns, lookups.length / columns];
  const height = Math.max((size.height - top) / rows, SMALLEST_BOARD + CAPTION_HEIGHT);
  const side = Math.min(width - 2 * PAD, height - CAPTION_HEIGHT);
  const margin = Math.max(0, (height - side - CAPTION_HEIGHT) / 2);
  const captions = lookups.map(({ groups, entries, moves }) => {
    const counts = groups.map(({ black }, group) => `${LETTERS[group]}${black}`);
    const firstLine = counts.splice(0, Math.ceil(counts.length / 2));
    return [firstLine.join(" "), counts.join(" "), text.atLeastMoves(moves), text.entries(entries)];
  });
  const panels = lookups.map((lookup, index) => {
    const [x, y] = [((index % columns) + 0.5) * width, top + margin + Math.floor(index / columns) * height];
    const [key, moreKey, value, entries] = captions[index] ?? [];
    return svg`<g transform=${`translate(${x - side / 2} ${y}) scale(${side / 500})`}>${groupedBoard(board, lookup)}</g>
      <g class="middle" transform=${`translate(${x} ${y + side})`}>
        <text y="15">${key}</text><text y="30">${moreKey}</text>
        <text class="strong" y="47">${value}</text><text class="faint" y="62">${entries}</text></g>`;
  });
  const label = [board, ...facts, ...captions.map((lines) => lines.join(", "))].join("; ");
  const whole = { width: size.width - 1, height: Math.floor(top + rows * height) - 1, scale: 1 };
  return figure("tree", whole, label, [title.shapes, panels]);
}
