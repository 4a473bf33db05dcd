//! Stage 2: measures the gaps between cells, to find an empty square that is written as whitespace.

use super::span::Span;
use super::symbols::is_cell;

/// The width given to a tab or a separator, where a space has 1.
pub const WIDE: u16 = 8;

/// Whether `extra` is exactly the width of one more cell, if cells are `min_gap` apart. A delimited field may be empty.
pub fn fits_cell(extra: u16, min_gap: u16) -> bool {
    extra.checked_sub(min_gap).is_some_and(|own| own == 1 || own == 0 && min_gap >= WIDE)
}

/// The gaps of a group of cells.
pub struct Spacing {
    /// The widths before the first cell and after the last.
    pub lead: u16,
    pub trail: u16,
    /// The narrowest gap between two cells, and the widest.
    pub min_gap: u16,
    pub max_gap: u16,
    /// How many cells come before the widest gap, if all the other gaps are the narrowest.
    before_widest: Option<usize>,
}

impl Spacing {
    /// Measures the gaps by counting `separator` symbols or, if that is empty, spaces and tabs.
    pub fn of(span: Span, separator: &[u8]) -> Self {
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
        let (mut min_gap, mut max_gap, mut second_widest, mut before_widest) = (u16::MAX, 0, 0, 0);
        for (index, gap) in gaps.enumerate() {
            min_gap = min_gap.min(gap);
            second_widest = second_widest.max(gap.min(max_gap));
            if gap > max_gap {
                (max_gap, before_widest) = (gap, index + 1);
            }
        }
        let is_unique = second_widest == min_gap && max_gap > min_gap;
        Self { lead, trail, min_gap, max_gap, before_widest: is_unique.then_some(before_widest) }
    }

    /// How many cells come before the one gap that has room for just one more, as in `01 11` or `0,1,,1,1`.
    pub fn hole(&self) -> Option<usize> {
        let extra = self.max_gap - self.min_gap;
        // Markdown can remove a `*` and leave the spaces on both sides of it.
        self.before_widest.filter(|_| fits_cell(extra, self.min_gap) || extra == self.min_gap)
    }
}
