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
  waiting: "M-.75 0a.75 .75 0 1 0 1.5 0a.75 .75 0 1 0-1.5 0",
  expanded: "M-.55 0a.55 .55 0 1 0 1.1 0a.55 .55 0 1 0-1.1 0",
  seen: "M-.7-.35h1.4M-.7 .35h1.4",
  cut: "M-.65-.65l1.3 1.3M.65-.65l-1.3 1.3",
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
  const to = child.y - (direction(child) * child.size) / 2;
  // Between boards the edges are long and flat, and straight ones would graze the boards that they pass.
  const line = child.isBoard ? `V${(from + to) / 2}H${child.x}V${to}` : `L${child.x} ${to}`;
  return `M${parent.x} ${from}${line}`;
}

/** The square moved from and the moves so far plus the estimate, as far as there is room. */
function nodeLabel({ node: { made }, size }: Placed, text: LabStrings): string {
  if (made.estimate === null) return made.from ?? text.roots[made.side];
  const sum = `${made.depth}+${made.estimate}`;
  return made.from && size >= 60 ? `${made.from} ${sum}` : sum;
}

function drawNode(placed: Placed, { current, twins }: Tree, text: LabStrings): SVGTemplateResult {
  const { node, x, y, size, isBoard } = placed;
  const [left, top, side] = [x - size / 2, y - size / 2, size + 6];
  const kind = node === current ? "current" : twins.has(node) ? "twin" : undefined;
  const frame = kind
    ? svg`<rect class=${kind} x=${left - 3} y=${top - 3} width=${side} height=${side} rx=${isBoard ? 3 : side}/>`
    : nothing;
  if (!isBoard) return svg`<g data-fate=${node.fate}>${frame}${glyph(node.fate, x, y, size)}</g>`;

  const label = nodeLabel(placed, text);
  const [start, line] = [x - (textWidth(label) + 13) / 2, y + direction(placed) * (size / 2 + LABEL / 2 + 2)];
  return svg`<g data-fate=${node.fate}>
    <g class="small-board" transform=${`translate(${left} ${top}) scale(${size / 500})`}>
      ${boardShapes(node.made.board, { discs: true })}</g>${frame}
    ${glyph(node.fate, start + 4.5, line, 11)}<text x=${start + 12} y=${line + 4.5}>${label}</text></g>`;
}

function legend(method: Method, width: number, text: LabStrings): { lines: number; shapes: SVGTemplateResult[] } {
  const fates: Fate[] = isDepthFirst(method)
    ? ["expanded", "cut", "found"]
    : ["waiting", "expanded", ...(method.dedupe ? (["seen"] as const) : []), "found"];
  const entries = fates.map((fate): [string, SVGTemplateResult] => [
    fate === "found" && method.algorithm === "bidirectional" ? text.meeting : text.fates[fate],
    glyph(fate, 6, 0, 12),
  ]);
  entries.push([text.sameBoard, svg`<rect class="twin" y="-6" width="12" height="12" rx="2"/>`]);

  let [x, line] = [PAD, 0];
  const shapes = entries.map(([name, shape]) => {
    if (x + 18 + textWidth(name) > width) [x, line] = [PAD, line + 1];
    const place = `translate(${x} ${(line + 0.5) * LEGEND_LINE})`;
    x += 36 + textWidth(name);
    return svg`<g transform=${place}>${shape}<text class="faint" x="18" y="4.5">${name}</text></g>`;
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
      ${nodes.map((placed) => drawNode(placed, tree, text))}
    </g>
    ${nodes.length === 0 ? svg`<text class="faint middle" x=${size.width / 2} y=${keyTop / 2}>${text.noTree}</text>` : nothing}
    <g transform=${`translate(0 ${keyTop})`}>${key.shapes}</g>`;
  return figure("tree", size, text.treeLabel(text.method(method), nodes.length), content);
}
