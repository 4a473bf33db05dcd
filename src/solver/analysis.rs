//! The value of every move, and the number of shortest solutions.

use super::bits::{after, ones};
use super::board_counts::BoardCounts;
use super::goal_search::GoalSearch;
use super::{JOB_FINISHED_MESSAGE, Job, Solver, spend};
use crate::{Board, Move};

/// The distance of a board, its number of shortest solutions, and the distance after each legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// The fewest moves to the goal.
    pub distance: u32,
    /// How many solutions are that short.
    pub solutions: u64,
    /// Every legal move, in [`Board::neighbors`] order.
    pub moves: Vec<ValuedMove>,
}

/// A legal move and the distance that remains after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ValuedMove {
    /// The move.
    pub jump: Move,
    /// The fewest moves to the goal after it.
    pub distance: u32,
}

/// [`Solver::analyze`] as a [`Job`].
// It follows all shortest solutions together, a move at a time, and counts the paths to each board on them.
#[derive(Debug)]
pub struct AnalyzeJob {
    search: GoalSearch,
    board: Board,
    distance: Option<u32>,
    /// The squares from which a shortest solution begins.
    best: u32,
    /// The boards on shortest solutions after `played` moves that are not expanded yet, each with its path count.
    layer: Vec<(Board, u64)>,
    played: u32,
    next: BoardCounts,
    is_finished: bool,
}

impl AnalyzeJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board) -> Self {
        let (search, layer, next) = (GoalSearch::new(goal), vec![(board, 1)], BoardCounts::default());
        Self { search, board, distance: None, best: 0, layer, played: 0, next, is_finished: false }
    }
}

impl Job for AnalyzeJob {
    type Output = Analysis;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Analysis> {
        assert!(!self.is_finished, "{JOB_FINISHED_MESSAGE}");
        if self.distance.is_none() {
            self.distance = self.search.distance(self.board, u32::MAX, &mut solver.cache, budget)?;
        }
        let distance = self.distance?;
        while self.played < distance {
            let Some(&(board, paths)) = self.layer.last() else {
                self.layer = self.next.take();
                self.played += 1;
                spend(budget, self.layer.len() as u64);
                continue;
            };
            let best =
                self.search.best_moves(board, distance - self.played, true, &mut solver.cache, budget)?;
            for from in ones(best) {
                self.next.add(after(board.black(), from, board.empty().index()), paths);
            }
            if self.played == 0 {
                self.best = best;
            }
            self.layer.pop();
        }
        self.is_finished = true;
        // A move that does not reduce the distance adds 1 to it.
        let value = |jump: Move| ValuedMove {
            jump,
            distance: distance + 1 - 2 * (self.best >> jump.from.index() & 1),
        };
        Some(Analysis {
            distance,
            solutions: self.layer[0].1,
            moves: self.board.neighbors().map(value).collect(),
        })
    }
}
