//! The solver's lower bound on a distance.

use crate::Board;

/// The solver's estimate of the moves left to one goal. It never exceeds the true distance.
pub struct Estimate {
    goal: Board,
}

impl Estimate {
    /// Builds the tables for `goal`.
    pub fn new(goal: Board) -> Self {
        Self { goal }
    }

    /// A number of moves that `board` needs at least.
    pub fn of(&self, board: Board) -> u32 {
        (board.black() & !self.goal.black()).count_ones()
    }
}
