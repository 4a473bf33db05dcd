//! The choice of bounds for iterative deepening and IDA*.

use super::EventKind::Start;
use super::context::SearchContext;
use super::event::Node;
use super::{Deepening, Outcome};

/// The solution found with the lowest bound at which `round`, a depth-first search from `root`, succeeds.
///
/// A round that succeeds with one bound must succeed with every higher one, or binary search would miss it.
pub(super) async fn deepen(
    context: &SearchContext,
    root: Node,
    round: impl AsyncFn(u32) -> Outcome,
) -> Outcome {
    let is_binary = context.settings.deepening == Deepening::Binary;
    let mut untried = if is_binary { 0 } else { root.total() }..context.settings.max_moves() + 1;
    let mut best = None;

    while !untried.is_empty() {
        let bound = if is_binary { (untried.start + untried.end - 1) / 2 } else { untried.start };
        if let Some(solution) = attempt(context, root, bound, round(bound)).await? {
            best = Some(solution);
            untried.end = bound;
        } else {
            untried.start = bound + 1;
        }
    }
    Ok(best)
}

/// Runs one `round`, and reports its `Start` event and, if it fails, its `RuledOut` event.
pub(super) async fn attempt(
    context: &SearchContext,
    root: Node,
    bound: u32,
    round: impl Future<Output = Outcome>,
) -> Outcome {
    context.bound.set(Some(bound));
    context.report(Start, root).await;
    let solution = round.await?;
    if solution.is_none() {
        context.rule_out(bound).await;
    }
    Ok(solution)
}
