//! Which search to run.

use super::DEEPEST;
use crate::Board;

/// A way to search. All of them try moves in [`Board::neighbors`] order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search.
    Bfs,
    /// Breadth-first search from both ends.
    Bidirectional,
    /// Iterative deepening.
    Iddfs,
    /// A*.
    AStar,
    /// IDA*.
    Ida,
}

/// An estimate of the moves left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// The knights that are off their colour's goal squares.
    Misplaced,
    /// One less than [`Differing`](Self::Differing), and 0 at the goal.
    DifferingMinusOne,
    /// The squares unlike the goal, the empty one too. It can overestimate, and so give a wrong verdict.
    Differing,
    /// The solver's own [`Estimate`](crate::Estimate). The counters that it gives may change between releases.
    Patterns,
}

/// How the bound of a depth-first search is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deepening {
    /// Raised by one after each failure.
    Linear,
    /// Found by binary search between 0 and the limit, which defaults to 15.
    Binary,
}

/// An algorithm and its options. It ignores those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The board to reach. Default: [`Board::GOAL`].
    pub goal: Board,
    /// The most moves to look for, inclusive. Default: no limit.
    pub limit: Option<u32>,
    /// For A* and IDA*. Default: [`Heuristic::Misplaced`].
    pub heuristic: Heuristic,
    /// Whether breadth-first search remembers the boards that it has seen. Default: it does.
    pub dedupe: bool,
    /// Whether IDA* tries the children with the lowest estimate first. Default: it does not.
    pub ordered: bool,
    /// For iterative deepening and IDA*. Default: [`Deepening::Linear`].
    pub deepening: Deepening,
    /// The bytes that the search may take before it ends as out of memory. Default: 256 MiB.
    pub memory: usize,
}

impl Settings {
    /// `algorithm` with every default.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            goal: Board::GOAL,
            limit: None,
            heuristic: Heuristic::Misplaced,
            dedupe: true,
            ordered: false,
            deepening: Deepening::Linear,
            memory: 256 << 20,
        }
    }

    pub(super) fn is_depth_first(&self) -> bool {
        matches!(self.algorithm, Algorithm::Iddfs | Algorithm::Ida)
    }

    /// The limit that applies.
    pub(super) fn deepest(&self) -> u32 {
        let halves = self.is_depth_first() && self.deepening == Deepening::Binary;
        self.limit.unwrap_or(if halves { 15 } else { DEEPEST }).min(DEEPEST)
    }
}
