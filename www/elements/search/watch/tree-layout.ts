// Lays out a search tree: small boards near the root, and dots further out. What is drawn depends on the tree alone,
// so that a link shows the same figure on every screen; the screen's size only changes the spacing.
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
  /** Their x is relative to the tree's centre. */
  points: HierarchyPointNode<TreeNode>[];
}

/** Node sizes are chosen to show the most detail within this size, which is about a laptop's canvas. */
const FRAME: Size = { width: 660, height: 300 };
/** A tree drawn only with dots may be this wide, and any height. */
const MAX_WIDTH = 1280;
/** The height of the line of text that goes with a board. */
export const LABEL_HEIGHT = 19;
const LARGEST_BOARD = 76;
const SMALLEST_BOARD = 30;
/** A root that is a board has room for its coordinates. */
const SMALLEST_ROOT = 48;
const DOT_SIZES = [13, 9, 6, 4];
/** The minimum length of an edge. */
const MIN_EDGE = 15;

/** Yields candidate lists of node sizes by depth, from the most detailed to the most compact. */
function* candidateSizes(levels: number, height: number): Generator<number[]> {
  for (let boards = Math.min(levels, 6); boards >= 0; boards--) {
    for (const dot of boards === levels ? [0] : boards > 2 ? DOT_SIZES.slice(0, 2) : DOT_SIZES) {
      const spare = height - (levels - boards) * (dot + MIN_EDGE) - boards * (LABEL_HEIGHT + MIN_EDGE) + MIN_EDGE;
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

/** The minimum distance between the centres of two neighbours. A board needs room for its label. */
function separation(size: number, { origin }: TreeNode, areSiblings: boolean): number {
  if (size < SMALLEST_BOARD) return size * (areSiblings ? 1.25 : 1.6);
  return Math.max(size + (areSiblings ? 5 : 10), origin.estimate === null ? 0 : 44);
}

function rowHeight(size: number): number {
  return size + (size >= SMALLEST_BOARD ? LABEL_HEIGHT : 0);
}

function packAt(root: TreeNode, sizes: number[]): PackedTree {
  const points = tidyTree<TreeNode>()
    .nodeSize([1, 1])
    .separation((a, b) => separation(sizes[a.depth] ?? 0, root, a.parent === b.parent))(hierarchy(root))
    .descendants();
  const [left, right] = [Math.min(...points.map(({ x }) => x)), Math.max(...points.map(({ x }) => x))];
  for (const point of points) point.x -= (left + right) / 2;
  const height = sizes.reduce((total, size) => total + rowHeight(size) + MIN_EDGE, -MIN_EDGE);
  return { sizes, points, width: right - left + Math.max(...sizes), height };
}

function packWithin(root: TreeNode, levels: number, height: number): PackedTree | undefined {
  for (const sizes of candidateSizes(levels, height)) {
    const packed = packAt(root, sizes);
    if (packed.width <= FRAME.width) return packed;
  }
  const packed = packAt(root, Array(levels).fill(Math.min(...DOT_SIZES)));
  return packed.width <= MAX_WIDTH ? packed : undefined;
}

/** Packs the trees one above the other and returns their minimum size, or undefined if they are too wide to draw. */
export function pack(roots: TreeNode[]): (Size & { trees: PackedTree[] }) | undefined {
  const levels = (root: TreeNode): number => hierarchy(root).height + 1;
  const between = MIN_EDGE * Math.max(0, roots.length - 1);
  const perLevel = (FRAME.height - between) / roots.reduce((total, root) => total + levels(root), 0);
  const trees = roots.flatMap((root) => packWithin(root, levels(root), levels(root) * perLevel) ?? []);
  if (trees.length < roots.length) return undefined;
  const height = trees.reduce((total, tree) => total + tree.height, between);
  return { trees, width: Math.max(0, ...trees.map(({ width }) => width)), height };
}

/** Lays out one tree from the top down, in an area at least as large as the packed tree. */
function spread({ sizes, points, ...minimum }: PackedTree, { width, height }: Size): Layout {
  const margin = Math.max(...sizes);
  const stretch = Math.min(2, (width - margin) / (minimum.width - margin || 1));
  const gap = Math.min(56, MIN_EDGE + (height - minimum.height) / Math.max(1, sizes.length - 1));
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
  const growth = (height - MIN_EDGE) / (start.height + goal.height);
  const forward = spread(start, { width, height: start.height * growth });
  const backward = spread(goal, { width, height: goal.height * growth });
  for (const item of [...backward.nodes, ...backward.rows]) item.y = height - item.y;
  return { nodes: [...forward.nodes, ...backward.nodes], rows: [...forward.rows, ...backward.rows] };
}
