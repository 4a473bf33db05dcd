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

/// The cause of an error, with its English message and the data that a translated message needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", tsify(missing_as_null))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains it")]
pub enum Problem {
    #[error("There is no board here; write five rows of five, such as 01*11. {ONLY_SIZE}")]
    Empty,
    #[error("This is not text; give a string or, for one board, an array of five rows or of 25 cells.")]
    NotText,
    #[error("This board has {cells} cells; it needs five rows of five. {ONLY_SIZE}")]
    CellCount { cells: usize },
    #[error("This row has {cells} cell{}; it needs five. {ONLY_SIZE}", plural(*cells))]
    RowLength { cells: usize },
    #[error("This board has {rows} row{}; it needs five. {ONLY_SIZE}", plural(*rows))]
    RowCount { rows: usize },
    #[error("A board in lines {first} to {last} has {rows} row{}; it needs five.", plural(*rows))]
    RowCountWithin { rows: usize, first: usize, last: usize },
    #[error("This row is unevenly spaced; separate all five cells or none, and write the empty square as *.")]
    UnevenRow,
    #[error("This number is neither the count nor a row of five; remove it, or complete the row.")]
    StrayNumber,
    #[error("A second count starts here; give one file at a time.")]
    SecondCount,
    #[error("There are {boards} boards here; give just one.")]
    SeveralBoards { boards: usize },
    /// The board is one of five `choices`, each with another square of `rank` empty. If adding spaces fixes a file,
    /// `row_ends` has the offset of the end of each such row, in UTF-16 units.
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    #[error(
        "This row has four cells, and the spacing does not show which square is empty; write * there. \
         If the text has only lost its trailing spaces, give --trimmed or trimmed: true."
    )]
    ShortRow { rank: u8, choices: Vec<crate::Board>, row_ends: Vec<usize> },
    #[error("These columns do not run from a to e, so the board may be mirrored; put file a on the left.")]
    ColumnOrder,
    #[error("The zeros on either side of this array could be its padding; give just the 5×5 board.")]
    UnclearPadding,
    #[error("A cell is missing here, and the spacing does not show which; write the empty square as *.")]
    LostEmpty,
    #[error("Either 1 or 2 could be black here; use 1 for black, 0 for white and * for the empty square.")]
    UnknownColors,
    #[error(
        "A board ends in the middle of this line, so the boards may be side by side; put them one below another."
    )]
    SideBySide,
    #[error("The count is {stated}, but the text has {found} board{}; correct the count or remove it.", plural(*found))]
    CaseCount { stated: usize, found: usize },
    #[error(fmt = write_character)]
    Character { symbol: char },
    #[error(
        "This board has {black} black and {white} white knights and {empty} empty; \
         it needs 12 of each and one empty square."
    )]
    Pieces { black: u32, white: u32, empty: u32 },
    #[error("The text is longer than 16 MiB; split it into smaller files.")]
    TooLarge,
    #[error(
        "Move {number}, \"{text}\", cannot be played; the knight must be one move away from the empty square."
    )]
    IllegalMove { number: usize, text: String },
    #[error("Move {number}, \"{text}\", cannot be read; write squares from a1 to e5, as in e5-c4.")]
    UnreadableMove { number: usize, text: String },
    #[error("Move {number}, \"{text}\", cannot be played; it must end on the empty square, {empty}.")]
    WrongTarget { number: usize, text: String, empty: crate::Square },
    #[cfg(feature = "lab")]
    #[error("{fault}")]
    Heuristic { fault: crate::heuristic_fault::HeuristicFault },
    #[error("The options must be a plain object.")]
    NotOptions,
    #[error("There is no option \"{name}\"; choose from {}.", known.join(", "))]
    UnknownOption { name: String, known: Vec<&'static str> },
    #[error(fmt = write_range)]
    OptionRange { name: &'static str, min: u32, max: Option<u32> },
    #[cfg(feature = "generate")]
    #[error("Distance {distance} has only {boards} different board{}; lower the count.", plural(*boards))]
    TooFewBoards { distance: u32, boards: usize },
    #[cfg(feature = "generate")]
    #[error("\"seed\" must be a string or a finite number.")]
    BadSeed,
    #[error("\"{name}\" must be one of {}.", choices.join(", "))]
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
            Self::ShortRow { .. }
            | Self::ColumnOrder
            | Self::UnclearPadding
            | Self::LostEmpty
            | Self::UnknownColors
            | Self::SideBySide => "ambiguous",
            Self::CaseCount { .. } => "case-count",
            Self::Character { .. } => "character",
            Self::Pieces { .. } => "pieces",
            Self::TooLarge => "too-large",
            Self::IllegalMove { .. } | Self::UnreadableMove { .. } | Self::WrongTarget { .. } => "move",
            _ => "option",
        }
    }
}

/// A board of another size can cause several different errors, so each of their messages ends with this.
const ONLY_SIZE: &str = "Only 5×5 boards are supported.";

fn write_character(symbol: &char, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    // The code point identifies lookalike characters, and avoids printing control characters.
    match *symbol {
        '\0' => return f.write_str("This text has a NUL character; save it as UTF-8."),
        ' '..='~' => write!(f, "\"{symbol}\"")?,
        ..'\u{a0}' | '\u{2028}'..='\u{206f}' => write!(f, "U+{:04X}", u32::from(*symbol))?,
        _ => write!(f, "\"{symbol}\" (U+{:04X})", u32::from(*symbol))?,
    }
    f.write_str(" is not a valid cell here; use 1 for black, 0 for white and * for the empty square.")
}

fn write_range(name: &str, min: &u32, max: &Option<u32>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match max {
        Some(max) => write!(f, "\"{name}\" must be a whole number from {min} to {max}."),
        None => write!(f, "\"{name}\" must be a whole number, {min} or more."),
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
