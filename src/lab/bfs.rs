//! Breadth-first search: every board one move away, then every board two moves away, and so on.

use super::EventKind::{Add, Expand, Found, Seen, Start};
use super::Outcome;
use super::context::SearchContext;
use super::event::Node;
use super::hash_table::ChainedTable;
use super::memory::OutOfMemory;
use super::store::{self, Tree, moves_along};
use crate::Board;

/// The first path found to a board is a shortest one, so the goal test runs as soon as a board is generated. Undoing a
/// move is not a special case: only the set of seen boards detects it.
pub(super) async fn search(context: &SearchContext) -> Outcome {
    let SearchContext { start, settings, memory, .. } = context;
    // Boards are added in the order in which they are to be expanded, so the tree's newest part is the queue.
    let mut tree = Tree::default();
    let mut seen = Visited::new(context)?;
    let mut front = tree.add(*start, 0, memory)?;
    seen.insert(*start, context)?;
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
                if seen.insert(child.board, context)? {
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

/// Where the boards seen are remembered.
enum Visited {
    Nowhere,
    Library(store::Seen),
    Chained(ChainedTable),
}

impl Visited {
    fn new(SearchContext { settings, memory, .. }: &SearchContext) -> Result<Self, OutOfMemory> {
        Ok(match settings.hash_in_force() {
            Some(hash) => Self::Chained(ChainedTable::new(hash, memory)?),
            None if settings.dedupe => Self::Library(store::Seen::new()),
            None => Self::Nowhere,
        })
    }

    /// Remembers `board`, and returns whether it is new.
    #[inline]
    fn insert(&mut self, board: Board, context: &SearchContext) -> Result<bool, OutOfMemory> {
        match self {
            Self::Nowhere => Ok(true),
            Self::Library(set) if set.contains(board) => Ok(false),
            Self::Library(set) => set.insert(board, (), &context.memory).map(|()| true),
            Self::Chained(table) => {
                let (is_new, lookup) = table.insert(board, &context.memory)?;
                context.count_lookup(lookup);
                Ok(is_new)
            }
        }
    }
}
