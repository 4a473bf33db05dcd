//! Splits a line of cells into rows, and measures the spacing that may show an unwritten empty square.

use super::span::Span;
use super::symbols::{MINUS_ONE, is_cell, is_empty_square, is_non_board, is_space};
use super::text::RawError;
use crate::Problem;

/// The separators of cells or rows, in the order in which they are split on. Spaces are split on last.
const SEPARATORS: [&[u8]; 7] = [b"[]", b"/", b";", b"|", b",", b"\n", b"\""];

/// The width given to a tab or a separator, where a space has 1.
pub const WIDE: u16 = 8;

/// Five cells, or four cells and a space after them.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub cells: [u8; 5],
    pub is_short: bool,
    pub spacing: Spacing,
    /// The symbol index of its first cell.
    at: u32,
}

impl Row {
    pub fn at(&self) -> usize {
        self.at as usize
    }

    /// Whether it is written as in a judge's file: alone on its line, with no gaps between its cells.
    pub fn is_plain(&self) -> bool {
        self.spacing.starts_line && self.spacing.ends_line && self.spacing.gap == 0
    }
}

/// The widths around a group of cells.
#[derive(Clone, Copy, Default)]
pub struct Spacing {
    /// Before the first cell, and after the last.
    pub lead: u16,
    pub trail: u16,
    /// The narrowest gap between two cells.
    pub gap: u16,
    pub inside: Inside,
    pub starts_line: bool,
    pub ends_line: bool,
}

/// How the gaps between cells compare.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Inside {
    #[default]
    Even,
    /// One gap, after this many cells, has a space for one more cell, as in `01 11` or `0 1   1 1`.
    Space(u8),
    /// One gap, after this many cells, is doubled, as in `0,1,,1,1` or `0 1  1 1`.
    Doubled(u8),
    Uneven,
}

impl Spacing {
    /// Measures the gaps by counting `separator` symbols or, if that is empty, spaces and tabs.
    fn of(span: Span, separator: &[u8]) -> Self {
        let width = |gap: &[u8]| {
            gap.iter().fold(0u16, |width, symbol| {
                width.saturating_add(match (symbol, separator) {
                    (b' ', []) => 1,
                    (b'\t', []) => WIDE,
                    _ => WIDE * u16::from(separator.contains(symbol)),
                })
            })
        };
        let mut gaps = span.symbols().split(|&symbol| is_cell(symbol)).map(width);
        let (lead, trail) = (gaps.next().unwrap_or(0), gaps.next_back().unwrap_or(0));
        let (gap, mut inside) = (gaps.clone().min().unwrap_or(0), Inside::Even);
        for (index, width) in gaps.enumerate().filter(|&(_, width)| width > gap) {
            inside = match (inside, (width - gap).checked_sub(gap)) {
                (Inside::Even, Some(1)) if gap < WIDE => Inside::Space(index as u8 + 1),
                (Inside::Even, Some(0 | 1)) => Inside::Doubled(index as u8 + 1),
                _ => Inside::Uneven,
            };
        }
        Self { lead, trail, gap, inside, starts_line: span.starts_line(), ends_line: span.ends_line() }
    }
}

/// Appends the rows of a line or an array to `rows`.
pub fn read_rows(span: Span, rows: &mut Vec<Row>) -> Result<(), RawError> {
    if let Ok(cells) = span.symbols().try_into()
        && span.cells() == 5
    {
        let spacing =
            Spacing { starts_line: span.starts_line(), ends_line: span.ends_line(), ..Spacing::default() };
        rows.push(Row { cells, is_short: false, spacing, at: span.start as u32 });
        return Ok(());
    }
    if span.has(is_non_board) {
        return Err(RawError::character(span.find(is_non_board)));
    }
    let has_separator = span.has(|symbol| !is_cell(symbol) && !is_space(symbol));
    split(span, if has_separator { &SEPARATORS } else { &[] }, rows)
}

/// A separator divides cells if most of its fields contain one cell, as in `1,0,1,1,0`. It divides rows if they contain
/// more, as in `10110,01*11`.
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

/// Reads rows, or runs of 25 cells, that are separated only by spaces. In `10110 01 11 10111`, the two words with four
/// cells in total are one row.
fn read_words(span: Span, rows: &mut Vec<Row>) -> Result<(), RawError> {
    let word_from = |start: usize| span.after(start).first_run(is_cell);
    // The usual gap is the one between two complete rows. Extra spaces beside a short row belong to that row.
    let mut usual = None;
    let mut word = word_from(span.start);
    while usual.is_none() && word.start < span.end {
        let next = word_from(word.end);
        usual = (word.len() >= 5 && next.len() >= 5).then_some(next.start - word.end);
        word = next;
    }
    let usual = usual.unwrap_or(1);

    let (mut start, mut word) = (span.start, word_from(span.start));
    while word.start < span.end {
        let mut next = word_from(word.end);
        if next.start < span.end && matches!(word.len() + next.len(), 4 | 24) {
            word.end = next.end;
            next = word_from(word.end);
        }
        let is_short = matches!(word.len(), 4 | 24);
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

/// Reads the cells of one row, or of whole boards.
fn read_group(span: Span, separator: &[u8], rows: &mut Vec<Row>) -> Result<(), RawError> {
    let (cells, spacing) = (span.cells(), Spacing::of(span, separator));
    let error = |problem| RawError { problem, at: span.find(is_cell) };
    // In columns two wide, a `-1` touches the cell before it.
    let touch = |pair: &[u8]| is_cell(pair[0]) && is_cell(pair[1]) && pair[1] != MINUS_ONE;
    let is_uneven = spacing.inside != Inside::Even && span.symbols().windows(2).any(touch);
    let empty = match cells {
        4 if !is_uneven || spacing.inside != Inside::Uneven => Some(4),
        24 if !span.has(is_empty_square) => {
            Some(empty_in_run(spacing).ok_or_else(|| error(Problem::LostEmpty))?)
        }
        4 | 5 | 25 if is_uneven => return Err(error(Problem::UnevenRow)),
        _ if cells == 5 || cells.is_multiple_of(25) => None,
        ..15 => return Err(error(Problem::RowLength { cells })),
        _ => return Err(error(Problem::CellCount { cells })),
    };
    let mut rest = span;
    for first in (0..cells).step_by(5) {
        let spacing = if cells <= 5 { spacing } else { Spacing::default() };
        let mut row = Row { cells: [b' '; 5], is_short: cells == 4, spacing, at: rest.find(is_cell) as u32 };
        for column in (0..5).filter(|column| empty != Some(first + column)) {
            let at = rest.find(is_cell);
            (row.cells[column], rest.start) = (span.text[at], at + 1);
        }
        rows.push(row);
    }
    Ok(())
}

/// The index of the empty square in a run of 24 cells, if the spacing shows it in just one place.
fn empty_in_run(Spacing { lead, trail, gap, inside, .. }: Spacing) -> Option<usize> {
    match inside {
        Inside::Space(cells) => Some(cells.into()),
        Inside::Doubled(cells) if lead.max(trail) < gap.max(2) => Some(cells.into()),
        Inside::Even if trail == 0 && (1..=gap + 1).contains(&lead) => Some(0),
        Inside::Even if lead == 0 && trail > 0 => Some(24),
        _ => None,
    }
}
