//! A heuristic prepared for one goal, to be evaluated on many boards.

use std::cell::Cell;
use std::rc::Rc;

use super::formula::Formula;
use super::terms::{Counter, Counts, Term};
use super::{Heuristic, Source};
use crate::Board;
use crate::heuristic_fault::NotFinite;
use crate::lab::Failure;
use crate::lab::event::Node;

const SLOT_BITS: u32 = 11;

/// A search caps estimates at this value, so that adding the moves so far cannot overflow.
const MAX_ESTIMATE: u32 = 1_000_000_000;

pub(in crate::lab) struct Evaluator {
    estimate: Box<dyn Fn(Board) -> f64>,
    /// Whether an estimate costs more than looking it up in a table too large for the processor's cache.
    pub is_slow: bool,
}

impl Evaluator {
    pub fn new(heuristic: &Heuristic, goal: Board) -> Self {
        match heuristic.0.clone() {
            Source::Formula(formula) => {
                Self { is_slow: formula.uses(Term::Patterns), estimate: cached(formula, goal) }
            }
            Source::Closure(value) => {
                Self { is_slow: true, estimate: Box::new(move |board| round_up(value(board, goal))) }
            }
        }
    }

    /// The estimate for `board`: a whole number, 0 or more.
    #[inline(always)]
    pub fn estimate(&self, board: Board) -> Result<f64, NotFinite> {
        let estimate = (self.estimate)(board);
        if estimate.is_nan() { Err(NotFinite(board)) } else { Ok(estimate) }
    }

    #[inline(always)]
    pub fn with_estimate(&self, node: Node) -> Result<Node, Failure> {
        let estimate = self.estimate(node.board).map_err(Failure::NotFinite)?;
        Ok(Node { estimate: Some((estimate as u32).min(MAX_ESTIMATE)), ..node })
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
fn cached(formula: Rc<Formula>, goal: Board) -> Box<dyn Fn(Board) -> f64> {
    let counter = Counter::new(&formula, goal);
    let slots = [const { Cell::new((Counts(u32::MAX), 0.0)) }; 1 << SLOT_BITS];
    Box::new(move |board| {
        let counts = counter.count(board);
        let slot = &slots[(counts.0.wrapping_mul(0x9e37_79b9) >> (32 - SLOT_BITS)) as usize];
        if slot.get().0 != counts {
            slot.set((counts, round_up(formula.value(counts))));
        }
        slot.get().1
    })
}
