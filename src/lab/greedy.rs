//! Greedy best-first search: always expand the board with the lowest estimate, whatever its depth.

use super::EventKind::{Add, Cut, Expand, Found, Seen, Start};
use super::Outcome;
use super::context::SearchContext;
use super::event::Node;
use super::queue::Queue;
use super::store::{self, moves_along};

/// The lowest estimate (h) goes first. Unlike in A*, the moves so far (g) are ignored.
pub(super) fn priority(node: Node) -> u32 {
    node.estimate.unwrap_or(0)
}

/// It keeps the first path that it finds to each board, so its solution need not be a shortest one, and under a limit it
/// can miss a solution that exists. With no limit it finds one, given enough memory.
pub(super) async fn search(context: &SearchContext) -> Outcome {
    let SearchContext { settings, memory, .. } = context;
    let (heuristic, limit) = (context.evaluator(), settings.max_moves());
    let root = heuristic.with_estimate(Node::new(context.start, 0))?;
    let mut queue = Queue::default();
    let mut depths = store::Seen::new();
    queue.add(root.board, priority(root), 0, memory)?;
    depths.insert(root.board, 0, memory)?;
    context.report(Start, root).await;

    while let Some((board, estimate, number)) = queue.take() {
        let depth = depths.get(board).expect("a board is seen before it is queued");
        let node = Node { estimate: Some(estimate), ..Node::new(board, depth) };
        if board == settings.goal {
            context.report(Found, node).await;
            return Ok(Some(moves_along(queue.tree.path(number))));
        }
        if depth == limit {
            context.report(Cut, node).await;
            continue;
        }
        context.report(Expand, node).await;

        for jump in board.neighbors() {
            let child = heuristic.with_estimate(node.child(jump))?;
            if depths.contains(child.board) {
                context.report(Seen, child).await;
            } else {
                depths.insert(child.board, child.depth, memory)?;
                queue.add(child.board, priority(child), number, memory)?;
                context.report(Add, child).await;
            }
        }
    }
    Ok(None)
}
