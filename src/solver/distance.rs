//! The distance between two boards.

use super::oracle::Oracle;
use super::{Job, Solver};
use crate::Board;

/// [`Solver::distance`] as a [`Job`].
pub struct DistanceJob {
    oracle: Oracle,
    board: Board,
    limit: u32,
}

impl DistanceJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board, limit: Option<u32>) -> Self {
        Self { oracle: Oracle::new(goal), board, limit: limit.unwrap_or(u32::MAX) }
    }
}

impl Job for DistanceJob {
    type Output = Option<u32>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Option<u32>> {
        self.oracle.distance(self.board, self.limit, &mut solver.tiers, budget)
    }
}
