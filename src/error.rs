//! Errors in user input, and their English messages.

use std::fmt;

/// An input error: its cause and, if it has one, its position in the input text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleError {
    /// The cause.
    pub problem: Problem,
    /// Its position in the input.
    pub place: Option<Place>,
    /// For a call that parses both a board and a goal, whether the error is in the goal.
    pub(crate) is_in_goal: bool,
}

/// A position in the original input text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1, in UTF-16 units.
    pub column: usize,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The next position, given that `symbol` is the character at this one.
    pub(crate) fn after(self, symbol: char) -> Self {
        match symbol {
            '\n' => Self { line: self.line + 1, column: 1 },
            _ => Self { column: self.column + symbol.len_utf16(), ..self },
        }
    }
}

/// The cause of an error, with the data that a translated message needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", tsify(missing_as_null))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Problem {
    /// The text contains no board.
    Empty,
    /// A JavaScript value is neither a string nor an array of rows.
    NotText,
    /// A board has `cells` cells.
    CellCount { cells: usize },
    /// A row has `cells` cells.
    RowLength { cells: usize },
    /// A board has `rows` rows.
    RowCount { rows: usize },
    /// One of the boards on lines `first` to `last` has `rows` rows, and any of them could be the one.
    RowCountWithin { rows: usize, first: usize, last: usize },
    /// The rows on lines `first` and `last` of a board have four knights each, and either could be the bad one.
    #[cfg(feature = "unwrap")]
    TwoShortRows { first: usize, last: usize },
    /// Some cells of a row touch, and others do not.
    UnevenRow,
    /// A line contains a number that is neither the count nor a row.
    StrayNumber,
    /// A second count is followed by boards of its own.
    SecondCount,
    /// The text contains `boards` boards, but one was expected.
    SeveralBoards { boards: usize },
    /// A cell is missing, and the spacing does not show which.
    LostEmpty,
    /// The knights are written `1` and `2`.
    UnknownColors,
    /// A line contains the end of one board and the start of another.
    SideBySide,
    /// The count line says `stated`, and `found` boards follow.
    CaseCount { stated: usize, found: usize },
    /// A `symbol` inside a board is not a valid cell.
    Character { symbol: char },
    /// The counts found are not 12, 12 and 1.
    Pieces { black: u32, white: u32, empty: u32 },
    /// The text is longer than 16 MiB.
    TooLarge,
    /// Move `number` of a list, written `text`, cannot be played.
    IllegalMove { number: usize, text: String },
    /// Move `number` of a list, written `text`, names no square.
    UnreadableMove { number: usize, text: String },
    /// Move `number` of a list, written `text`, does not end on the `empty` square.
    WrongTarget { number: usize, text: String, empty: crate::Square },
    /// A heuristic cannot be parsed or evaluated.
    #[cfg(feature = "lab")]
    Heuristic { fault: crate::heuristic_fault::HeuristicFault },
    /// The options are not an object.
    NotOptions,
    /// There is no option `name`, only the `known` ones.
    UnknownOption { name: String, known: Vec<&'static str> },
    /// Option `name` is not a whole number from `min` to `max`, or from `min` up.
    OptionRange { name: &'static str, min: u32, max: Option<u32> },
    /// More different boards were requested than the `boards` that there are at `distance`.
    #[cfg(feature = "generate")]
    TooFewBoards { distance: u32, boards: usize },
    /// The seed is neither a string nor a finite number.
    BadSeed,
    /// Option `name` is none of its `choices`.
    OptionChoice { name: &'static str, choices: Vec<&'static str> },
}

impl Problem {
    /// The stable name of this class of error, such as `"shape"`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::NotText
            | Self::CellCount { .. }
            | Self::RowLength { .. }
            | Self::RowCount { .. }
            | Self::RowCountWithin { .. }
            | Self::UnevenRow
            | Self::SecondCount
            | Self::StrayNumber
            | Self::SeveralBoards { .. } => "shape",
            #[cfg(feature = "unwrap")]
            Self::TwoShortRows { .. } => "shape",
            Self::LostEmpty | Self::UnknownColors | Self::SideBySide => "ambiguous",
            Self::CaseCount { .. } => "case-count",
            Self::Character { .. } => "character",
            Self::Pieces { .. } => "pieces",
            Self::TooLarge => "too-large",
            Self::IllegalMove { .. } | Self::UnreadableMove { .. } | Self::WrongTarget { .. } => "move",
            #[cfg(feature = "lab")]
            Self::Heuristic { .. } => "option",
            #[cfg(feature = "generate")]
            Self::TooFewBoards { .. } => "option",
            Self::NotOptions
            | Self::BadSeed
            | Self::UnknownOption { .. }
            | Self::OptionRange { .. }
            | Self::OptionChoice { .. } => "option",
        }
    }
}

/// A board of another size can cause several different errors, so each of their messages ends with this.
const ONLY_SIZE: &str = "Only 5×5 boards are supported.";

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => {
                write!(f, "There is no board here; write five rows of five, such as 01*11. {ONLY_SIZE}")
            }
            Self::NotText => write!(
                f,
                "This is not text; give a string or, for one board, an array of five rows or of 25 cells."
            ),
            Self::CellCount { cells } => {
                write!(f, "This board has {cells} cells; it needs five rows of five. {ONLY_SIZE}")
            }
            Self::RowLength { cells } => {
                write!(f, "This row has {cells} cell{}; it needs five. {ONLY_SIZE}", plural(*cells))
            }
            Self::RowCount { rows } => {
                write!(f, "This board has {rows} row{}; it needs five. {ONLY_SIZE}", plural(*rows))
            }
            Self::RowCountWithin { rows, first, last } => {
                write!(
                    f,
                    "A board in lines {first} to {last} has {rows} row{}; it needs five.",
                    plural(*rows)
                )
            }
            #[cfg(feature = "unwrap")]
            Self::TwoShortRows { first, last } => write!(
                f,
                "Lines {first} and {last} both have four knights, but a board has one empty square; add the missing knight."
            ),
            Self::SecondCount => write!(f, "A second count starts here; give one file at a time."),
            Self::UnevenRow => write!(
                f,
                "This row is unevenly spaced; separate all five cells or none, and write the empty square as *."
            ),
            Self::StrayNumber => write!(
                f,
                "This number is neither the count nor a row of five; remove it, or complete the row."
            ),
            Self::SeveralBoards { boards } => write!(f, "There are {boards} boards here; give just one."),
            Self::LostEmpty => write!(
                f,
                "A cell is missing here, and the spacing does not show which; write the empty square as *."
            ),
            Self::UnknownColors => write!(
                f,
                "Either 1 or 2 could be black here; use 1 for black, 0 for white and * for the empty square."
            ),
            Self::SideBySide => write!(
                f,
                "A board ends in the middle of this line, so the boards may be side by side; put them one below another."
            ),
            Self::CaseCount { stated, found } => write!(
                f,
                "The count is {stated}, but the text has {found} board{}; correct the count or remove it.",
                plural(*found)
            ),
            Self::Character { symbol } => {
                // The code point identifies lookalike characters, and avoids printing control characters.
                match symbol {
                    ' '..='~' => write!(f, "\"{symbol}\"")?,
                    ..'\u{a0}' | '\u{2028}'..='\u{206f}' => write!(f, "U+{:04X}", u32::from(*symbol))?,
                    _ => write!(f, "\"{symbol}\" (U+{:04X})", u32::from(*symbol))?,
                }
                write!(
                    f,
                    " is not a valid cell here; use 1 for black, 0 for white and * for the empty square."
                )
            }
            Self::Pieces { black, white, empty } => write!(
                f,
                "This board has {black} black and {white} white knights and {empty} empty; \
                 it needs 12 of each and one empty square."
            ),
            Self::TooLarge => write!(f, "The text is longer than 16 MiB; split it into smaller files."),
            Self::IllegalMove { number, text } => write!(
                f,
                "Move {number}, \"{text}\", cannot be played; the knight must be one move away from the empty square."
            ),
            Self::UnreadableMove { number, text } => write!(
                f,
                "Move {number}, \"{text}\", cannot be read; write squares from a1 to e5, as in e5-c4."
            ),
            Self::WrongTarget { number, text, empty } => write!(
                f,
                "Move {number}, \"{text}\", cannot be played; it must end on the empty square, {empty}."
            ),
            #[cfg(feature = "lab")]
            Self::Heuristic { fault } => fault.fmt(f),
            #[cfg(feature = "generate")]
            Self::TooFewBoards { distance, boards } => {
                write!(
                    f,
                    "Distance {distance} has only {boards} different board{}; lower the count.",
                    plural(*boards)
                )
            }
            Self::NotOptions => write!(f, "The options must be an object."),
            Self::BadSeed => write!(f, "\"seed\" must be a string or a finite number."),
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

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl From<Problem> for PuzzleError {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None, is_in_goal: false }
    }
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_in_goal {
            f.write_str("The goal cannot be read. ")?;
        }
        if let Some(Place { line, column }) = self.place {
            write!(f, "Line {line}, column {column}: ")?;
        }
        self.problem.fmt(f)
    }
}

impl std::error::Error for PuzzleError {}
