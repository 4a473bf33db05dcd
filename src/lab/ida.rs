//! IDA*: iterative deepening that turns back as soon as the estimate shows that the bound cannot be met.

use super::EventKind::{Cut, Expand, Found};
use super::Outcome;
use super::deepening::deepen;
use super::event::Node;
use super::heuristic::Estimator;
use super::path::Path;
use super::watch::Watch;
use crate::Move;

/// The verdict is right as long as the estimate never exceeds the moves really left. One that does can cut off
/// the only solution within the bound.
pub(super) async fn search(watch: &Watch) -> Outcome {
    let estimator = Estimator::new(&watch.settings);
    let root = estimator.root(watch.start);
    Ok(deepen(watch, root, async |bound| round(watch, &estimator, root, bound).await).await)
}

/// The first solution along which the moves so far plus the estimate never exceed `bound`.
async fn round(watch: &Watch, estimator: &Estimator, mut node: Node, bound: u32) -> Option<Vec<Move>> {
    let mut path = Path::default();
    loop {
        if node.total() > bound {
            watch.report(Cut, node).await;
        } else if node.board == watch.settings.goal {
            watch.report(Found, node).await;
            return Some(path.moves_to(node));
        } else {
            watch.report(Expand, node).await;
            let children = path.descend(node, node.onward_moves().map(|jump| estimator.child(node, jump)));
            if watch.settings.ordered {
                children.sort_by_key(|child| child.estimate);
            }
        }
        node = path.next(watch).await?;
    }
}
