//! The first shortest solution.

use super::{Job, Solver};
use crate::{Board, Move};

/// [`Solver::solve`] as a [`Job`].
pub struct SolveJob {
    board: Board,
    goal: Board,
    limit: Option<u32>,
}

impl SolveJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board, limit: Option<u32>) -> Self {
        Self { board, goal, limit }
    }
}

impl Job for SolveJob {
    type Output = Option<Vec<Move>>;

    fn advance(&mut self, solver: &mut Solver, _: &mut u64) -> Option<Self::Output> {
        let mut position = self.board;
        Some(solver.distance(position, self.goal, self.limit).and_then(|distance| {
            let step = |left| {
                let next = position
                    .neighbors()
                    .find(|m| solver.distance(m.board, self.goal, Some(left)).is_some())?;
                position = next.board;
                Some(next)
            };
            (0..distance).rev().map(step).collect()
        }))
    }
}
