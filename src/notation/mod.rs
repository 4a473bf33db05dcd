//! Text to boards.

use std::str::FromStr;

use crate::{Board, Color, Note, Problem, PuzzleError};

/// The longest text that is read.
pub(crate) const MAX_TEXT: usize = 16 << 20;

/// The boards of a text, and what was assumed to read them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Parsed {
    /// The boards, in the text's order.
    pub boards: Vec<Board>,
    /// What was assumed.
    pub notes: Vec<Note>,
}

/// Reads every board of a text.
pub fn parse(text: &str) -> Result<Parsed, PuzzleError> {
    parse_one(text).map(|(board, notes)| Parsed { boards: vec![board], notes })
}

/// Reads a text that holds exactly one board.
pub fn parse_one(text: &str) -> Result<(Board, Vec<Note>), PuzzleError> {
    if text.len() > MAX_TEXT {
        return Err(Problem::TooLarge.into());
    }
    let cells = text.trim().chars().filter(|symbol| !"/\r\n".contains(*symbol)).map(|symbol| match symbol {
        '1' => Ok(Some(Color::Black)),
        '0' => Ok(Some(Color::White)),
        '*' | '_' => Ok(None),
        _ => Err(Problem::Character { symbol }),
    });
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    match cells[..].try_into() {
        Ok(cells) => Ok((Board::from_cells(cells)?, Vec::new())),
        Err(_) if cells.is_empty() => Err(Problem::Empty.into()),
        Err(_) => Err(Problem::CellCount { cells: cells.len() }.into()),
    }
}

impl FromStr for Board {
    type Err = PuzzleError;

    /// [`parse_one`] without its notes.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        parse_one(text).map(|(board, _)| board)
    }
}
