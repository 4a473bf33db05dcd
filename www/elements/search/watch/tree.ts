// Builds the search tree from a list of search events.
import type { SearchEvent } from "../../../api/search.js";

export type NodeStatus = "waiting" | "expanded" | "seen" | "cut" | "found";

export interface TreeNode {
  /** The event that created the node. */
  origin: SearchEvent;
  status: NodeStatus;
  parent: TreeNode | undefined;
  children: TreeNode[];
}

export interface Tree {
  /** The start and, in a bidirectional search, the goal. */
  roots: TreeNode[];
  /** The node that the latest event is about. */
  current: TreeNode | undefined;
  /** The other nodes that have the same board as `current`. */
  duplicates: Set<TreeNode>;
  /** The path from the root to `current`, and from the other root too once a bidirectional search has met. */
  path: Set<TreeNode>;
}

const STATUS_AFTER: Partial<Record<SearchEvent["kind"], NodeStatus>> = {
  start: "waiting",
  add: "waiting",
  expand: "expanded",
  seen: "seen",
  stale: "seen",
  cut: "cut",
  found: "found",
};

function pathToRoot(node: TreeNode | undefined): TreeNode[] {
  return node ? [node, ...pathToRoot(node.parent)] : [];
}

export function buildTree(events: SearchEvent[]): Tree {
  const nodes: TreeNode[] = [];
  /** The node last expanded at each depth. */
  const parents: TreeNode[] = [];
  let current: TreeNode | undefined;

  for (const event of events) {
    const { kind, board, depth } = event;
    const status = STATUS_AFTER[kind];
    if (!status) {
      current = kind === "backtrack" ? parents[depth] : kind === "solved" ? current : undefined;
      continue;
    }
    if (kind === "start" || event.to !== null) {
      current = { origin: event, status, parent: parents[depth - 1], children: [] };
      current.parent?.children.push(current);
      nodes.push(current);
    } else {
      current = nodes.find(
        ({ origin, status }) =>
          status === "waiting" && origin.board === board && origin.depth === depth && origin.side === event.side,
      );
    }
    if (current) current.status = status;
    if (current && kind === "expand") parents[depth] = current;
  }

  const waiting = nodes.filter(({ status }) => status === "waiting");
  const met = current?.status === "found" ? current.origin : undefined;
  const duplicate = waiting.find(({ origin }) => origin.board === met?.board && origin.side !== met.side);
  if (duplicate) duplicate.status = "found";
  return {
    roots: nodes.filter(({ parent }) => !parent),
    current,
    duplicates: new Set(nodes.filter((node) => node !== current && node.origin.board === current?.origin.board)),
    path: new Set([...pathToRoot(current), ...pathToRoot(duplicate)]),
  };
}
