//! Breadth-first search: every board one move away, then every board two moves away, and so on.

use super::EventKind::{Add, Expand, Found, Seen, Start};
use super::Outcome;
use super::context::SearchContext;
use super::event::Node;
use super::hash_table::ChainedTable;
use super::store::{self, Tree, moves_along};

/// The first path found to a board is a shortest one, so the goal test runs as soon as a board is generated. Undoing a
/// move is not a special case: only the set of seen boards detects it.
pub(super) async fn search(context: &SearchContext) -> Outcome {
    let SearchContext { start, settings, memory, .. } = context;
    // Boards are added in the order in which they are to be expanded, so the tree's newest part is the queue.
    let mut tree = Tree::default();
    let mut seen = store::Seen::new();
    let mut table = settings.hash_in_force().map(|hash| ChainedTable::new(hash, memory)).transpose()?;
    // Remembers a board, and returns whether it is new.
    let mut remember = |board| match &mut table {
        Some(table) => table.insert(board, context),
        None if !settings.dedupe => Ok(true),
        None if seen.contains(board) => Ok(false),
        None => seen.insert(board, (), memory).map(|()| true),
    };
    let mut front = tree.add(*start, 0, memory)?;
    remember(*start)?;
    context.report(Start, Node::new(*start, 0)).await;
    if *start == settings.goal {
        context.report(Found, Node::new(*start, 0)).await;
        return Ok(Some(Vec::new()));
    }

    for depth in 0..settings.max_moves() {
        let layer = front..tree.len();
        front = layer.end;
        for number in layer {
            let node = Node::new(tree.board(number), depth);
            context.report(Expand, node).await;

            for child in node.board.neighbors().map(|jump| node.child(jump)) {
                if child.board == settings.goal {
                    context.report(Found, child).await;
                    return Ok(Some(moves_along(tree.path(number).into_iter().chain([child.board]))));
                }
                if remember(child.board)? {
                    tree.add(child.board, number, memory)?;
                    context.report(Add, child).await;
                } else {
                    context.report(Seen, child).await;
                }
            }
        }
        context.rule_out(depth + 1).await;
    }
    Ok(None)
}
