//! Stage 2: splits a line of cells into rows.

use super::spacing::{Spacing, fits_cell};
use super::span::Span;
use super::symbols::{MINUS_ONE, is_cell, is_empty_square, is_non_board, is_space};
use super::text::RawError;
use crate::Problem;

/// The separators of cells or rows, in the order in which they are split on. Spaces are split on last.
const SEPARATORS: [&[u8]; 7] = [b"[]", b"/", b";", b"|", b",", b"\n", b"\""];

/// Five cells, or four cells and the spacing that may show where the fifth is.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// An empty square written as a gap between two cells is stored as a space.
    pub cells: [u8; 5],
    pub is_short: bool,
    /// The symbol index of its first cell.
    pub at: u32,
    /// The width of the narrowest gap between two cells.
    pub min_gap: u16,
    /// The widths before the first cell and after the last.
    pub lead: u16,
    pub trail: u16,
    pub starts_line: bool,
    pub ends_line: bool,
    /// Whether this must be the first row of a board, as after a title.
    pub starts_run: bool,
}

/// Appends the rows of a line or an array to `rows`.
pub fn read_rows(span: Span, rows: &mut Vec<Row>) -> Result<(), RawError> {
    // Most lines of a long file are five cells and nothing else.
    if let Ok(cells) = span.symbols().try_into()
        && span.cells() == 5
    {
        let (starts_line, ends_line) = (span.starts_line(), span.ends_line());
        rows.push(Row { cells, at: span.start as u32, starts_line, ends_line, ..Row::default() });
        return Ok(());
    }
    if span.has(is_non_board) {
        return Err(RawError::character(span.find(is_non_board)));
    }
    let is_plain = !span.has(|symbol| !is_cell(symbol) && !is_space(symbol));
    split(span, if is_plain { &[] } else { &SEPARATORS }, rows)
}

/// Guess: a separator divides cells if most of its fields contain one cell, as in `1,0,1,1,0`. It divides rows if they
/// contain more, as in `10110,01*11`.
fn split(span: Span, separators: &[&'static [u8]], rows: &mut Vec<Row>) -> Result<(), RawError> {
    let cells = span.cells();
    if cells == 0 {
        return Ok(());
    }
    let separator = separators.first().copied().unwrap_or(b" \t");
    let divides_cells = cells < 2 * span.split(separator).filter(|field| field.has(is_cell)).count();
    match separators {
        [] if divides_cells || cells <= 8 => read_group(span, b"", rows),
        [] => read_words(span, rows),
        _ if divides_cells => read_group(span, separator, rows),
        [_, remaining @ ..] => span.split(separator).try_for_each(|field| split(field, remaining, rows)),
    }
}

/// Reads rows, or runs of 25 cells, that are separated only by spaces.
///
/// Guess: in `10110 01 11 10111`, two words with four cells in total are one row, with the empty square between them.
fn read_words(span: Span, rows: &mut Vec<Row>) -> Result<(), RawError> {
    let word_from = |start: usize| span.after(start).first_run(is_cell);
    // The usual gap is the one between two complete rows. Extra spaces beside a short row belong to that row.
    let mut usual = None;
    let mut word = word_from(span.start);
    while usual.is_none() && word.start < span.end {
        let next = word_from(word.end);
        usual = (word.cells() >= 5 && next.cells() >= 5).then_some(next.start - word.end);
        word = next;
    }
    let usual = usual.unwrap_or(1);

    let (mut start, mut word) = (span.start, word_from(span.start));
    while word.start < span.end {
        let mut next = word_from(word.end);
        if next.start < span.end && matches!(word.cells() + next.cells(), 4 | 24) {
            word.end = next.end;
            next = word_from(word.end);
        }
        let is_short = matches!(word.cells(), 4 | 24) && !word.has(is_space);
        let from = if is_short || start == span.start { start.min(word.start) } else { word.start };
        let to = match next.start == span.end {
            true => span.end,
            false if is_short => next.start.saturating_sub(usual).max(word.end),
            false => word.end,
        };
        read_group(span.between(from, to), b"", rows)?;
        (start, word) = (word.end + usual, next);
    }
    Ok(())
}

/// The location of the missing cell in a group of 4 or 24 cells.
#[derive(Clone, Copy, PartialEq)]
enum Missing {
    None,
    /// In the gap after this many cells.
    InGap(usize),
    /// At one end of this row. The board's other rows determine which end.
    EndOfRow(usize),
}

fn find_missing(span: Span, cells: usize, spacing: &Spacing) -> Result<Missing, Problem> {
    let &Spacing { lead, trail, min_gap, max_gap, .. } = spacing;
    let lacks_one = matches!(cells, 4 | 24);
    if lacks_one && let Some(hole) = spacing.hole() {
        return Ok(Missing::InGap(hole));
    }
    // In columns two wide, a `-1` touches the cell before it.
    let is_uneven = max_gap > min_gap && !span.has(|symbol| symbol == MINUS_ONE);
    match cells {
        _ if is_uneven && min_gap == 0 => Err(Problem::UnevenRow),
        _ if !lacks_one => Ok(Missing::None),
        24 if span.has(is_empty_square) => Err(Problem::CellCount { cells }),
        _ if is_uneven => Err(Problem::LostEmpty),
        4 => Ok(Missing::EndOfRow(0)),
        _ if trail == 0 && fits_cell(lead, min_gap) => Ok(Missing::EndOfRow(0)),
        _ if trail > 0 && lead == 0 => Ok(Missing::EndOfRow(4)),
        _ => Err(Problem::LostEmpty),
    }
}

/// Reads the cells of one row, or of whole boards.
fn read_group(span: Span, separator: &[u8], rows: &mut Vec<Row>) -> Result<(), RawError> {
    let cells = span.cells();
    let error = |problem| RawError { problem, at: span.find(is_cell) };
    if !matches!(cells, 4 | 5 | 24) && !cells.is_multiple_of(25) {
        return Err(error(if cells < 15 {
            Problem::RowLength { cells }
        } else {
            Problem::CellCount { cells }
        }));
    }
    let spacing @ Spacing { lead, trail, min_gap, .. } = Spacing::of(span, separator);
    let missing = find_missing(span, cells, &spacing).map_err(error)?;

    let (total, mut rest) = (cells.div_ceil(5), span);
    for number in 0..total {
        let is_short = missing == Missing::EndOfRow(number);
        let mut row = Row { is_short, min_gap, at: rest.find(is_cell) as u32, ..Row::default() };
        for column in 0..5 - usize::from(is_short) {
            row.cells[column] = b' ';
            if missing != Missing::InGap(number * 5 + column) {
                let at = rest.find(is_cell);
                (row.cells[column], rest.start) = (span.text[at], at + 1);
            }
        }
        if number == 0 {
            (row.lead, row.starts_line) = (lead, span.starts_line());
        }
        if number + 1 == total {
            (row.trail, row.ends_line) = (trail, span.ends_line());
        }
        rows.push(row);
    }
    Ok(())
}
