//! What can be wrong with a user's input.

use std::fmt;

/// Bad input: its cause and, where one applies, its place in the user's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleError {
    /// The cause.
    pub problem: Problem,
    /// Where it is.
    pub place: Option<Place>,
}

/// A place in the user's own text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in UTF-16 units.
    pub column: usize,
}

/// The cause of an error, with all that a translation needs to write its own sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "kebab-case"), tsify(missing_as_null))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Problem {
    /// The text holds no board.
    Empty,
    /// A JavaScript value is neither a string nor an array of rows.
    NotText,
    /// A board has `cells` cells.
    CellCount { cells: usize },
    /// A `symbol` inside a board means nothing.
    Character { symbol: char },
    /// The counts found are not 12, 12 and 1.
    Pieces { black: u32, white: u32, empty: u32 },
    /// The text is longer than 16 MiB.
    TooLarge,
    /// Move `number` of a list, written `text`, cannot be played.
    IllegalMove { number: usize, text: String },
    /// The options are not an object.
    NotOptions,
    /// There is no option `name`, only the `known` ones.
    UnknownOption { name: String, known: Vec<&'static str> },
    /// Option `name` is not a whole number from `min` to `max`, or from `min` up.
    OptionRange { name: &'static str, min: u32, max: Option<u32> },
    /// Option `name` is none of its `choices`.
    OptionChoice { name: &'static str, choices: Vec<&'static str> },
}

impl Problem {
    /// The stable name of this class of error, such as `"shape"`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::NotText | Self::CellCount { .. } => "shape",
            Self::Character { .. } => "character",
            Self::Pieces { .. } => "pieces",
            Self::TooLarge => "too-large",
            Self::IllegalMove { .. } => "move",
            Self::NotOptions
            | Self::UnknownOption { .. }
            | Self::OptionRange { .. }
            | Self::OptionChoice { .. } => "option",
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => write!(f, "There is no board here; write five rows of five, such as 01*11."),
            Self::NotText => write!(f, "A board must be a string, or an array of five rows."),
            Self::CellCount { cells } => {
                write!(f, "This board has {cells} cells; it needs five rows of five.")
            }
            Self::Character { symbol } => {
                write!(f, "\"{symbol}\" is no cell; use 1 for black, 0 for white and * for the empty square.")
            }
            Self::Pieces { black, white, empty } => write!(
                f,
                "This board has {black} black and {white} white knights and {empty} empty; \
                 it needs 12 of each and one empty square."
            ),
            Self::TooLarge => write!(f, "The text is longer than 16 MiB; split it into smaller files."),
            Self::IllegalMove { number, text } => write!(
                f,
                "Move {number}, \"{text}\", cannot be played; it must name a square a knight's jump from the empty one."
            ),
            Self::NotOptions => write!(f, "The options must be an object."),
            Self::UnknownOption { name, known } => {
                write!(f, "There is no option \"{name}\"; choose from {}.", known.join(", "))
            }
            Self::OptionRange { name, min, max: Some(max) } => {
                write!(f, "\"{name}\" must be a whole number from {min} to {max}.")
            }
            Self::OptionRange { name, min, max: None } => {
                write!(f, "\"{name}\" must be a whole number, {min} or more.")
            }
            Self::OptionChoice { name, choices } => {
                write!(f, "\"{name}\" must be one of {}.", choices.join(", "))
            }
        }
    }
}

impl From<Problem> for PuzzleError {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "Line {line}, column {column}: ")?;
        }
        self.problem.fmt(f)
    }
}

impl std::error::Error for PuzzleError {}
