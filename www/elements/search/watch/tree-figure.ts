// Draws the search tree.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { SearchEvent } from "../../../api/search.js";
import type { LabStrings } from "../../../locales/lab.js";
import { boardShapes } from "../../picture.js";
import type { Size } from "../drawing/canvas-size.js";
import { coordinates } from "../drawing/coordinates.js";
import { figure, flow, PAD, type Phrase, textWidth } from "../drawing/figure.js";
import { isDepthFirst, type Method } from "../settings/method.js";
import type { Fate, Tree } from "./tree.js";
import { LABEL, layOut, type Placed, pack } from "./tree-layout.js";

/** The room for the depths, on the left. */
const AXIS = 28;
/** The room above the root, for its files. */
const TOP = 16;
/** A tree shrinks this far to fit its canvas. Past that its labels could not be read, so it is panned. */
const SMALLEST_SCALE = 0.8;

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

/** What an informed search goes by: g + h, or h alone. */
export function scoreLabel({ depth, estimate }: SearchEvent, method: Method): string | undefined {
  if (estimate === null) return undefined;
  return method.algorithm === "greedy" ? `h=${estimate}` : `${depth}+${estimate}`;
}

/** The square moved from and the score, as far as there is room. */
function nodeLabel({ node: { made }, size }: Placed, method: Method, text: LabStrings): string {
  const score = scoreLabel(made, method);
  if (!score) return made.from ?? text.roots[made.side];
  return made.from && size >= 60 ? `${made.from} ${score}` : score;
}

function drawNode(
  placed: Placed,
  { current, twins, roots }: Tree,
  method: Method,
  text: LabStrings,
): SVGTemplateResult {
  const { node, x, y, size, isBoard } = placed;
  const [left, top, side] = [x - size / 2, y - size / 2, size + 6];
  const kind = node === current ? "current" : twins.has(node) ? "twin" : undefined;
  const frame = kind
    ? svg`<rect class=${kind} x=${left - 3} y=${top - 3} width=${side} height=${side} rx=${isBoard ? 3 : side}/>`
    : nothing;
  if (!isBoard) return svg`<g data-fate=${node.fate}>${frame}${glyph(node.fate, x, y, size)}</g>`;

  const label = nodeLabel(placed, method, text);
  const [start, line] = [x - (textWidth(label) + 13) / 2, y + direction(placed) * (size / 2 + LABEL / 2 + 2)];
  return svg`<g data-fate=${node.fate}>
    <g class="small-board" transform=${`translate(${left} ${top}) scale(${size / 500})`}>
      ${boardShapes(node.made.board, { discs: true })}</g>${frame}
    ${node === roots[0] ? coordinates({ left, top, size }, 10, "above") : nothing}
    ${glyph(node.fate, start + 4.5, line, 11)}<text x=${start + 12} y=${line + 4.5}>${label}</text></g>`;
}

function legend(method: Method, name: string, text: LabStrings): Phrase[] {
  const fates: Fate[] = isDepthFirst(method)
    ? ["expanded", "cut", "found"]
    : ["waiting", "expanded", ...(method.dedupe ? (["seen"] as const) : []), "found"];
  return [
    { text: name, isStrong: true },
    ...fates.map((fate) => ({
      text: fate === "found" && method.algorithm === "bidirectional" ? text.meeting : text.fates[fate],
      symbol: glyph(fate, 6, 0, 12),
    })),
    { text: text.sameBoard, symbol: svg`<rect class="twin" y="-6" width="12" height="12" rx="2"/>` },
  ];
}

/** The tree, or nothing if it has too many boards to draw. The room does not decide which. */
export function treeFigure(
  tree: Tree,
  method: Method,
  name: string,
  room: Size,
  text: LabStrings,
): TemplateResult | undefined {
  const packed = pack(tree.roots);
  if (!packed) return undefined;

  const phrases = legend(method, name, text);
  const margins = { width: AXIS + 2 * PAD, height: TOP + PAD };
  const leastHeight = (keyWidth: number): number => packed.height + margins.height + flow(phrases, keyWidth).height;
  const fit = Math.min(room.width / (packed.width + margins.width), room.height / leastHeight(room.width));
  const scale = Math.max(SMALLEST_SCALE, Math.min(1, fit));
  const key = flow(phrases, room.width / scale);
  const width = Math.floor(Math.max(room.width / scale, packed.width + margins.width));
  const height = Math.floor(Math.max(room.height / scale, leastHeight(room.width / scale)));
  const keyTop = height - key.height - 2;

  const { nodes, rows } = layOut(packed.trees, {
    width: width - margins.width,
    height: height - key.height - margins.height,
  });
  const edges = (onPath: boolean): string =>
    nodes.map((placed) => (tree.path.has(placed.node) === onPath ? edge(placed) : "")).join("");
  // A root that is a dot is level with the heading.
  const depths = rows
    .filter(({ y }) => y > 12)
    .map(({ depth, y }) => svg`<text class="faint haloed" x=${PAD} y=${TOP + y + 4.5}>${depth}</text>`);
  const content = svg`
    <g transform=${`translate(${AXIS + PAD} ${TOP})`}>
      <path class="edge" d=${edges(false)}/><path class="edge taken" d=${edges(true)}/>
      ${nodes.map((placed) => drawNode(placed, tree, method, text))}
    </g>
    ${nodes.length === 0 ? svg`<text class="faint middle" x=${width / 2} y=${keyTop / 2}>${text.noTree}</text>` : nothing}
    <g class="pinned">
      <text class="faint haloed" x=${PAD} y="18">${text.depth}</text>
      ${depths}
      <g transform=${`translate(0 ${keyTop})`}>${key.shapes}</g>
    </g>`;
  return figure("tree", { width, height, scale }, text.treeLabel(name, nodes.length), content);
}
