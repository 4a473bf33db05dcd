//! Estimates of the moves left: a name, a formula or a closure, behind one type.

mod evaluator;
mod formula;
mod parser;
mod terms;

use std::rc::Rc;
use std::str::FromStr;

pub(super) use self::evaluator::Evaluator;
use self::formula::Formula;
#[cfg(feature = "wasm")]
pub(crate) use self::{formula::FUNCTIONS, terms::Term, terms::patterns_for};
use crate::{Board, PuzzleError};

choices! {
    /// The heuristics that have a name. Each is a formula of one term, but for `differing-minus-one`.
    pub(crate) enum HeuristicName {
        Misplaced = "misplaced",
        DifferingMinusOne = "differing-minus-one",
        Differing = "differing",
        Patterns = "patterns",
    }
}

impl HeuristicName {
    /// Ignores case and surrounding spaces, as a formula does.
    pub fn of(text: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim())).map(|named| named.1)
    }
}

/// An estimate of the moves left: a formula, the name `differing-minus-one`, or a closure. The default is `misplaced`.
///
/// ```
/// use knights_puzzle::Board;
/// use knights_puzzle::lab::Heuristic;
///
/// let board: Board = "10110/01*11/10111/01001/00000".parse()?;
/// let formula: Heuristic = "max(1.5 * misplaced, gap)".parse()?;
/// assert_eq!(formula.estimate(board, Board::GOAL)?, 8.0);
///
/// let closure = Heuristic::from_fn(|board, goal| f64::from(board != goal));
/// assert_eq!(closure.estimate(board, Board::GOAL)?, 1.0);
/// # Ok::<(), knights_puzzle::PuzzleError>(())
/// ```
///
/// A formula has numbers, `+ - * /`, brackets, `min`, `max`, `floor`, `ceil`, `abs`, and these terms:
///
/// | Term | Value |
/// | --- | --- |
/// | `black`, `white` | the knights of that colour that are not on a goal square of their colour |
/// | `misplaced` | `black + white` |
/// | `differing` | the squares that differ from the goal, including the empty one |
/// | `jumps` | for each knight, the fewest jumps on an empty board to a goal square of its colour, summed |
/// | `gap` | the fewest jumps from the empty square to the goal's empty square |
/// | `patterns` | the solver's own [`Estimate`](crate::Estimate) |
#[derive(Clone)]
pub struct Heuristic(Source);

#[derive(Clone)]
enum Source {
    Formula(Rc<Formula>),
    Closure(Rc<dyn Fn(Board, Board) -> f64>),
}

impl Heuristic {
    /// A heuristic that calls `value` with a board and the goal.
    pub fn from_fn(value: impl Fn(Board, Board) -> f64 + 'static) -> Self {
        Self(Source::Closure(Rc::new(value)))
    }

    /// The value on one board, rounded up to a whole number, and at least 0.
    ///
    /// # Errors
    /// [`HeuristicFault::NotFinite`](super::HeuristicFault::NotFinite) if the value is infinite or not a number.
    pub fn estimate(&self, board: Board, goal: Board) -> Result<f64, PuzzleError> {
        Ok(Evaluator::new(self, goal).estimate(board)?)
    }

    /// Whether it is a formula with `term` in it.
    #[cfg(feature = "wasm")]
    pub(crate) fn uses(&self, term: Term) -> bool {
        matches!(&self.0, Source::Formula(formula) if formula.uses(term))
    }
}

impl Default for Heuristic {
    fn default() -> Self {
        Self(Source::Formula(Rc::new(Formula::Term(terms::Term::Misplaced))))
    }
}

impl FromStr for Heuristic {
    type Err = PuzzleError;

    /// Parses a name or a formula. An error includes its line and column.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let is_named = HeuristicName::of(text) == Some(HeuristicName::DifferingMinusOne);
        let formula = if is_named { "differing - 1" } else { text };
        Ok(Self(Source::Formula(Rc::new(parser::parse(formula)?))))
    }
}

crate::solver::debug_as_name!(Heuristic);
