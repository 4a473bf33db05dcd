//! Stage 3: converts five rows to a board, by interpreting their symbols.

use super::rows::Row;
use super::short_row::{self, EmptyColumn};
use super::spacing::WIDE;
use super::symbols::{MINUS_ONE, count, is_empty_square};
use super::text::RawError;
use crate::{Assumption, Board, Color, Problem, Square};

/// How a board's empty square is written.
pub enum EmptySquare {
    Symbol,
    /// An unambiguous gap.
    Space,
    /// It was guessed, in the row that starts at this symbol index.
    Guessed(Assumption, usize),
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

pub fn read_board(text: &[u8], rows: &[Row; 5]) -> Result<(Board, EmptySquare), RawError> {
    let at_start = |problem| RawError { problem, at: rows[0].at as usize };
    let symbols: [u8; 25] = std::array::from_fn(|index| rows[index / 5].cells[index % 5]);
    let notation = Notation::of(&symbols).map_err(at_start)?;
    let mut cells = symbols.map(|symbol| notation.knight(symbol));

    let mut empty = symbols.iter().find_map(|&symbol| match symbol {
        b' ' => Some(EmptySquare::Space),
        _ => is_empty_square(symbol).then_some(EmptySquare::Symbol),
    });
    for index in (0..25).filter(|&index| cells[index].is_none()) {
        let (row, symbol) = (&rows[index / 5], symbols[index]);
        match (notation, symbol) {
            _ if is_empty_square(symbol) || row.is_short && index % 5 == 4 => {}
            (_, b' ') => expect_one_blank_field(rows, row)?,
            (Notation::Fen, b'1') => empty = Some(EmptySquare::Symbol),
            (Notation::Digits, b'2') if empty.is_none() => empty = Some(EmptySquare::Symbol),
            // In `01-11` the dash is a cell of its own.
            (Notation::Digits, MINUS_ONE) if empty.is_none() && (!row.is_short || row.min_gap > 0) => {
                empty = Some(EmptySquare::Symbol);
            }
            _ => {
                let from = row.at as usize;
                let offset = text[from..].iter().position(|&other| other == symbol).unwrap_or(0);
                return Err(RawError::character(from + offset));
            }
        }
    }

    if let Some(number) = rows.iter().position(|row| row.is_short) {
        if let Some(other) = (0..25).find(|&index| cells[index].is_none() && index != number * 5 + 4) {
            return Err(short_row::second_empty_error(rows, number, other / 5));
        }
        let at = rows[number].at as usize;
        let EmptyColumn { column, guess } =
            short_row::place_empty(rows, number).ok_or(RawError { problem: Problem::LostEmpty, at })?;
        for index in (number * 5 + column..number * 5 + 4).rev() {
            cells.swap(index, index + 1);
        }
        let square = Square::at((number * 5 + column) as u32);
        empty = Some(guess.map_or(EmptySquare::Space, |assume| EmptySquare::Guessed(assume(square), at)));
    }
    let board = Board::from_cells(cells).map_err(|error| at_start(error.problem))?;
    Ok((board, empty.unwrap_or(EmptySquare::Symbol)))
}

/// The blank field inside `row` is the empty square only if there is no second one at either end, as in `,1,0,,1,1`.
fn expect_one_blank_field(rows: &[Row; 5], row: &Row) -> Result<(), RawError> {
    let exceeds_all = |margin: fn(&Row) -> u16| {
        rows.iter().filter(|other| margin(other) / WIDE < margin(row) / WIDE).count() == 4
    };
    if row.min_gap >= WIDE
        && (exceeds_all(|row| row.lead) && !row.starts_line || exceeds_all(|row| row.trail))
    {
        return Err(RawError { problem: Problem::RowLength { cells: 6 }, at: row.at as usize });
    }
    Ok(())
}
