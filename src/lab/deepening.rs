//! The choice of bounds for iterative deepening and IDA*.

use super::Deepening;
use super::EventKind::Start;
use super::event::Node;
use super::watch::Watch;
use crate::Move;

/// The solution found with the lowest bound at which `round`, a depth-first search from `root`, succeeds.
///
/// A round that succeeds with one bound must succeed with every higher one, or binary search would miss it.
pub(super) async fn deepen(
    watch: &Watch,
    root: Node,
    round: impl AsyncFn(u32) -> Option<Vec<Move>>,
) -> Option<Vec<Move>> {
    let halves = watch.settings.deepening == Deepening::Binary;
    let mut open = if halves { 0 } else { root.total() }..watch.settings.deepest() + 1;
    let mut best = None;

    while !open.is_empty() {
        let bound = if halves { (open.start + open.end - 1) / 2 } else { open.start };
        watch.bound.set(Some(bound));
        watch.report(Start, root).await;
        if let Some(solution) = round(bound).await {
            best = Some(solution);
            open.end = bound;
        } else {
            watch.rule_out(bound).await;
            open.start = bound + 1;
        }
    }
    best
}
