//! The first shortest solution.

use super::tiers::Oracle;
use super::{Job, Solver};
use crate::{Board, Move};

/// [`Solver::solve`] as a [`Job`].
pub struct SolveJob {
    oracle: Oracle,
    limit: u32,
    /// The moves chosen so far, and the board after them.
    moves: Vec<Move>,
    position: Board,
    /// The moves still to choose, once that is known.
    left: Option<u32>,
    /// How many of the position's moves have proved to lead away.
    refuted: usize,
}

impl SolveJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board, limit: Option<u32>) -> Self {
        let (oracle, limit) = (Oracle::new(goal), limit.unwrap_or(u32::MAX));
        Self { oracle, limit, moves: Vec::new(), position: board, left: None, refuted: 0 }
    }
}

impl Job for SolveJob {
    type Output = Option<Vec<Move>>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Self::Output> {
        if self.left.is_none() {
            self.left = self.oracle.distance(self.position, self.limit, &mut solver.tiers, budget)?;
        }
        let Some(left) = &mut self.left else { return Some(None) };
        // Some move always leads nearer, so only the goal ends the loop.
        while let Some(next) = self.position.neighbors().nth(self.refuted).filter(|_| *left > 0) {
            if self.oracle.is_at(next.board, *left - 1, &mut solver.tiers, budget)? {
                self.moves.push(next);
                (self.position, self.refuted) = (next.board, 0);
                *left -= 1;
            } else {
                self.refuted += 1;
            }
        }
        Some(Some(std::mem::take(&mut self.moves)))
    }
}
