//! The value of every move, and the number of shortest solutions.

use super::tally::Tally;
use super::tiers::Oracle;
use super::{Job, Solver, spend};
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
// It follows all shortest solutions at once, a move at a time, and counts the ways to each board on them.
pub struct AnalyzeJob {
    oracle: Oracle,
    board: Board,
    distance: Option<u32>,
    moves: Vec<ValuedMove>,
    /// The boards on shortest solutions after `played` moves that are still to be followed, and their ways.
    layer: Vec<(Board, u64)>,
    played: u32,
    /// How many moves of the layer's last board have been judged.
    judged: usize,
    next: Tally,
}

impl AnalyzeJob {
    /// A job that has done no work yet.
    pub fn new(board: Board, goal: Board) -> Self {
        let (oracle, layer, next) = (Oracle::new(goal), vec![(board, 1)], Tally::default());
        Self { oracle, board, distance: None, moves: Vec::new(), layer, played: 0, judged: 0, next }
    }
}

impl Job for AnalyzeJob {
    type Output = Analysis;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Analysis> {
        if self.distance.is_none() {
            self.distance = self.oracle.distance(self.board, u32::MAX, &mut solver.tiers, budget)?;
        }
        let distance = self.distance?;
        while self.played < distance {
            let Some(&(board, ways)) = self.layer.last() else {
                self.layer = self.next.take();
                self.played += 1;
                spend(budget, self.layer.len() as u64);
                continue;
            };
            let left = distance - self.played - 1;
            for jump in board.neighbors().skip(self.judged) {
                let is_nearer = self.next.has(jump.board)
                    || self.oracle.is_at(jump.board, left, &mut solver.tiers, budget)?;
                if is_nearer {
                    self.next.add(jump.board, ways);
                }
                if self.played == 0 {
                    self.moves.push(ValuedMove { jump, distance: if is_nearer { left } else { left + 2 } });
                }
                self.judged += 1;
            }
            self.layer.pop();
            self.judged = 0;
        }
        if distance == 0 {
            self.moves.extend(self.board.neighbors().map(|jump| ValuedMove { jump, distance: 1 }));
        }
        Some(Analysis { distance, solutions: self.layer[0].1, moves: std::mem::take(&mut self.moves) })
    }
}
