//! The value of every move, and the number of shortest solutions.

use std::collections::HashMap;

use super::{Job, Solver};
use crate::{Board, Move};

/// All that is known about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The fewest moves to the goal.
    pub distance: u32,
    /// How many solutions are that short.
    pub solutions: u64,
    /// Every legal move, in [`Board::neighbors`] order.
    pub moves: Vec<ValuedMove>,
}

/// A legal move and what it leaves to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ValuedMove {
    /// The move.
    pub jump: Move,
    /// The fewest moves to the goal after it.
    pub distance: u32,
}

/// [`Solver::analyze`] as a [`Job`].
pub struct AnalyzeJob {
    board: Board,
    goal: Board,
}

impl AnalyzeJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board) -> Self {
        Self { board, goal }
    }
}

impl Job for AnalyzeJob {
    type Output = Analysis;

    fn advance(&mut self, solver: &mut Solver, _: &mut u64) -> Option<Analysis> {
        let distance = solver.distance(self.board, self.goal, None)?;
        let mut ways = HashMap::from([(self.board, 1)]);
        for left in (0..distance).rev() {
            for (board, count) in std::mem::take(&mut ways) {
                for next in
                    board.neighbors().filter(|m| solver.distance(m.board, self.goal, Some(left)).is_some())
                {
                    *ways.entry(next.board).or_default() += count;
                }
            }
        }
        let value =
            |jump: Move| Some(ValuedMove { jump, distance: solver.distance(jump.board, self.goal, None)? });
        let moves = self.board.neighbors().map(value).collect::<Option<_>>()?;
        Some(Analysis { distance, solutions: ways.values().sum(), moves })
    }
}
