// Draws the search tree.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { LabStrings } from "../../locales/lab.js";
import { boardShapes } from "../picture.js";
import { figure, textWidth } from "./figure.js";
import { isDepthFirst, type Method } from "./method.js";
import type { Size } from "./room.js";
import type { Fate, Tree } from "./tree.js";
import { LABEL, layOut, type Placed } from "./tree-layout.js";

/** The room for the depths, on the left. */
const AXIS = 28;
const PAD = 8;
const LEGEND_LINE = 20;

/** Each fate has a shape of its own, one unit in radius. */
const GLYPHS: Record<Fate, string> = {
  waiting: "M-.85 0a.85 .85 0 1 0 1.7 0a.85 .85 0 1 0-1.7 0",
  expanded: "M-.85 0a.85 .85 0 1 0 1.7 0a.85 .85 0 1 0-1.7 0",
  seen: "M-.8-.4h1.6M-.8 .4h1.6",
  cut: "M-.7-.7l1.4 1.4M.7-.7l-1.4 1.4",
  found: "M0-1.3L.36-.44 1.3-.36 .58 .25 .8 1.15 0 .66-.8 1.15-.58 .25-1.3-.36-.36-.44z",
};

function glyph(fate: Fate, x: number, y: number, size: number): SVGTemplateResult {
  return svg`<path class=${`glyph ${fate}`} d=${GLYPHS[fate]} transform=${`translate(${x} ${y}) scale(${size / 2})`}/>`;
}

/** 1 where the tree grows downwards, -1 where it grows upwards. */
function direction({ node }: Placed): number {
  return node.made.side === "forward" ? 1 : -1;
}

function edge(child: Placed): string {
  const { parent } = child;
  if (!parent) return "";
  const from = parent.y + direction(parent) * (parent.size / 2 + (parent.isBoard ? LABEL : 0));
  return `M${parent.x} ${from}L${child.x} ${child.y - (direction(child) * child.size) / 2}`;
}

/** The square moved from and the moves so far plus the estimate, as far as there is room. */
function nodeLabel({ node: { made }, size }: Placed): string {
  const sum = made.estimate === null ? "" : `${made.depth}+${made.estimate}`;
  return sum && size < 56 ? sum : `${made.from ?? ""} ${sum}`.trim();
}

function drawNode(placed: Placed, isCurrent: boolean): SVGTemplateResult {
  const { node, x, y, size } = placed;
  const [left, top, ring] = [x - size / 2, y - size / 2, size + 6];
  const frame = isCurrent
    ? svg`<rect class="current" x=${left - 3} y=${top - 3} width=${ring} height=${ring} rx=${placed.isBoard ? 3 : ring}/>`
    : nothing;
  if (!placed.isBoard) return svg`<g data-fate=${node.fate}>${frame}${glyph(node.fate, x, y, size)}</g>`;
  const badge = Math.max(6, size / 8);
  return svg`<g data-fate=${node.fate}>
    <g class="small-board" transform=${`translate(${left} ${top}) scale(${size / 500})`}>
      ${boardShapes(node.made.board, { discs: true })}</g>${frame}
    <circle class="paper" cx=${left + size - 2} cy=${top + 2} r=${badge + 1.5}/>
    ${glyph(node.fate, left + size - 2, top + 2, badge * 1.7)}
    <text class="middle" x=${x} y=${y + direction(placed) * (size / 2 + LABEL / 2 + 2) + 4}>${nodeLabel(placed)}</text></g>`;
}

function legend(method: Method, width: number, text: LabStrings): { lines: number; shapes: SVGTemplateResult[] } {
  const fates: Fate[] = isDepthFirst(method)
    ? ["expanded", "cut", "found"]
    : ["waiting", "expanded", ...(method.dedupe ? (["seen"] as const) : []), "found"];
  let [x, line] = [PAD, 0];
  const shapes = fates.map((fate) => {
    const name = fate === "found" && method.algorithm === "bidirectional" ? text.meeting : text.fates[fate];
    if (x + 18 + textWidth(name) > width) [x, line] = [PAD, line + 1];
    const [left, y] = [x, (line + 0.5) * LEGEND_LINE];
    x += 32 + textWidth(name);
    return svg`${glyph(fate, left + 6, y, 12)}<text class="faint" x=${left + 18} y=${y + 4.5}>${name}</text>`;
  });
  return { lines: line + 1, shapes };
}

/** The tree, or nothing if it has outgrown the room. */
export function treeFigure(tree: Tree, method: Method, size: Size, text: LabStrings): TemplateResult | undefined {
  const key = legend(method, size.width, text);
  const keyTop = size.height - key.lines * LEGEND_LINE - 2;
  const layout =
    tree.roots.length === 0
      ? { nodes: [], rows: [] }
      : layOut(tree.roots, { width: size.width - AXIS - 2 * PAD, height: keyTop - 2 * PAD - 4 });
  if (!layout) return undefined;

  const { nodes, rows } = layout;
  const edges = (onPath: boolean): string =>
    nodes.map((placed) => (tree.path.has(placed.node) === onPath ? edge(placed) : "")).join("");
  const content = svg`
    <text class="faint" x=${PAD} y="18">${text.depth}</text>
    <g transform=${`translate(${AXIS + PAD} ${PAD + 4})`}>
      ${rows.map(({ depth, y }) => svg`<text class="faint" x=${-AXIS} y=${Math.max(y + 4.5, 24)}>${depth}</text>`)}
      <path class="edge" d=${edges(false)}/><path class="edge taken" d=${edges(true)}/>
      ${nodes.map((placed) => drawNode(placed, placed.node === tree.current))}
    </g>
    ${nodes.length === 0 ? svg`<text class="faint middle" x=${size.width / 2} y=${keyTop / 2}>${text.noTree}</text>` : nothing}
    <g transform=${`translate(0 ${keyTop})`}>${key.shapes}</g>`;
  return figure("tree", size, text.treeLabel(text.method(method), nodes.length), content);
}
