//! Depth-first search: follow one line of moves as far as a bound allows, and only then try another.

use super::EventKind::{Backtrack, Cut, Expand, Found, Start};
use super::context::SearchContext;
use super::event::Node;
use super::state::Comparisons;
use super::store::moves_along;
use super::{Deepening, Failure, MAX_DEPTH, Outcome};

/// One round. It stops at the first solution within the limit, which need not be a shortest one.
pub(super) async fn dfs(context: &SearchContext) -> Outcome {
    let limit = context.settings.max_moves();
    round(context, Node::new(context.start, 0), limit, limit, Ok).await
}

/// Iterative deepening. The solution is a shortest one, because every lower bound has failed. The repeats cost little:
/// each round has about as many boards as all before it together, or more.
pub(super) async fn iddfs(context: &SearchContext) -> Outcome {
    let root = Node::new(context.start, 0);
    deepen(context, root, async |bound| round(context, root, bound, bound, Ok).await).await
}

/// IDA*: iterative deepening that backtracks as soon as the estimate shows that the bound cannot be met.
///
/// The result is correct as long as the heuristic is admissible: never more than the moves really left. One that
/// overestimates can cut off the only solution within the bound.
pub(super) async fn ida(context: &SearchContext) -> Outcome {
    let (heuristic, deepest) = (context.evaluator(), context.settings.max_moves().min(MAX_DEPTH));
    let with_estimate = |node| heuristic.with_estimate(node);
    let root = with_estimate(Node::new(context.start, 0))?;
    deepen(context, root, async |bound| round(context, root, bound, deepest, with_estimate).await).await
}

/// The solution found with the lowest bound at which `round`, a depth-first search from `root`, succeeds.
///
/// A round that succeeds with one bound must succeed with every higher one, or binary search would miss it.
async fn deepen(context: &SearchContext, root: Node, round: impl AsyncFn(u32) -> Outcome) -> Outcome {
    let is_binary = context.settings.deepening == Deepening::Binary;
    let mut untried = if is_binary { 0 } else { root.total() }..context.settings.max_moves() + 1;
    let mut best = None;

    while !untried.is_empty() {
        let bound = if is_binary { (untried.start + untried.end - 1) / 2 } else { untried.start };
        if let Some(solution) = round(bound).await? {
            best = Some(solution);
            untried.end = bound;
        } else {
            untried.start = bound + 1;
        }
    }
    Ok(best)
}

/// The first solution of at most `deepest` moves along which the moves so far (g) plus any estimate (h) never exceed
/// `bound`. It stores only the current path, at the cost of reaching the same boards many times. The only repeat that it
/// can avoid is undoing the last move.
async fn round(
    context: &SearchContext,
    mut node: Node,
    bound: u32,
    deepest: u32,
    with_estimate: impl Fn(Node) -> Result<Node, Failure>,
) -> Outcome {
    // Two stacks replace recursion: the expanded boards from the root down, and their untried children, the next on top.
    let (mut path, mut untried) = (Vec::<Node>::new(), Vec::new());
    context.bound.set(Some(bound));
    context.report(Start, node).await;
    loop {
        if node.total() <= bound && node.board == context.settings.goal {
            context.report(Found, node).await;
            return Ok(Some(moves_along(path.iter().chain([&node]).map(|node| node.board))));
        } else if node.total() > bound || node.depth == deepest {
            context.report(Cut, node).await;
        } else {
            context.report(Expand, node).await;
            path.push(node);
            let first = untried.len();
            for jump in node.moves(context.settings.allow_undo) {
                untried.push(with_estimate(node.child(jump))?);
            }
            if context.settings.ordered && node.estimate.is_some() {
                let sorting = sort_by_estimate(&mut untried[first..]);
                context.comparisons.set(Comparisons { sorting, lookup: None });
            }
            untried[first..].reverse();
        }
        let next = untried.pop();
        while let Some(done) = path.pop_if(|last| next.is_none_or(|next| next.depth <= last.depth)) {
            context.report(Backtrack, Node { landed: None, ..done }).await;
        }
        let Some(next) = next else { break };
        node = next;
    }
    context.rule_out(bound).await;
    Ok(None)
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
