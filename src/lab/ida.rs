//! IDA*: iterative deepening that backtracks as soon as the estimate shows that the bound cannot be met.

use super::EventKind::{Cut, Expand, Found};
use super::context::SearchContext;
use super::deepening::deepen;
use super::event::Node;
use super::heuristic::Evaluator;
use super::path::Path;
use super::state::Comparisons;
use super::{MAX_DEPTH, Outcome};

/// The result is correct as long as the heuristic is admissible: never more than the moves really left. One that
/// overestimates can cut off the only solution within the bound.
pub(super) async fn search(context: &SearchContext) -> Outcome {
    let heuristic = context.evaluator();
    let root = heuristic.with_estimate(Node::new(context.start, 0))?;
    deepen(context, root, async |bound| round(context, &heuristic, root, bound).await).await
}

/// The first solution along which the moves so far (g) plus the estimate (h) never exceed `bound`.
async fn round(context: &SearchContext, heuristic: &Evaluator, mut node: Node, bound: u32) -> Outcome {
    let deepest = context.settings.max_moves().min(MAX_DEPTH);
    let mut path = Path::default();
    loop {
        if node.total() <= bound && node.board == context.settings.goal {
            context.report(Found, node).await;
            return Ok(Some(path.moves_to(node)));
        } else if node.total() > bound || node.depth == deepest {
            context.report(Cut, node).await;
        } else {
            context.report(Expand, node).await;
            path.descend(node);
            for jump in node.moves(context.settings.allow_undo) {
                path.add_child(heuristic.with_estimate(node.child(jump))?);
            }
            if context.settings.ordered {
                context
                    .comparisons
                    .set(Comparisons { sorting: sort_by_estimate(path.children()), lookup: None });
            }
        }
        let Some(next) = path.next(context).await else { return Ok(None) };
        node = next;
    }
}

/// Insertion sort, lowest estimate first, with ties in their order. Returns the number of comparisons.
fn sort_by_estimate(children: &mut [Node]) -> u32 {
    let mut comparisons = 0;
    for sorted in 1..children.len() {
        for index in (0..sorted).rev() {
            comparisons += 1;
            if children[index].estimate <= children[index + 1].estimate {
                break;
            }
            children.swap(index, index + 1);
        }
    }
    comparisons
}
