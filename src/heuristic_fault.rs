//! The errors of a heuristic.

use crate::{Board, Problem, PuzzleError};

/// Why a heuristic cannot be parsed or evaluated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum HeuristicFault {
    /// A JavaScript value is neither a string nor a function.
    #[error("The heuristic must be a formula, such as \"max(jumps, gap)\", or a function.")]
    NotFormula,
    /// The formula is blank.
    #[error("The heuristic is empty; write a formula, such as max(jumps, gap).")]
    Empty,
    /// It has more than `longest` characters.
    #[error("The heuristic is longer than {longest} characters; shorten it.")]
    TooLong { longest: usize },
    /// A `symbol` has no meaning in a formula.
    #[error("The heuristic cannot contain {}; use numbers, terms, + - * / and round brackets.", printable(.symbol))]
    Symbol { symbol: char },
    /// A `word` is none of the `known` terms and functions.
    #[error("The heuristic has the unknown word \"{word}\"; choose from {}.", .known.join(", "))]
    UnknownWord { word: String, known: Vec<&'static str> },
    /// A number, a term or a bracket should come here.
    #[error("The heuristic lacks a value here; add a number or a term, such as misplaced.")]
    MissingValue,
    /// Two values have no operator between them.
    #[error("The heuristic lacks an operator here; add one of + - * /.")]
    MissingOperator,
    /// No bracket follows a `function`.
    #[error("The heuristic lacks a bracket here; write {function}(...).")]
    MissingBracket { function: &'static str },
    /// A bracket is opened and never closed.
    #[error("The heuristic never closes this bracket; add a \")\".")]
    UnclosedBracket,
    /// A bracket is closed that was never opened.
    #[error("The heuristic never opened this bracket; remove it, or add a \"(\".")]
    StrayBracket,
    /// A comma is outside a function's brackets.
    #[error(
        "The heuristic has a comma outside min(...) or max(...); write decimals with a point, as in 1.5."
    )]
    StrayComma,
    /// A `function` of one value is given several.
    #[error("The heuristic gives {function} a second value; it takes one. Write decimals with a point.")]
    TooManyArguments { function: &'static str },
    /// Its value on `board` is not a finite number.
    #[error(
        "The heuristic is not a finite number on {board}; look for a division by zero, or a function that returns no number."
    )]
    NotFinite { board: Board },
}

/// Printing the code point keeps control characters off a terminal, and distinguishes lookalikes.
fn printable(symbol: &char) -> String {
    if symbol.is_ascii_graphic() { format!("\"{symbol}\"") } else { format!("U+{:04X}", u32::from(*symbol)) }
}

impl From<HeuristicFault> for PuzzleError {
    fn from(fault: HeuristicFault) -> Self {
        Problem::Heuristic { fault }.into()
    }
}

/// The heuristic is not a finite number on this board. Unlike `PuzzleError`, it is cheap to return from inner loops.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NotFinite(pub Board);

impl From<NotFinite> for PuzzleError {
    fn from(NotFinite(board): NotFinite) -> Self {
        HeuristicFault::NotFinite { board }.into()
    }
}
