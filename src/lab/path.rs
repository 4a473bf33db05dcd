//! The stack of a depth-first search: what recursion would keep in its calls.

use super::EventKind::Backtrack;
use super::event::Node;
use super::store::moves_along;
use super::watch::Watch;
use crate::Move;

/// An expanded board. Its children lie in `Path::children` from `first` on, and those before `next` are done.
struct Call {
    node: Node,
    first: usize,
    next: usize,
}

#[derive(Default)]
pub(super) struct Path {
    calls: Vec<Call>,
    children: Vec<Node>,
}

impl Path {
    /// Puts `node` on the stack. Gives its children back in the order of their turns, which may be changed.
    #[inline]
    pub fn descend(&mut self, node: Node, children: impl Iterator<Item = Node>) -> &mut [Node] {
        let first = self.children.len();
        self.calls.push(Call { node, first, next: first });
        for child in children {
            self.children.push(child);
        }
        &mut self.children[first..]
    }

    /// The next untried child of the deepest board that has one.
    #[inline]
    pub async fn next(&mut self, watch: &Watch) -> Option<Node> {
        loop {
            let call = self.calls.last_mut()?;
            if let Some(&child) = self.children.get(call.next) {
                call.next += 1;
                return Some(child);
            }
            let Call { node, first, .. } = self.calls.pop()?;
            self.children.truncate(first);
            watch.report(Backtrack, Node { landed: None, ..node }).await;
        }
    }

    /// The moves from the root to `last`, a child of the deepest board.
    pub fn moves_to(&self, last: Node) -> Vec<Move> {
        moves_along(self.calls.iter().map(|call| call.node.board).chain([last.board]))
    }
}
