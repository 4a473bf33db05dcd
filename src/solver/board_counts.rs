//! A map from boards to counts. The standard hash map would add kilobytes to the embeddable script.

use super::bits::hash;
use crate::Board;

/// A hash table with linear probing, never more than half full. A count of 0 marks a free slot.
#[derive(Debug, Default)]
pub struct BoardCounts {
    slots: Vec<(Board, u64)>,
    len: usize,
}

impl BoardCounts {
    /// Adds `count`, which must not be 0.
    pub fn add(&mut self, board: Board, count: u64) {
        if self.len * 2 >= self.slots.len() {
            let larger = Self { slots: vec![(board, 0); (self.slots.len() * 2).max(16)], len: 0 };
            for (board, count) in std::mem::replace(self, larger).take() {
                self.add(board, count);
            }
        }
        let slot = self.slot(board);
        let before = self.slots[slot].1;
        self.slots[slot] = (board, before + count);
        self.len += usize::from(before == 0);
    }

    /// Removes and returns every board with its count.
    pub fn take(&mut self) -> Vec<(Board, u64)> {
        let mut slots = std::mem::take(self).slots;
        slots.retain(|&(_, count)| count > 0);
        slots
    }

    fn slot(&self, board: Board) -> usize {
        let mut slot = (hash(board) >> (32 - self.slots.len().ilog2())) as usize;
        loop {
            slot &= self.slots.len() - 1;
            if self.slots[slot].1 == 0 || self.slots[slot].0 == board {
                return slot;
            }
            slot += 1;
        }
    }
}
