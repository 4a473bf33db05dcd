//! Iterative deepening: depth-first search to a bound, again and again.

use super::EventKind::{Cut, Expand, Found};
use super::Outcome;
use super::deepening::deepen;
use super::event::Node;
use super::path::Path;
use super::watch::Watch;
use crate::Move;

/// It keeps only the path that it is on, and pays by reaching the same boards many times. The one repeat that it
/// avoids is undoing the last move.
pub(super) async fn search(watch: &Watch) -> Outcome {
    let root = Node::new(watch.start, 0);
    Ok(deepen(watch, root, async |bound| round(watch, root, bound).await).await)
}

/// The first solution of at most `bound` moves.
async fn round(watch: &Watch, mut node: Node, bound: u32) -> Option<Vec<Move>> {
    let mut path = Path::default();
    loop {
        if node.board == watch.settings.goal {
            watch.report(Found, node).await;
            return Some(path.moves_to(node));
        } else if node.depth == bound {
            watch.report(Cut, node).await;
        } else {
            watch.report(Expand, node).await;
            path.descend(node, node.onward_moves().map(|jump| node.child(jump)));
        }
        node = path.next(watch).await?;
    }
}
