//! Bidirectional search: breadth first from the start and from the goal, until the two trees meet.

use std::ops::Range;

use super::EventKind::{Add, Expand, Found, Seen, Start};
use super::context::SearchContext;
use super::event::Node;
use super::store::{self, Tree, moves_along};
use super::{Failure, Outcome, Side};
use crate::Board;

/// The breadth-first search from one end.
struct Half {
    side: Side,
    tree: Tree,
    seen: store::Seen,
    /// The boards of the deepest layer, none of them expanded yet.
    queue: Range<u32>,
    depth: u32,
}

/// The end with the shorter queue is expanded next; on a tie, the start.
pub(super) fn next_side(forward_queue: usize, backward_queue: usize) -> Side {
    if forward_queue <= backward_queue { Side::Forward } else { Side::Backward }
}

/// Each iteration expands a whole layer at one end. Until the trees meet, no solution is as short as the sum of their
/// depths, so the first meeting is a shortest solution. Searching from the goal works because moves are reversible.
pub(super) async fn search(context: &SearchContext) -> Outcome {
    let mut forward = Half::new(context.start, Side::Forward, context).await?;
    let mut backward = Half::new(context.settings.goal, Side::Backward, context).await?;
    if context.start == context.settings.goal {
        context.report(Found, Node::new(context.start, 0)).await;
        return Ok(Some(Vec::new()));
    }

    for moves in 1..=context.settings.max_moves() {
        let (near, far) = match next_side(forward.queue.len(), backward.queue.len()) {
            Side::Forward => (&mut forward, &backward),
            Side::Backward => (&mut backward, &forward),
        };
        if let Some(mut path) = near.expand_layer(far, context).await? {
            if near.side == Side::Backward {
                path.reverse();
            }
            return Ok(Some(moves_along(path)));
        }
        context.rule_out(moves).await;
    }
    Ok(None)
}

impl Half {
    async fn new(root: Board, side: Side, context: &SearchContext) -> Result<Self, Failure> {
        let mut half = Self { side, tree: Tree::default(), seen: store::Seen::new(), queue: 0..1, depth: 0 };
        half.tree.add(root, 0, &context.memory)?;
        half.seen.insert(root, (), &context.memory)?;
        context.report(Start, Node { side, ..Node::new(root, 0) }).await;
        Ok(half)
    }

    /// Expands one layer. If the trees meet, returns the path from this root to the other.
    async fn expand_layer(
        &mut self,
        far: &Self,
        context: &SearchContext,
    ) -> Result<Option<Vec<Board>>, Failure> {
        for number in self.queue.clone() {
            let node = Node { side: self.side, ..Node::new(self.tree.board(number), self.depth) };
            context.report(Expand, node).await;

            for child in node.board.neighbors().map(|jump| node.child(jump)) {
                if self.seen.contains(child.board) {
                    context.report(Seen, child).await;
                } else if let Some(far_number) = far.find(child.board) {
                    context.report(Found, child).await;
                    let onward = far.tree.path(far_number).into_iter().rev();
                    return Ok(Some(self.tree.path(number).into_iter().chain(onward).collect()));
                } else {
                    self.seen.insert(child.board, (), &context.memory)?;
                    self.tree.add(child.board, number, &context.memory)?;
                    context.report(Add, child).await;
                }
            }
        }
        self.queue = self.queue.end..self.tree.len();
        self.depth += 1;
        Ok(None)
    }

    /// The number of `board` in this tree, if any. Only the deepest layer can match, and the scan runs only once.
    fn find(&self, board: Board) -> Option<u32> {
        self.seen
            .contains(board)
            .then(|| self.queue.clone().find(|&number| self.tree.board(number) == board))?
    }
}
