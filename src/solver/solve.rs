//! The first shortest solution.

use super::oracle::Oracle;
use super::{Job, Solver};
use crate::{Board, Move, Square};

/// [`Solver::solve`] as a [`Job`].
pub struct SolveJob {
    oracle: Oracle,
    limit: u32,
    /// The moves chosen so far, and the board after them.
    moves: Vec<Move>,
    position: Board,
    /// The moves still to choose, once that is known.
    left: Option<u32>,
}

impl SolveJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board, limit: Option<u32>) -> Self {
        let (oracle, limit) = (Oracle::new(goal), limit.unwrap_or(u32::MAX));
        Self { oracle, limit, moves: Vec::new(), position: board, left: None }
    }
}

impl Job for SolveJob {
    type Output = Option<Vec<Move>>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Self::Output> {
        if self.left.is_none() {
            self.left = self.oracle.distance(self.position, self.limit, &mut solver.tiers, budget)?;
        }
        let Some(left) = &mut self.left else { return Some(None) };
        while *left > 0 {
            let best = self.oracle.best_moves(self.position, *left, false, &mut solver.tiers, budget)?;
            let next = self.position.play(Square::at(best.trailing_zeros())).expect("some move leads nearer");
            self.moves.push(next);
            self.position = next.board;
            *left -= 1;
        }
        Some(Some(std::mem::take(&mut self.moves)))
    }
}
