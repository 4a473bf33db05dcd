// Lays out a search tree: small boards near the root, and dots further out. What is drawn depends on the tree alone,
// so that a link shows the same figure on every screen; the screen only spreads it out.
import { type HierarchyPointNode, hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Size } from "../drawing/canvas-size.js";
import type { TreeNode } from "./tree.js";

export interface Placed {
  node: TreeNode;
  /** The centre. */
  x: number;
  y: number;
  size: number;
  isBoard: boolean;
  parent: Placed | undefined;
}

export interface Layout {
  nodes: Placed[];
  rows: { depth: number; y: number }[];
}

/** One tree, packed as tightly as it can be. */
export interface PackedTree extends Size {
  /** The size of the nodes at each depth. */
  sizes: number[];
  /** Across, they are measured from the middle. */
  points: HierarchyPointNode<TreeNode>[];
}

/** A tree is as telling as it can be within this, which is about what a laptop has. */
const FRAME: Size = { width: 660, height: 300 };
/** One that is all dots may be this wide, and any height. */
const WIDEST = 1280;
/** The height of the line of text that goes with a board. */
export const LABEL = 19;
const LARGEST_BOARD = 76;
const SMALLEST_BOARD = 30;
/** A root that is a board has room for its coordinates. */
const SMALLEST_ROOT = 48;
const DOTS = [13, 9, 6, 4];
/** The least length of an edge. */
const EDGE = 15;

/** The sizes of the nodes at each depth, from the most telling choice to the most compact. */
function* choices(levels: number, height: number): Generator<number[]> {
  for (let boards = Math.min(levels, 6); boards >= 0; boards--) {
    for (const dot of boards === levels ? [0] : boards > 2 ? DOTS.slice(0, 2) : DOTS) {
      const spare = height - (levels - boards) * (dot + EDGE) - boards * (LABEL + EDGE) + EDGE;
      if (spare < boards * SMALLEST_BOARD) continue;
      const largest = Math.min(LARGEST_BOARD, spare / boards || 0);
      for (const last of boards > 1 ? [largest, 56, 46, 38, SMALLEST_BOARD] : [largest]) {
        const board = (depth: number): number =>
          Math.max(depth === 0 ? SMALLEST_ROOT : 0, Math.min(largest, last + 14 * (boards - 1 - depth)));
        yield Array.from({ length: levels }, (_, depth) => (depth < boards ? board(depth) : dot));
      }
    }
  }
}

/** The least distance between the centres of two neighbours. A board needs room for its label. */
function pitch(size: number, { made }: TreeNode, areSiblings: boolean): number {
  if (size < SMALLEST_BOARD) return size * (areSiblings ? 1.25 : 1.6);
  return Math.max(size + (areSiblings ? 5 : 10), made.estimate === null ? 0 : 44);
}

function rowHeight(size: number): number {
  return size + (size >= SMALLEST_BOARD ? LABEL : 0);
}

function packAt(root: TreeNode, sizes: number[]): PackedTree {
  const points = tidyTree<TreeNode>()
    .nodeSize([1, 1])
    .separation((a, b) => pitch(sizes[a.depth] ?? 0, root, a.parent === b.parent))(hierarchy(root))
    .descendants();
  const [left, right] = [Math.min(...points.map(({ x }) => x)), Math.max(...points.map(({ x }) => x))];
  for (const point of points) point.x -= (left + right) / 2;
  const height = sizes.reduce((total, size) => total + rowHeight(size) + EDGE, -EDGE);
  return { sizes, points, width: right - left + Math.max(...sizes), height };
}

function packWithin(root: TreeNode, levels: number, height: number): PackedTree | undefined {
  for (const sizes of choices(levels, height)) {
    const packed = packAt(root, sizes);
    if (packed.width <= FRAME.width) return packed;
  }
  const packed = packAt(root, Array(levels).fill(Math.min(...DOTS)));
  return packed.width <= WIDEST ? packed : undefined;
}

/** The trees one above the other, and the least room that they need; or nothing if they are too wide to draw. */
export function pack(roots: TreeNode[]): (Size & { trees: PackedTree[] }) | undefined {
  const levels = (root: TreeNode): number => hierarchy(root).height + 1;
  const between = EDGE * Math.max(0, roots.length - 1);
  const perLevel = (FRAME.height - between) / roots.reduce((total, root) => total + levels(root), 0);
  const trees = roots.flatMap((root) => packWithin(root, levels(root), levels(root) * perLevel) ?? []);
  if (trees.length < roots.length) return undefined;
  const height = trees.reduce((total, tree) => total + tree.height, between);
  return { trees, width: Math.max(0, ...trees.map(({ width }) => width)), height };
}

/** Lays out one tree from the top down, in a room that is large enough. */
function spread({ sizes, points, ...least }: PackedTree, { width, height }: Size): Layout {
  const margin = Math.max(...sizes);
  const stretch = Math.min(2, (width - margin) / (least.width - margin || 1));
  const gap = Math.min(56, EDGE + (height - least.height) / Math.max(1, sizes.length - 1));
  const above = (depth: number): number => sizes.slice(0, depth).reduce((sum, size) => sum + rowHeight(size) + gap, 0);
  const rows = sizes.map((size, depth) => ({ depth, y: above(depth) + size / 2 }));
  const placed = new Map<TreeNode | undefined, Placed>();
  for (const { data: node, depth, x } of points) {
    const [size, y, parent] = [sizes[depth] ?? 0, rows[depth]?.y ?? 0, placed.get(node.parent)];
    placed.set(node, { node, x: width / 2 + x * stretch, y, size, isBoard: size >= SMALLEST_BOARD, parent });
  }
  return { nodes: [...placed.values()], rows };
}

/** A tree from the goal grows upwards. */
export function layOut([start, goal]: PackedTree[], { width, height }: Size): Layout {
  if (!start) return { nodes: [], rows: [] };
  if (!goal) return spread(start, { width, height });
  const growth = (height - EDGE) / (start.height + goal.height);
  const forward = spread(start, { width, height: start.height * growth });
  const backward = spread(goal, { width, height: goal.height * growth });
  for (const item of [...backward.nodes, ...backward.rows]) item.y = height - item.y;
  return { nodes: [...forward.nodes, ...backward.nodes], rows: [...forward.rows, ...backward.rows] };
}
