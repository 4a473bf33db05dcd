// Draws the search tree.
import { nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { SearchEvent } from "../../../api/search.js";
import type { LabStrings } from "../../../locales/lab.js";
import { boardShapes } from "../../picture.js";
import { coordinates } from "../drawing/boards.js";
import { figure, PAD, type Phrase, textWidth, wrap } from "../drawing/figure.js";
import type { Pane } from "../pane.js";
import { isDepthFirst, type Method } from "../settings/method.js";
import type { NodeStatus, Tree } from "./tree.js";
import { LABEL_HEIGHT, layOut, type Placed, pack } from "./tree-layout.js";

/** The width of the depth labels on the left. */
const AXIS = 28;
/** The space above the root, for its file letters (a to e). */
const TOP = 16;
/** A tree shrinks this far to fit its canvas. Past that its labels could not be read, so it is panned. */
const SMALLEST_SCALE = 0.8;

/** Each status has a shape of its own, one unit in radius. */
const GLYPHS: Record<NodeStatus, string> = {
  waiting: "M-.75 0a.75 .75 0 1 0 1.5 0a.75 .75 0 1 0-1.5 0",
  expanded: "M-.55 0a.55 .55 0 1 0 1.1 0a.55 .55 0 1 0-1.1 0",
  seen: "M-.7-.35h1.4M-.7 .35h1.4",
  cut: "M-.65-.65l1.3 1.3M.65-.65l-1.3 1.3",
  found: "M0-1.3L.36-.44 1.3-.36 .58 .25 .8 1.15 0 .66-.8 1.15-.58 .25-1.3-.36-.36-.44z",
};

function glyph(status: NodeStatus, x: number, y: number, size: number): SVGTemplateResult {
  return svg`<path class=${`glyph ${status}`} d=${GLYPHS[status]} transform=${`translate(${x} ${y}) scale(${size / 2})`}/>`;
}

/** 1 where the tree grows downwards, -1 where it grows upwards. */
function direction({ node }: Placed): number {
  return node.origin.side === "forward" ? 1 : -1;
}

function edge(child: Placed): string {
  const { parent } = child;
  if (!parent) return "";
  const from = parent.y + direction(parent) * (parent.size / 2 + (parent.isBoard ? LABEL_HEIGHT : 0));
  const to = child.y - (direction(child) * child.size) / 2;
  // Between boards the edges are long and flat, and straight ones would graze the boards that they pass.
  const line = child.isBoard ? `V${(from + to) / 2}H${child.x}V${to}` : `L${child.x} ${to}`;
  return `M${parent.x} ${from}${line}`;
}

/** The score that an informed search uses: g + h, or h alone. */
export function scoreLabel({ depth, estimate }: SearchEvent, method: Method): string | undefined {
  if (estimate === null) return undefined;
  return method.algorithm === "greedy" ? `h=${estimate}` : `${depth}+${estimate}`;
}

/** The square moved from and the score, or only the score if the node is small. */
function nodeLabel({ node: { origin }, size }: Placed, method: Method, text: LabStrings): string {
  const score = scoreLabel(origin, method);
  if (!score) return origin.from ?? text.roots[origin.side];
  return origin.from && size >= 60 ? `${origin.from} ${score}` : score;
}

function drawNode(placed: Placed, tree: Tree, method: Method, text: LabStrings): SVGTemplateResult {
  const { node, x, y, size, isBoard } = placed;
  const [left, top, side] = [x - size / 2, y - size / 2, size + 6];
  const kind = node === tree.current ? "current" : tree.duplicates.has(node) ? "duplicate" : undefined;
  const frame = kind
    ? svg`<rect class=${kind} x=${left - 3} y=${top - 3} width=${side} height=${side} rx=${isBoard ? 3 : side}/>`
    : nothing;
  if (!isBoard) return svg`<g data-status=${node.status}>${frame}${glyph(node.status, x, y, size)}</g>`;

  const label = nodeLabel(placed, method, text);
  const [start, line] = [x - (textWidth(label) + 13) / 2, y + direction(placed) * (size / 2 + LABEL_HEIGHT / 2 + 2)];
  return svg`<g data-status=${node.status}>
    <g class="small-board" transform=${`translate(${left} ${top}) scale(${size / 500})`}>
      ${boardShapes(node.origin.board, { discs: true })}</g>${frame}
    ${node === tree.roots[0] ? coordinates({ left, top, size }, 10, "above") : nothing}
    ${glyph(node.status, start + 4.5, line, 11)}<text x=${start + 12} y=${line + 4.5}>${label}</text></g>`;
}

function legend(method: Method, name: string, text: LabStrings): Phrase[] {
  const nodeStatuses: NodeStatus[] = isDepthFirst(method)
    ? ["expanded", "cut", "found"]
    : ["waiting", "expanded", ...(method.dedupe ? (["seen"] as const) : []), "found"];
  return [
    { text: name, isStrong: true },
    ...nodeStatuses.map((status) => ({
      text: status === "found" && method.algorithm === "bidirectional" ? text.meeting : text.nodeStatuses[status],
      symbol: glyph(status, 6, 0, 12),
    })),
    { text: text.sameBoard, symbol: svg`<rect class="duplicate" y="-6" width="12" height="12" rx="2"/>` },
  ];
}

/** Returns undefined if the tree has too many boards to draw. That does not depend on the available size. */
export function treeFigure(tree: Tree, method: Method, name: string, pane: Pane): TemplateResult | undefined {
  const { area, largestScale, text } = pane;
  const packed = pack(tree.roots);
  if (!packed) return undefined;

  const phrases = legend(method, name, text);
  const margins = { width: AXIS + 2 * PAD, height: TOP + PAD };
  const leastHeight = (keyWidth: number): number => packed.height + margins.height + wrap(phrases, keyWidth).height;
  const fit = Math.min(
    area.width / (packed.width + margins.width),
    area.height / leastHeight(area.width / largestScale),
  );
  const scale = Math.max(SMALLEST_SCALE, Math.min(largestScale, fit));
  const key = wrap(phrases, area.width / scale, 0);
  const width = Math.floor(Math.max(area.width / scale, packed.width + margins.width));
  const height = Math.floor(Math.max(area.height / scale, leastHeight(area.width / scale)));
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
