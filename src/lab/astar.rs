//! A*: always expand the board whose moves so far (g) plus estimate (h) are lowest.

use super::EventKind::{Add, Cut, Expand, Found, Seen, Stale, Start};
use super::Outcome;
use super::context::SearchContext;
use super::event::Node;
use super::queue::Queue;
use super::store::{self, moves_along};

/// The lowest total goes first, and of equal totals the lowest estimate.
pub(super) fn priority(node: Node) -> (u32, u32) {
    (node.total(), node.estimate.unwrap_or(0))
}

/// The solution is a shortest one as long as the heuristic is admissible: never more than the moves really left. It need
/// not be consistent, because a board is queued again whenever a shorter path to it is found.
pub(super) async fn search(context: &SearchContext) -> Outcome {
    let SearchContext { settings, memory, .. } = context;
    let (heuristic, limit) = (context.evaluator(), settings.max_moves());
    let root = heuristic.with_estimate(Node::new(context.start, 0))?;
    let mut queue = Queue::default();
    let mut fewest_moves = store::Seen::new();
    queue.add(root.board, priority(root), 0, memory)?;
    fewest_moves.insert(root.board, 0, memory)?;
    context.report(Start, root).await;

    let mut highest_total = root.total();
    while let Some((board, (total, estimate), number)) = queue.take() {
        let node = Node { estimate: Some(estimate), ..Node::new(board, total - estimate) };
        if total > limit {
            break;
        }
        if total > highest_total {
            highest_total = total;
            context.rule_out(total - 1).await;
        }
        if fewest_moves.get(board) != Some(node.depth) {
            context.report(Stale, node).await;
            continue;
        }
        if board == settings.goal {
            context.report(Found, node).await;
            return Ok(Some(moves_along(queue.tree.path(number))));
        }
        if node.depth == limit {
            context.report(Cut, node).await;
            continue;
        }
        context.report(Expand, node).await;

        for jump in board.neighbors() {
            let child = heuristic.with_estimate(node.child(jump))?;
            if fewest_moves.get(child.board).is_some_and(|moves| moves <= child.depth) {
                context.report(Seen, child).await;
            } else {
                fewest_moves.insert(child.board, child.depth, memory)?;
                queue.add(child.board, priority(child), number, memory)?;
                context.report(Add, child).await;
            }
        }
    }
    Ok(None)
}
