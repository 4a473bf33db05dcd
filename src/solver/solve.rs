//! The first shortest solution.

use super::goal_search::GoalSearch;
use super::{JOB_FINISHED_MESSAGE, Job, Solver};
use crate::{Board, Move, Square};

/// [`Solver::solve`] as a [`Job`].
#[derive(Debug)]
pub struct SolveJob {
    pub(super) search: GoalSearch,
    limit: u32,
    /// The moves chosen so far, and the board after them.
    moves: Vec<Move>,
    position: Board,
    /// The number of moves still to choose, once the distance is known.
    left: Option<u32>,
    is_finished: bool,
}

impl SolveJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board, limit: Option<u32>) -> Self {
        let (search, limit) = (GoalSearch::new(goal), limit.unwrap_or(u32::MAX));
        Self { search, limit, moves: Vec::new(), position: board, left: None, is_finished: false }
    }
}

impl Job for SolveJob {
    type Output = Option<Vec<Move>>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Self::Output> {
        assert!(!self.is_finished, "{JOB_FINISHED_MESSAGE}");
        if self.left.is_none() {
            self.left = self.search.distance(self.position, self.limit, &mut solver.cache, budget)?;
        }
        while let Some(left @ 1..) = &mut self.left {
            let best = self.search.best_moves(self.position, *left, false, &mut solver.cache, budget)?;
            let from = Square::at(best.trailing_zeros());
            let next = self.position.play(from).expect("some move reduces the distance");
            self.moves.push(next);
            self.position = next.board;
            *left -= 1;
        }
        self.is_finished = true;
        Some(self.left.map(|_| std::mem::take(&mut self.moves)))
    }
}
