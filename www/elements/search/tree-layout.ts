// Fits a search tree into the room that there is: small boards near the root, and dots further out.
import { hierarchy, tree as tidyTree } from "d3-hierarchy";
import type { Size } from "./room.js";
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

/** The height of the line of text that goes with a board. */
export const LABEL = 19;
const LARGEST_BOARD = 76;
const SMALLEST_BOARD = 30;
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
        const board = (depth: number): number => Math.min(largest, last + 14 * (boards - 1 - depth));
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

/** Lays out one tree from the top down. */
function fit(root: TreeNode, { width, height }: Size): Layout | undefined {
  const top = hierarchy(root);
  for (const sizes of choices(top.height + 1, height)) {
    const sizeAt = (depth: number): number => sizes[depth] ?? 0;
    const points = tidyTree<TreeNode>()
      .nodeSize([1, 1])
      .separation((a, b) => pitch(sizeAt(a.depth), root, a.parent === b.parent))(top)
      .descendants();
    const margin = (sizes[1] ?? 0) / 2;
    const [left, right] = [Math.min(...points.map(({ x }) => x)), Math.max(...points.map(({ x }) => x))];
    const stretch = Math.min(2, (width - 2 * margin) / (right - left || 1));
    if (stretch < 1) continue;

    const heights = sizes.map((size) => size + (size >= SMALLEST_BOARD ? LABEL : 0));
    const sum = (count: number): number => heights.slice(0, count).reduce((total, row) => total + row, 0);
    const gap = Math.min(56, (height - sum(sizes.length)) / Math.max(1, top.height));
    const rows = sizes.map((size, depth) => ({ depth, y: sum(depth) + depth * gap + size / 2 }));
    const placed = new Map<TreeNode | undefined, Placed>();
    for (const { data: node, depth, x } of points) {
      const [size, y] = [sizeAt(depth), rows[depth]?.y ?? 0];
      const centre = width / 2 + (x - (left + right) / 2) * stretch;
      placed.set(node, { node, x: centre, y, size, isBoard: size >= SMALLEST_BOARD, parent: placed.get(node.parent) });
    }
    return { nodes: [...placed.values()], rows };
  }
  return undefined;
}

/** The layout, or nothing if the tree has outgrown the room. A tree from the goal grows upwards. */
export function layOut([start, goal]: TreeNode[], { width, height }: Size): Layout | undefined {
  if (!start || !goal) return start && fit(start, { width, height });
  const [above, below] = [hierarchy(start).height + 1, hierarchy(goal).height + 1];
  const share = (levels: number): Size => ({ width, height: ((height - EDGE) * levels) / (above + below) });
  const [forward, backward] = [fit(start, share(above)), fit(goal, share(below))];
  if (!forward || !backward) return undefined;
  for (const item of [...backward.nodes, ...backward.rows]) item.y = height - item.y;
  return { nodes: [...forward.nodes, ...backward.nodes], rows: [...forward.rows, ...backward.rows] };
}
