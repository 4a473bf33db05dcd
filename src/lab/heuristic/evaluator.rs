//! A heuristic prepared for one goal, to be evaluated on many boards.

use std::cell::Cell;
use std::rc::Rc;

use super::formula::Formula;
use super::terms::{Counter, Counts, Term};
use super::{Heuristic, Source};
use crate::Board;
use crate::heuristic_fault::NotFinite;
use crate::lab::event::Node;

const SLOT_BITS: u32 = 11;

/// A search caps estimates at this value, so that adding the moves so far cannot overflow.
const MAX_ESTIMATE: u32 = 1_000_000_000;

pub(in crate::lab) enum Evaluator {
    Formula(Box<CachedFormula>),
    Closure { value: Rc<dyn Fn(Board, Board) -> f64>, goal: Board },
}

impl Evaluator {
    pub fn new(heuristic: &Heuristic, goal: Board) -> Self {
        match heuristic.0.clone() {
            Source::Formula(formula) => Self::Formula(Box::new(CachedFormula::new(formula, goal))),
            Source::Closure(value) => Self::Closure { value, goal },
        }
    }

    /// Whether an estimate costs more than looking it up in a table too large for the processor's cache.
    pub fn is_slow(&self) -> bool {
        match self {
            Self::Formula(cached) => cached.formula.uses(Term::Patterns),
            Self::Closure { .. } => true,
        }
    }

    /// The estimate for `board`: a whole number, 0 or more.
    #[inline(always)]
    pub fn estimate(&self, board: Board) -> Result<f64, NotFinite> {
        let estimate = match self {
            Self::Formula(cached) => cached.estimate(board),
            Self::Closure { value, goal } => round_up(value(board, *goal)),
        };
        if estimate.is_nan() { Err(NotFinite(board)) } else { Ok(estimate) }
    }

    #[inline(always)]
    pub fn with_estimate(&self, node: Node) -> Result<Node, NotFinite> {
        Ok(Node { estimate: Some((self.estimate(node.board)? as u32).min(MAX_ESTIMATE)), ..node })
    }
}

/// Rounds a value up to an estimate; NaN if it is not finite. The tolerance is for `0.1 * 3 * 10`, a little over 3.
fn round_up(value: f64) -> f64 {
    const TOLERANCE: f64 = 1e-9;
    match value {
        _ if !value.is_finite() => f64::NAN,
        ..=TOLERANCE => 0.0,
        _ => (value - TOLERANCE).ceil(),
    }
}

/// Caches estimates by `Counts`. Millions of boards share a few thousand, so a long formula is as fast as a short one.
pub(in crate::lab) struct CachedFormula {
    formula: Rc<Formula>,
    counter: Counter,
    slots: [Cell<(Counts, f64)>; 1 << SLOT_BITS],
}

impl CachedFormula {
    fn new(formula: Rc<Formula>, goal: Board) -> Self {
        let slots = [const { Cell::new((Counts(u32::MAX), 0.0)) }; _];
        Self { counter: Counter::new(&formula, goal), formula, slots }
    }

    #[inline(always)]
    fn estimate(&self, board: Board) -> f64 {
        let counts = self.counter.count(board);
        let slot = &self.slots[(counts.0.wrapping_mul(0x9e37_79b9) >> (32 - SLOT_BITS)) as usize];
        if slot.get().0 != counts {
            slot.set((counts, round_up(self.formula.value(counts))));
        }
        slot.get().1
    }
}
