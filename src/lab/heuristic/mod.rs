//! Estimates of the moves left: a name, a formula or a closure, behind one type.

mod evaluator;
mod formula;
mod lexer;
mod parser;
mod terms;

use std::fmt;
use std::rc::Rc;
use std::str::FromStr;

pub(super) use self::evaluator::Evaluator;
use self::formula::Formula;
#[cfg(feature = "wasm")]
pub(crate) use self::{formula::FUNCTIONS, lexer::MAX_LENGTH, terms::TERMS, terms::Term};
use super::Heuristic;
use crate::{Board, PuzzleError};

/// Any heuristic: a [named one](Heuristic), a formula or a closure.
///
/// ```
/// use knights_puzzle::Board;
/// use knights_puzzle::lab::Estimator;
///
/// let board: Board = "10110/01*11/10111/01001/00000".parse()?;
/// let formula: Estimator = "max(1.5 * misplaced, gap)".parse()?;
/// assert_eq!(formula.estimate(board, Board::GOAL)?, 8.0);
///
/// let closure = Estimator::from_fn(|board, goal| f64::from(board != goal));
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
pub struct Estimator(Source);

#[derive(Clone)]
enum Source {
    Formula(Rc<Formula>),
    Closure(Rc<dyn Fn(Board, Board) -> f64>),
}

impl Estimator {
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

    fn from_formula(text: &str) -> Result<Self, PuzzleError> {
        parser::parse(text).map(|formula| Self(Source::Formula(Rc::new(formula))))
    }
}

impl From<Heuristic> for Estimator {
    fn from(heuristic: Heuristic) -> Self {
        let formula = match heuristic {
            Heuristic::Misplaced => "misplaced",
            Heuristic::DifferingMinusOne => "differing - 1",
            Heuristic::Differing => "differing",
            Heuristic::Patterns => "patterns",
        };
        Self::from_formula(formula).expect("each name stands for a formula")
    }
}

impl FromStr for Estimator {
    type Err = PuzzleError;

    /// Parses a name or a formula. An error includes its line and column.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Heuristic::named(text).map_or_else(|| Self::from_formula(text), |named| Ok(named.into()))
    }
}

impl fmt::Debug for Estimator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Formula(formula) => f.debug_tuple("Estimator").field(formula).finish(),
            Source::Closure(_) => f.debug_tuple("Estimator").finish_non_exhaustive(),
        }
    }
}
