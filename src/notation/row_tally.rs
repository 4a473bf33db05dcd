//! Counts rows, including malformed ones, without reading them as boards.

use super::lines::{Kind, Lines};
use super::malformed::is_row_wide;
use super::rows::read_rows;
use super::span::Span;
use super::symbols::{MINUS_ONE, is_knight};

#[derive(Default)]
pub struct RowTally {
    pub total: usize,
    since_title: usize,
    pub has_cells: bool,
    has_four_cell_row: bool,
}

impl RowTally {
    /// The number of rows at the start of `rest`, up to the first line that is neither blank nor one of `kinds`.
    pub fn of_leading(rest: Span, kinds: &[Kind]) -> usize {
        let (mut lines, mut rows) = (Lines { rest }, Self::default());
        while let Some((kind, line)) =
            lines.next(false).filter(|(kind, _)| *kind == Kind::Blank || kinds.contains(kind))
        {
            rows.add(kind, line);
        }
        rows.total
    }

    pub fn add(&mut self, kind: Kind, line: Span) {
        let mut rows = Vec::new();
        let added = match kind {
            Kind::Cells if line.len() > 5 && read_rows(line, &mut rows).is_ok() => rows.len(),
            Kind::Cells | Kind::Malformed if line.cells() >= 15 => line.cells().div_ceil(25) * 5,
            Kind::Cells => 1,
            Kind::Malformed | Kind::Numbers if !self.are_whole_boards() => 1,
            Kind::Malformed => usize::from(is_row_wide(line)),
            Kind::Blank | Kind::Decoration | Kind::Title | Kind::Numbers => 0,
        };
        self.total += added;
        self.since_title = if kind == Kind::Title { 0 } else { self.since_title + added };
        self.has_cells |= kind == Kind::Cells;
        self.has_four_cell_row |= kind == Kind::Cells && line.cells() == 4;
    }

    /// Guess: `1 0 1 1 0` is another row, not answers. So is `10 11`, if a row above has a space for its empty square.
    pub fn is_like_a_row(&self, line: Span) -> bool {
        match line.cells() {
            4 if line.has(|symbol| symbol == MINUS_ONE) => false,
            4 => self.has_four_cell_row && read_rows(line, &mut Vec::new()).is_ok(),
            5 => line.has(is_knight) && line.split(b" \t").all(|word| word.cells() <= 1),
            _ => false,
        }
    }

    pub fn are_whole_boards(&self) -> bool {
        self.since_title.is_multiple_of(5)
    }
}
