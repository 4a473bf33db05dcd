//! The explicit stack of a depth-first search, used in place of recursion.

use super::EventKind::Backtrack;
use super::context::SearchContext;
use super::event::Node;
use super::store::moves_along;
use crate::Move;

/// An expanded board. Its children are in `Path::children` from `first` on, and those before `next` are done.
struct Frame {
    node: Node,
    first: usize,
    next: usize,
}

#[derive(Default)]
pub(super) struct Path {
    frames: Vec<Frame>,
    children: Vec<Node>,
}

impl Path {
    /// Pushes `node` onto the stack, with no children yet.
    #[inline]
    pub fn descend(&mut self, node: Node) {
        let first = self.children.len();
        self.frames.push(Frame { node, first, next: first });
    }

    /// Adds a child to the deepest board.
    #[inline]
    pub fn add_child(&mut self, child: Node) {
        self.children.push(child);
    }

    /// The deepest board's children, in the order in which they will be tried. The caller may reorder them.
    pub fn children(&mut self) -> &mut [Node] {
        &mut self.children[self.frames.last().map_or(0, |frame| frame.first)..]
    }

    /// The next untried child of the deepest board that has one.
    #[inline]
    pub async fn next(&mut self, context: &SearchContext) -> Option<Node> {
        loop {
            let frame = self.frames.last_mut()?;
            if let Some(&child) = self.children.get(frame.next) {
                frame.next += 1;
                return Some(child);
            }
            let Frame { node, first, .. } = self.frames.pop()?;
            self.children.truncate(first);
            context.report(Backtrack, Node { landed: None, ..node }).await;
        }
    }

    /// The moves from the root to `last`, a child of the deepest board.
    pub fn moves_to(&self, last: Node) -> Vec<Move> {
        moves_along(self.frames.iter().map(|frame| frame.node.board).chain([last.board]))
    }
}
