//! Converts five rows to a board, by interpreting their symbols.

use super::rows::Row;
use super::short_row::{Column, empty_column};
use super::span::Span;
use super::symbols::{MINUS_ONE, count, is_empty_square};
use super::text::RawError;
use crate::{Board, Color, Problem};

/// A board, and how its empty square is written.
#[derive(Clone, Copy)]
pub struct Reading {
    /// If the spacing does not show the empty square, this has it at the end of the short row.
    pub board: Board,
    /// The index of the four-cell row among the five, and what its spacing shows.
    pub short_row: Option<(usize, Column)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Digits,
    Letters,
    Fen,
}

impl Notation {
    /// Picks the notation that most cells use, so that an error points at the typo and not at the other cells.
    fn of(symbols: &[u8; 25]) -> Result<Self, Problem> {
        if count(symbols, |symbol| symbol == b'1') == 12 && count(symbols, |symbol| symbol == b'2') == 12 {
            Err(Problem::UnknownColors)
        } else if count(symbols, |symbol| matches!(symbol, b'N' | b'n')) > 12 {
            Ok(Self::Fen)
        } else if count(symbols, |symbol| matches!(symbol, b'W' | b'w' | b'B' | b'b')) > 12 {
            Ok(Self::Letters)
        } else {
            Ok(Self::Digits)
        }
    }

    fn knight(self, symbol: u8) -> Option<Color> {
        match (self, symbol) {
            (Self::Digits, b'0') | (Self::Letters, b'W' | b'w') | (Self::Fen, b'N') => Some(Color::White),
            (Self::Digits, b'1') | (Self::Letters, b'B' | b'b') | (Self::Fen, b'n') => Some(Color::Black),
            _ => None,
        }
    }
}

/// Reads the first five of `rows`, which are in `text`.
pub fn read_board(text: Span, rows: &[Row]) -> Result<Reading, RawError> {
    let at_start = |problem| RawError { problem, at: rows[0].at() };
    let rows = rows.get(..5).ok_or_else(|| at_start(Problem::RowCount { rows: rows.len() }))?;
    let symbols: [u8; 25] = std::array::from_fn(|index| rows[index / 5].cells[index % 5]);
    let notation = Notation::of(&symbols).map_err(at_start)?;
    let mut cells = symbols.map(|symbol| notation.knight(symbol));

    let mut empties = count(&symbols, |symbol| is_empty_square(symbol) || symbol == b' ');
    for index in (0..25).filter(|&index| cells[index].is_none()) {
        match (notation, symbols[index]) {
            (_, symbol) if is_empty_square(symbol) || symbol == b' ' => {}
            (Notation::Fen, b'1') => empties += 1,
            (Notation::Digits, b'2' | MINUS_ONE) if empties == 0 => empties += 1,
            (_, symbol) => {
                let at = (rows[index / 5].at()..text.end).find(|&at| text.text[at] == symbol);
                return Err(RawError::character(at.unwrap_or(0)));
            }
        }
    }

    // In `…/ 1001.` the full stop may end a sentence, and the space be the empty square.
    if symbols[24] == b'.' && rows[4].spacing.lead > rows[3].spacing.lead {
        return Err(RawError { problem: Problem::RowLength { cells: 6 }, at: rows[4].at() });
    }
    // Of several short rows, the damaged one is one that does not show an empty square.
    let short_rows =
        (0..5).filter(|&index| rows[index].is_short).map(|index| (index, empty_column(rows, index)));
    let short_row = short_rows.max_by_key(|(_, column)| !matches!(column, Column::Shown(_)));
    match short_row {
        Some((index, Column::Missing | Column::Unclear)) if empties > 1 => {
            return Err(RawError { problem: Problem::RowLength { cells: 4 }, at: rows[index].at() });
        }
        Some((index, Column::Shown(column))) => move_empty(&mut cells, index, column),
        _ => {}
    }
    let board = Board::from_cells(cells).map_err(|error| at_start(error.problem))?;
    Ok(Reading { board, short_row })
}

/// Moves the empty square from the end of a row to `column`.
pub fn move_empty(cells: &mut [Option<Color>; 25], row: usize, column: usize) {
    for index in (row * 5 + column..row * 5 + 4).rev() {
        cells.swap(index, index + 1);
    }
}
