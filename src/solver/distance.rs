//! The distance between two boards, by breadth-first search from both ends.

use std::collections::HashSet;

use super::{Job, Solver};
use crate::Board;

/// [`Solver::distance`] as a [`Job`].
pub struct DistanceJob {
    seen: [HashSet<Board>; 2],
    fronts: [Vec<Board>; 2],
    moves: u32,
    limit: u32,
}

impl DistanceJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board, limit: Option<u32>) -> Self {
        let (seen, fronts) = ([[board].into(), [goal].into()], [vec![board], vec![goal]]);
        Self { seen, fronts, moves: 0, limit: limit.unwrap_or(u32::MAX) }
    }
}

impl Job for DistanceJob {
    type Output = Option<u32>;

    fn advance(&mut self, _: &mut Solver, budget: &mut u64) -> Option<Option<u32>> {
        while *budget > 0 {
            if self.fronts[0].iter().any(|board| self.seen[1].contains(board)) {
                return Some(Some(self.moves));
            }
            if self.moves == self.limit {
                return Some(None);
            }
            self.moves += 1;
            self.seen.swap(0, 1);
            self.fronts.swap(0, 1);
            *budget = budget.saturating_sub(self.fronts[0].len() as u64);
            let next = self.fronts[0].iter().flat_map(|board| board.neighbors()).map(|next| next.board);
            self.fronts[0] = next.filter(|&board| self.seen[0].insert(board)).collect();
        }
        None
    }
}
