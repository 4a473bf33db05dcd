//! Stage 3: groups rows into boards. Each run (the rows between two titles) must consist of complete boards.

use super::cells::{EmptySquare, read_board};
#[cfg(feature = "unwrap")]
use super::row_count::find_bad_board;
use super::row_list::RowList;
use super::rows::Row;
use super::span::Span;
use super::text::{RawError, RawNote};
use crate::{Assumption, Board, Problem};

#[derive(Default)]
pub struct Boards {
    pub boards: Vec<Board>,
    /// Notes about guessed empty squares, and about ignored text. Each list is in source order.
    pub guesses: Vec<RawNote>,
    pub ignored: Vec<RawNote>,
    pub is_counted: bool,
    /// The symbol index at which the second board starts.
    pub second_at: usize,
    /// Whether any board writes its empty square with a symbol, and any with a space.
    has_symbol: bool,
    pub has_space: bool,
    /// A `*` or a space, if the first board is laid out as in a judge's file and has that for its empty square.
    #[cfg(feature = "judge")]
    pub first_empty_char: Option<u8>,
    first_trimmed_row: Option<usize>,
}

impl Boards {
    /// Adds the boards of `text`, stopping at the first error.
    pub fn read(&mut self, text: Span) -> Result<(), RawError> {
        let RowList { rows, error, stray_number, ignored, .. } = RowList::of(text);
        let mut run = 0..0;
        while run.end < rows.len() {
            run = run.end..end_of_run(&rows, run.end);
            let before = self.boards.len();
            let result = rows[run.clone()].as_chunks().0.iter().try_for_each(|rows| self.add(text, rows));
            let was_cut_short = run.end == rows.len() && error.is_some();
            if !run.len().is_multiple_of(5) && !was_cut_short {
                find_bad_board(text, &rows, run.clone(), self.boards.len() - before).map_or(Ok(()), Err)?;
            }
            result?;
        }
        error.map_or(Ok(()), Err)?;
        if self.boards.is_empty() {
            return Err(RawError { problem: Problem::Empty, at: 0 });
        }
        if let Some(at) = stray_number {
            return Err(RawError { problem: Problem::StrayNumber, at });
        }
        self.ignored = ignored;
        if self.has_symbol { self.reject_trimmed_rows() } else { Ok(()) }
    }

    /// Fails if a row was read as trimmed. Where the empty square is a symbol, a four-cell row could lack any column.
    pub fn reject_trimmed_rows(&self) -> Result<(), RawError> {
        self.first_trimmed_row.map_or(Ok(()), |at| Err(RawError { problem: Problem::LostEmpty, at }))
    }

    fn add(&mut self, text: Span, rows: &[Row; 5]) -> Result<(), RawError> {
        let (board, empty) = read_board(text.text, rows)?;
        #[cfg(feature = "judge")]
        if self.boards.is_empty() && super::short_row::is_one_row_per_line(rows) {
            let has_star = rows.iter().any(|row| row.cells.contains(&b'*'));
            self.first_empty_char =
                if let EmptySquare::Symbol = empty { has_star.then_some(b'*') } else { Some(b' ') };
        }
        match empty {
            EmptySquare::Symbol => self.has_symbol = true,
            EmptySquare::Space => self.has_space = true,
            EmptySquare::Guessed(assumption, at) => {
                if let Assumption::TrimmedRow { .. } = assumption {
                    self.first_trimmed_row.get_or_insert(at);
                }
                self.guesses.push(RawNote { assumption, at, board_index: Some(self.boards.len()) });
            }
        }
        if self.boards.len() == 1 {
            self.second_at = rows[0].at as usize;
        }
        self.boards.push(board);
        Ok(())
    }
}

/// Fallback for the build without `row_count`. The bad board is the first after the `valid` ones, or an earlier one.
#[cfg(not(feature = "unwrap"))]
fn find_bad_board(_: Span, rows: &[Row], run: std::ops::Range<usize>, valid: usize) -> Option<RawError> {
    let (first, left_over) = (rows[run.start].at as usize, &rows[run][valid * 5..]);
    Some(match (left_over.get(4), left_over.len() % 5) {
        (None, rows) => RawError { problem: Problem::RowCount { rows }, at: left_over[0].at as usize },
        (Some(last), rows) => {
            let rows = if rows == 1 { 6 } else { rows };
            RawError { problem: Problem::RowCountWithin { rows, first, last: last.at as usize }, at: first }
        }
    })
}

/// The index just past the run that contains row `start`.
pub fn end_of_run(rows: &[Row], start: usize) -> usize {
    (start + 1..rows.len()).find(|&index| rows[index].starts_run).unwrap_or(rows.len())
}
