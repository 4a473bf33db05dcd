//! The four estimates of the moves left. Each is 0 at the goal and nowhere else.

use std::cell::RefCell;
use std::rc::Rc;

use super::event::Node;
use super::{Heuristic, Settings};
use crate::{Board, Estimate, Move, Square};

thread_local! {
    /// The tables for the latest goal, which take far longer to build than most searches take to run.
    static TABLES: RefCell<Option<(Board, Rc<Estimate>)>> = const { RefCell::new(None) };
}

fn tables_for(goal: Board) -> Rc<Estimate> {
    TABLES.with_borrow_mut(|kept| {
        kept.take_if(|(kept_goal, _)| *kept_goal != goal);
        Rc::clone(&kept.get_or_insert_with(|| (goal, Rc::new(Estimate::new(goal)))).1)
    })
}

/// The squares whose knight is not on one of its colour's goal squares.
pub(super) fn misplaced(board: Board, goal: Board) -> impl Iterator<Item = Square> {
    Square::all()
        .filter(move |&square| square != board.empty() && board.knight_at(square) != goal.knight_at(square))
}

/// Makes nodes that carry an estimate.
pub(super) struct Estimator {
    goal: Board,
    heuristic: Heuristic,
    tables: Option<Rc<Estimate>>,
}

impl Estimator {
    pub fn new(&Settings { goal, heuristic, .. }: &Settings) -> Self {
        Self { goal, heuristic, tables: (heuristic == Heuristic::Patterns).then(|| tables_for(goal)) }
    }

    /// The only place where the whole board is counted.
    pub fn root(&self, board: Board) -> Node {
        let misplaced = misplaced(board, self.goal).count() as u32;
        Node { estimate: Some(self.estimate(board, misplaced)), ..Node::new(board, 0) }
    }

    /// A move changes two squares, so the parent's count is corrected in constant time.
    #[inline]
    pub fn child(&self, parent: Node, jump: Move) -> Node {
        let is_off = |square| u32::from(self.goal.knight_at(square) != Some(jump.knight));
        let counted = parent.total() - parent.depth;
        let before = match self.heuristic {
            Heuristic::Misplaced | Heuristic::Patterns => counted,
            Heuristic::Differing => counted - self.empty_is_off(parent.board),
            Heuristic::DifferingMinusOne => counted + 1 - self.empty_is_off(parent.board),
        };
        let misplaced = before + is_off(jump.to) - is_off(jump.from);
        Node { estimate: Some(self.estimate(jump.board, misplaced)), ..parent.child(jump) }
    }

    /// The squares that differ from the goal are those of the misplaced knights, and perhaps the empty one.
    #[inline]
    fn estimate(&self, board: Board, misplaced: u32) -> u32 {
        let differing = misplaced + self.empty_is_off(board);
        match (&self.tables, self.heuristic) {
            (Some(tables), _) => tables.of(board),
            (None, Heuristic::Differing) => differing,
            (None, Heuristic::DifferingMinusOne) => differing.saturating_sub(1),
            (None, _) => misplaced,
        }
    }

    fn empty_is_off(&self, board: Board) -> u32 {
        u32::from(board.empty() != self.goal.empty())
    }
}
