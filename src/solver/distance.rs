//! The distance between two boards.

use super::goal_search::GoalSearch;
use super::{JOB_FINISHED_MESSAGE, Job, Solver};
use crate::Board;

/// [`Solver::distance`] as a [`Job`].
#[derive(Debug)]
pub struct DistanceJob {
    pub(super) search: GoalSearch,
    board: Board,
    limit: u32,
    is_finished: bool,
}

impl DistanceJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board, limit: Option<u32>) -> Self {
        Self { search: GoalSearch::new(goal), board, limit: limit.unwrap_or(u32::MAX), is_finished: false }
    }
}

impl Job for DistanceJob {
    type Output = Option<u32>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Option<u32>> {
        assert!(!self.is_finished, "{JOB_FINISHED_MESSAGE}");
        let distance = self.search.distance(self.board, self.limit, &mut solver.cache, budget)?;
        self.is_finished = true;
        Some(distance)
    }
}
