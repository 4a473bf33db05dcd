//! Every board with its distance: breadth-first search of the whole space, in three bits a board.

mod numbering;

use std::iter::FusedIterator;

use self::numbering::Numbering;
use crate::Board;
use crate::solver::bits::{after, ones};
use crate::square::JUMPS;

/// The boards and their distances from a goal: nearest first, and within one distance in the ASCII order of their text.
/// It uses 28 MiB, and is evaluated lazily.
///
/// ```
/// use knights_puzzle::Board;
/// use knights_puzzle::lab::Boards;
///
/// let near: Vec<(Board, u32)> = Boards::new(Board::GOAL, Some(2)).collect();
/// assert_eq!((near[0], near.len()), ((Board::GOAL, 0), 1 + 8 + 14));
/// ```
pub struct Boards {
    pub(super) numbering: Numbering,
    limit: u32,
    distance: u32,
    yielded: u32,
    /// A bit for each board that has been yielded, or is in `pending`.
    seen: Vec<u64>,
    /// The neighbours of the boards one move nearer. Those not seen are at `distance`. It is cleared as it is read.
    layer: Vec<u64>,
    next_layer: Vec<u64>,
    /// How many words of the layer have been read.
    read: usize,
    /// The boards of the last word read that have not been yielded yet.
    pending: u64,
}

impl Boards {
    /// How many boards there are. Each can be reached from every other.
    pub const COUNT: u32 = 67_603_900;

    /// The boards within `limit` moves of `goal`, or all.
    pub fn new(goal: Board, limit: Option<u32>) -> Self {
        let numbering = Numbering::new();
        let [seen, mut layer, next_layer] = std::array::from_fn(|_| vec![0; numbering.words()]);
        insert(&mut layer, numbering.number(goal));
        let limit = limit.unwrap_or(u32::MAX);
        Self { numbering, limit, distance: 0, yielded: 0, seen, layer, next_layer, read: 0, pending: 0 }
    }

    /// The fraction of the work that is done, from 0 to 1. With a limit it is approximate, since the number of boards
    /// within the limit is not known in advance.
    pub fn progress(&self) -> f64 {
        // Near the goal, each distance has about twice the boards of the last.
        let layer_share = self.read as f64 / self.layer.len() as f64;
        let within_limit =
            (1.0 + layer_share) * 0.5 / f64::from(1u32 << (self.limit - self.distance).min(31));
        let counted = f64::from(self.yielded) / f64::from(Self::COUNT);
        if self.limit == u32::MAX { counted } else { counted.max(within_limit) }
    }

    /// Finds the next word that contains a new board, and returns whether there is one.
    #[inline(never)]
    fn load_next_word(&mut self) -> bool {
        while self.pending == 0 {
            if let Some(skipped) = self.layer[self.read..].iter().position(|&bits| bits != 0) {
                let index = self.read + skipped;
                self.pending = std::mem::take(&mut self.layer[index]) & !self.seen[index];
                self.seen[index] |= self.pending;
                self.read = index + 1;
            } else if self.distance < self.limit && self.yielded < Self::COUNT {
                std::mem::swap(&mut self.layer, &mut self.next_layer);
                (self.distance, self.read) = (self.distance + 1, 0);
            } else {
                self.read = self.layer.len();
                return false;
            }
        }
        true
    }
}

impl Iterator for Boards {
    type Item = (Board, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<(Board, u32)> {
        if self.pending == 0 && !self.load_next_word() {
            return None;
        }
        let board = self.numbering.board(64 * (self.read - 1) + self.pending.trailing_zeros() as usize);
        self.pending &= self.pending - 1;
        self.yielded += 1;
        // The wasm is optimised for size and would not inline `Board::neighbors`, and there are 260 million moves.
        for from in ones(JUMPS[board.empty().index()]) {
            let neighbor = after(board.black(), from, board.empty().index());
            insert(&mut self.next_layer, self.numbering.number(neighbor));
        }
        Some((board, self.distance))
    }
}

impl FusedIterator for Boards {}

crate::solver::debug_as_name!(Boards);

#[inline(always)]
fn insert(set: &mut [u64], number: usize) {
    set[number / 64] |= 1 << (number % 64);
}
