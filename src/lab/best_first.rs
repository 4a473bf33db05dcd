//! Best-first search: always expand the board that looks best. A* and greedy search differ in what that means.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::EventKind::{Add, Cut, Expand, Found, Seen, Stale, Start};
use super::context::SearchContext;
use super::event::Node;
use super::memory::Memory;
use super::store::{self, Tree, moves_along};
use super::{Failure, Outcome};

/// The lowest total of the moves so far (g) and the estimate (h) goes first, and of equal totals the lowest estimate.
pub(super) fn astar_priority(node: Node) -> (u32, u32) {
    (node.total(), greedy_priority(node))
}

/// The lowest estimate (h) goes first. Unlike in A*, the moves so far (g) are ignored.
pub(super) fn greedy_priority(node: Node) -> u32 {
    node.estimate.unwrap_or(0)
}

/// The solution is a shortest one as long as the heuristic is admissible: never more than the moves really left. It need
/// not be consistent, because a board is queued again whenever a shorter path to it is found.
pub(super) async fn astar(context: &SearchContext) -> Outcome {
    search(context, astar_priority, |(total, estimate)| (Some(total), estimate)).await
}

/// It keeps the first path that it finds to each board, so its solution need not be a shortest one, and under a limit it
/// can miss a solution that exists. With no limit it finds one, given enough memory.
pub(super) async fn greedy(context: &SearchContext) -> Outcome {
    search(context, greedy_priority, |estimate| (None, estimate)).await
}

/// `unpack` reads a priority back: its total, which only A* has, and its estimate.
async fn search<Priority: Ord>(
    context: &SearchContext,
    priority: impl Fn(Node) -> Priority,
    unpack: impl Fn(Priority) -> (Option<u32>, u32),
) -> Outcome {
    let SearchContext { settings, memory, .. } = context;
    let (heuristic, limit) = (context.evaluator(), settings.max_moves());
    let root = heuristic.with_estimate(Node::new(context.start, 0))?;
    let (mut queue, mut tree, mut depths) = (BinaryHeap::new(), Tree::default(), store::Seen::new());
    reserve_one(&mut queue, memory)?;
    // The lowest priority value goes first and, on a tie, the oldest board.
    queue.push(Reverse((priority(root), tree.add(root.board, 0, memory)?)));
    depths.insert(root.board, 0, memory)?;
    context.report(Start, root).await;

    let mut highest_total = root.total();
    while let Some(Reverse((packed, number))) = queue.pop() {
        let (board, (total, estimate)) = (tree.board(number), unpack(packed));
        let best_depth = depths.get(board).expect("a board is seen before it is queued");
        let depth = total.map_or(best_depth, |total| total - estimate);
        let node = Node { estimate: Some(estimate), ..Node::new(board, depth) };
        if total > Some(limit) {
            break;
        }
        if total > Some(highest_total) {
            highest_total = node.total();
            context.rule_out(highest_total - 1).await;
        }
        if depth != best_depth {
            context.report(Stale, node).await;
            continue;
        }
        if board == settings.goal {
            context.report(Found, node).await;
            return Ok(Some(moves_along(tree.path(number))));
        }
        if depth == limit {
            context.report(Cut, node).await;
            continue;
        }
        context.report(Expand, node).await;

        for jump in board.neighbors() {
            let child = heuristic.with_estimate(node.child(jump))?;
            if depths.get(child.board).is_some_and(|moves| total.is_none() || moves <= child.depth) {
                context.report(Seen, child).await;
            } else {
                depths.insert(child.board, child.depth, memory)?;
                reserve_one(&mut queue, memory)?;
                queue.push(Reverse((priority(child), tree.add(child.board, number, memory)?)));
                context.report(Add, child).await;
            }
        }
    }
    Ok(None)
}

/// Makes room for one more entry, within the memory limit.
fn reserve_one<T: Ord>(queue: &mut BinaryHeap<T>, memory: &Memory) -> Result<(), Failure> {
    let (capacity, size) = (queue.capacity(), size_of::<T>());
    if queue.len() == capacity {
        let more = capacity.max(64);
        memory.grow(capacity * size, (capacity + more) * size, || queue.try_reserve_exact(more))?;
    }
    Ok(())
}
