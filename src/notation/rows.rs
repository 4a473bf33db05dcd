//! Cutting a line, or an array of several lines, into rows.

use super::Fault;
use super::symbols::{MINUS_ONE, SEPARATORS, Span, is_cell, is_empty_square, is_space};
use crate::Problem;

/// The width given to a tab or a separator, where a space has 1.
pub const WIDE: u16 = 8;

/// Five cells, or four and the spacing that may tell where the fifth is.
#[derive(Clone, Copy, Default)]
pub struct Row {
    /// An empty square that is written as a gap between two cells is here as a space.
    pub cells: [u8; 5],
    pub is_short: bool,
    /// Where its first cell is.
    pub at: u32,
    /// The width between two cells.
    pub pitch: u16,
    /// The widths before the first cell and after the last.
    pub lead: u16,
    pub trail: u16,
    pub starts_line: bool,
    pub ends_line: bool,
}

/// Whether `extra` room is just what one more cell takes, where cells are `pitch` apart.
pub fn fits_cell(extra: u16, pitch: u16) -> bool {
    extra.checked_sub(pitch).is_some_and(|own| own == 1 || own == 0 && pitch >= WIDE)
}

/// Adds the rows of `span`, which holds nothing foreign.
pub fn read_rows(span: Span, rows: &mut Vec<Row>) -> Result<(), Fault> {
    // Most lines of a long file are five cells and nothing else.
    if let Ok(cells) = span.symbols().try_into()
        && span.cells() == 5
    {
        let (starts_line, ends_line) = (span.starts_line(), span.ends_line());
        rows.push(Row { cells, at: span.start as u32, starts_line, ends_line, ..Row::default() });
        return Ok(());
    }
    let is_plain = !span.has(|symbol| !is_cell(symbol) && !is_space(symbol));
    split(span, if is_plain { &[] } else { &SEPARATORS }, rows)
}

/// A separator parts cells where most of its fields hold one cell, and rows where they hold more.
fn split(span: Span, separators: &[&'static [u8]], rows: &mut Vec<Row>) -> Result<(), Fault> {
    let cells = span.cells();
    if cells == 0 {
        return Ok(());
    }
    let separator = separators.first().copied().unwrap_or(b" \t");
    let parts_cells = cells < 2 * span.split(separator).filter(|field| field.has(is_cell)).count();
    match separators {
        [] if parts_cells || cells <= 8 => read_group(span, b"", rows),
        [] => read_words(span, rows),
        _ if parts_cells => read_group(span, separator, rows),
        [_, tighter @ ..] => span.split(separator).try_for_each(|field| split(field, tighter, rows)),
    }
}

/// Reads rows or runs of 25 that only spaces keep apart, though a space may be the empty square too.
fn read_words(span: Span, rows: &mut Vec<Row>) -> Result<(), Fault> {
    let word_from = |start: usize| {
        let rest = span.after(span.after(start).find(is_cell));
        rest.between(rest.start, rest.find(is_space))
    };
    // The usual gap is the one between two whole rows. Any more beside a short row is that row's own.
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

/// The gaps of a group of cells, measured in `separator`s or, with none, in spaces.
struct Spacing {
    lead: u16,
    trail: u16,
    narrowest: u16,
    widest: u16,
    /// How many cells come before the widest gap, and whether all other gaps are the narrowest.
    before_widest: usize,
    has_one_wide: bool,
}

impl Spacing {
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
        let (mut narrowest, mut widest, mut second, mut before_widest) = (u16::MAX, 0, 0, 0);
        for (index, gap) in gaps.enumerate() {
            narrowest = narrowest.min(gap);
            second = second.max(gap.min(widest));
            if gap > widest {
                (widest, before_widest) = (gap, index + 1);
            }
        }
        Self {
            lead,
            trail,
            narrowest,
            widest,
            before_widest,
            has_one_wide: second == narrowest && widest > second,
        }
    }

    /// How many cells come before a gap that has room for just one more.
    fn hole(&self) -> Option<usize> {
        let extra = self.widest - self.narrowest;
        // Markdown eats a `*` and leaves the spaces on both its sides.
        let fits = fits_cell(extra, self.narrowest) || extra == self.narrowest;
        (self.has_one_wide && fits).then_some(self.before_widest)
    }
}

/// Reads the cells of one row, or of whole boards.
fn read_group(span: Span, separator: &[u8], rows: &mut Vec<Row>) -> Result<(), Fault> {
    let (cells, first) = (span.cells(), span.find(is_cell));
    let refuse = |problem| Err(Fault { problem, at: first });
    let lacks_one = matches!(cells, 4 | 24);
    if !lacks_one && cells != 5 && !cells.is_multiple_of(25) {
        return refuse(if cells < 15 { Problem::RowLength { cells } } else { Problem::CellCount { cells } });
    }
    let spacing = Spacing::of(span, separator);
    let Spacing { lead, trail, narrowest: pitch, .. } = spacing;
    let hole = if lacks_one { spacing.hole() } else { None };
    // In columns two wide, a `-1` touches the cell before it.
    if hole.is_none() && pitch == 0 && spacing.widest > 0 && !span.has(|symbol| symbol == MINUS_ONE) {
        return refuse(Problem::UnevenRow);
    }
    // Which row lacks a cell at one of its ends.
    let short = match cells {
        _ if hole.is_some() || !lacks_one => None,
        24 if span.has(is_empty_square) => return refuse(Problem::CellCount { cells }),
        _ if spacing.widest > pitch && !span.has(|symbol| symbol == MINUS_ONE) => {
            return refuse(Problem::LostEmpty);
        }
        4 => Some(0),
        _ if trail == 0 && fits_cell(lead, pitch) => Some(0),
        _ if trail > 0 && lead == 0 => Some(4),
        _ => return refuse(Problem::LostEmpty),
    };

    let (total, mut rest) = (cells.div_ceil(5), span);
    for number in 0..total {
        let is_short = short == Some(number);
        let mut row = Row { is_short, pitch, at: rest.find(is_cell) as u32, ..Row::default() };
        for column in 0..5 - usize::from(is_short) {
            row.cells[column] = b' ';
            if hole != Some(number * 5 + column) {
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
