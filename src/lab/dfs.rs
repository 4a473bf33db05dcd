//! Depth-first search: follow one line of moves as far as the limit allows, and only then try another.

use super::EventKind::{Cut, Expand, Found};
use super::Outcome;
use super::context::SearchContext;
use super::deepening::attempt;
use super::event::Node;
use super::path::Path;

/// It stops at the first solution within the limit, which need not be a shortest one.
pub(super) async fn search(context: &SearchContext) -> Outcome {
    let (root, limit) = (Node::new(context.start, 0), context.settings.max_moves());
    attempt(context, root, limit, round(context, root, limit)).await
}

/// The first solution of at most `bound` moves. It stores only the current path, at the cost of reaching the same boards
/// many times. The only repeat that it can avoid is undoing the last move.
pub(super) async fn round(context: &SearchContext, mut node: Node, bound: u32) -> Outcome {
    let mut path = Path::default();
    loop {
        if node.board == context.settings.goal {
            context.report(Found, node).await;
            return Ok(Some(path.moves_to(node)));
        } else if node.depth == bound {
            context.report(Cut, node).await;
        } else {
            context.report(Expand, node).await;
            path.descend(node);
            for jump in node.moves(context.settings.allow_undo) {
                path.add_child(node.child(jump));
            }
        }
        let Some(next) = path.next(context).await else { return Ok(None) };
        node = next;
    }
}
