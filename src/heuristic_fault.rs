//! The errors of a heuristic.

use std::fmt;

use crate::{Board, Problem, PuzzleError};

/// Why a heuristic cannot be parsed or evaluated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum HeuristicFault {
    /// A JavaScript value is neither a string nor a function.
    NotFormula,
    /// The formula is blank.
    Empty,
    /// It has more than `longest` characters.
    TooLong { longest: usize },
    /// A `symbol` has no meaning in a formula.
    Symbol { symbol: char },
    /// A `word` is none of the `known` terms and functions.
    UnknownWord { word: String, known: Vec<&'static str> },
    /// A number, a term or a bracket should come here.
    MissingValue,
    /// Two values have no operator between them.
    MissingOperator,
    /// No bracket follows a `function`.
    MissingBracket { function: &'static str },
    /// A bracket is opened and never closed.
    UnclosedBracket,
    /// A bracket is closed that was never opened.
    StrayBracket,
    /// A comma is outside a function's brackets.
    StrayComma,
    /// A `function` of one value is given several.
    TooManyArguments { function: &'static str },
    /// Its value on `board` is not a finite number.
    NotFinite { board: Board },
}

impl fmt::Display for HeuristicFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("The heuristic ")?;
        match self {
            Self::NotFormula => write!(f, "must be a formula, such as \"max(jumps, gap)\", or a function."),
            Self::Empty => write!(f, "is empty; write a formula, such as max(jumps, gap)."),
            Self::TooLong { longest } => write!(f, "is longer than {longest} characters; shorten it."),
            Self::Symbol { symbol } => {
                // Printing the code point keeps control characters off a terminal, and distinguishes lookalikes.
                if symbol.is_ascii_graphic() {
                    write!(f, "cannot contain \"{symbol}\"")?;
                } else {
                    write!(f, "cannot contain U+{:04X}", u32::from(*symbol))?;
                }
                write!(f, "; use numbers, terms, + - * / and round brackets.")
            }
            Self::UnknownWord { word, known } => {
                write!(f, "has the unknown word \"{word}\"; choose from {}.", known.join(", "))
            }
            Self::MissingValue => write!(f, "lacks a value here; add a number or a term, such as misplaced."),
            Self::MissingOperator => write!(f, "lacks an operator here; add one of + - * /."),
            Self::MissingBracket { function } => {
                write!(f, "lacks a bracket here; write {function}(...).")
            }
            Self::UnclosedBracket => write!(f, "never closes this bracket; add a \")\"."),
            Self::StrayBracket => write!(f, "never opened this bracket; remove it, or add a \"(\"."),
            Self::StrayComma => {
                write!(f, "has a comma outside min(...) or max(...); write decimals with a point, as in 1.5.")
            }
            Self::TooManyArguments { function } => {
                write!(f, "gives {function} a second value; it takes one. Write decimals with a point.")
            }
            Self::NotFinite { board } => write!(
                f,
                "is not a finite number on {board}; look for a division by zero, or a function that returns no number."
            ),
        }
    }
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
