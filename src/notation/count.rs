//! The count: a number before the first board that says how many boards follow.

use super::boards::Boards;
use super::lines::{Kind, Lines};
use super::row_list::RowList;
use super::span::Span;
use super::symbols::{is_cell, is_content, is_digit, is_layout, is_space, number};
use super::text::RawError;
use crate::Problem;

pub struct Count<'a> {
    pub stated: usize,
    pub digits: Span<'a>,
    /// Whether the number could be cells instead, like `10000` or the first `1` of `1 1 0 1 1 0 0 1 …`.
    could_be_cells: bool,
}

/// Reads a text, taking a leading number as the count if that many boards follow it.
pub fn read(text: Span) -> Result<Boards, RawError> {
    let mut uncounted = Boards::default();
    let Some(count) = leading_count(text) else { return uncounted.read(text).map(|()| uncounted) };
    let mut titles = RowList::of(text.before(count.digits.start));
    titles.error.map_or(Ok(()), Err)?;
    let error = match count.read_rest(text) {
        Ok(mut found) => {
            titles.ignored.append(&mut found.ignored);
            found.ignored = titles.ignored;
            return Ok(found);
        }
        Err(error) if !count.could_be_cells => return Err(error),
        Err(error) => error,
    };
    match uncounted.read(text) {
        Ok(()) => Ok(uncounted),
        Err(_) if count.is_likely(text, &error, &uncounted) => Err(error),
        Err(other) => Err(other),
    }
}

fn leading_count(text: Span) -> Option<Count> {
    let mut lines = Lines { rest: text };
    loop {
        match lines.next(false)? {
            (Kind::Blank | Kind::Decoration | Kind::Title, _) => {}
            (Kind::Numbers | Kind::Cells | Kind::Malformed, line) => {
                return Count::at_start_of(line.first_line());
            }
        }
    }
}

impl<'a> Count<'a> {
    /// Parses the number at the start of `line`, if it is alone on the line or boards follow it.
    pub fn at_start_of(line: Span<'a>) -> Option<Self> {
        let digits = line.first_run(is_content);
        let rest = line.after(digits.end);
        let is_plain =
            !line.before(digits.start).has(|symbol| !is_space(symbol) && !matches!(symbol, b'"' | b'|'));
        if !is_plain || !(1..=9).contains(&digits.len()) || digits.has(|symbol| !is_digit(symbol)) {
            return None;
        }
        let (next, is_cell) = (rest.first_run(is_content).len(), is_cell(line.text[digits.start]));
        // The first `1` of `1 0 1 1 0` is not a count. Neither is a digit that completes a board of 25 single cells.
        let completes_board = next == 1 && is_cell && rest.cells() % 25 == 24;
        if completes_board || next > 0 && next != 5 && rest.cells() < 24 {
            return None;
        }
        let could_be_cells = digits.len() > 2 || !matches!(next, 0 | 5 | 25) && is_cell;
        Some(Self { stated: number(digits.symbols()), digits, could_be_cells })
    }

    #[cfg(feature = "unwrap")]
    pub fn rows(&self) -> usize {
        self.stated.saturating_mul(5)
    }

    /// Reads the boards from this count to the end of `text`.
    pub fn read_rest(&self, text: Span) -> Result<Boards, RawError> {
        // One separator belongs to the count. A second may be the empty square.
        let start = self.digits.end
            + usize::from(text.after(self.digits.end).symbols().first().is_some_and(|&next| is_layout(next)));
        let mut boards = Boards::default();
        boards.read(text.after(start))?;
        boards.is_counted = true;
        match (self.stated, boards.boards.len()) {
            (stated, found) if stated == found => Ok(boards),
            (stated, found) => {
                Err(RawError { problem: Problem::CaseCount { stated, found }, at: self.digits.start })
            }
        }
    }

    /// Guess: if parsing fails with `10000` as the count and also as a row, it is the count if about that many boards
    /// follow, or if the boards are legal only that way. `1000` is more likely a count than a trimmed row.
    fn is_likely(&self, text: Span, error: &RawError, uncounted: &Boards) -> bool {
        let boards = text.cells() / 24;
        let fits_length = (boards / 2..=boards * 2).contains(&self.stated);
        let is_not_row = uncounted.boards.is_empty() || self.digits.symbols() == b"1000";
        let is_miscount = matches!(error.problem, Problem::CaseCount { .. }) && is_not_row;
        self.digits.symbols()[0] != b'0' && (fits_length || is_miscount)
    }
}
