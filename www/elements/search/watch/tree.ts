// The search tree that a run of events has built.
import type { SearchEvent } from "../../../api/search.js";

export type Fate = "waiting" | "expanded" | "seen" | "cut" | "found";

export interface TreeNode {
  /** The event that made it. */
  made: SearchEvent;
  fate: Fate;
  parent: TreeNode | undefined;
  children: TreeNode[];
}

export interface Tree {
  /** The start and, in a bidirectional search, the goal. */
  roots: TreeNode[];
  /** The node that the latest event is about. */
  current: TreeNode | undefined;
  /** The other nodes that hold the same board. */
  twins: Set<TreeNode>;
  /** The nodes on the way to it, from both ends once those have met. */
  path: Set<TreeNode>;
}

const FATES: Partial<Record<SearchEvent["kind"], Fate>> = {
  start: "waiting",
  add: "waiting",
  expand: "expanded",
  seen: "seen",
  stale: "seen",
  cut: "cut",
  found: "found",
};

function lineage(node: TreeNode | undefined): TreeNode[] {
  return node ? [node, ...lineage(node.parent)] : [];
}

export function growTree(events: SearchEvent[]): Tree {
  const nodes: TreeNode[] = [];
  /** The node last expanded at each depth. */
  const parents: TreeNode[] = [];
  let current: TreeNode | undefined;

  for (const event of events) {
    const { kind, board, depth } = event;
    const fate = FATES[kind];
    if (!fate) {
      current = kind === "backtrack" ? parents[depth] : kind === "solved" ? current : undefined;
      continue;
    }
    if (kind === "start" || event.to !== null) {
      current = { made: event, fate, parent: parents[depth - 1], children: [] };
      current.parent?.children.push(current);
      nodes.push(current);
    } else {
      current = nodes.find(
        ({ made, fate }) =>
          fate === "waiting" && made.board === board && made.depth === depth && made.side === event.side,
      );
    }
    if (current) current.fate = fate;
    if (current && kind === "expand") parents[depth] = current;
  }

  const waiting = nodes.filter(({ fate }) => fate === "waiting");
  const met = current?.fate === "found" ? current.made : undefined;
  const twin = waiting.find(({ made }) => made.board === met?.board && made.side !== met.side);
  if (twin) twin.fate = "found";
  return {
    roots: nodes.filter(({ parent }) => !parent),
    current,
    twins: new Set(nodes.filter((node) => node !== current && node.made.board === current?.made.board)),
    path: new Set([...lineage(current), ...lineage(twin)]),
  };
}
