//! The priority queue of the best-first searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Failure;
use super::memory::Memory;
use super::store::Tree;
use crate::Board;

/// Returns the lowest priority value first and, on a tie, the oldest board.
#[derive(Default)]
pub(super) struct Queue<Priority: Ord> {
    heap: BinaryHeap<Reverse<(Priority, u32)>>,
    /// Every board that has been in the queue.
    pub tree: Tree,
}

impl<Priority: Ord> Queue<Priority> {
    pub fn add(
        &mut self,
        board: Board,
        priority: Priority,
        parent: u32,
        memory: &Memory,
    ) -> Result<(), Failure> {
        let capacity = self.heap.capacity();
        if self.heap.len() == capacity {
            let (more, size) = (capacity.max(64), size_of::<(Priority, u32)>());
            memory.grow(capacity * size, (capacity + more) * size, || self.heap.try_reserve_exact(more))?;
        }
        let number = self.tree.add(board, parent, memory)?;
        self.heap.push(Reverse((priority, number)));
        Ok(())
    }

    /// The next board, with its priority and its number in the tree.
    pub fn take(&mut self) -> Option<(Board, Priority, u32)> {
        let Reverse((priority, number)) = self.heap.pop()?;
        Some((self.tree.board(number), priority, number))
    }
}
