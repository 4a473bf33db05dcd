//! Removes the border of zeros from an array that is indexed from 1 or has sentinel cells around its edges.

use crate::notation::span::Span;
use crate::notation::symbols::{ERASED, is_cell, is_non_board};

/// A board's five rows, each after one zero, with rows of zeros above and below.
#[derive(Clone, Copy)]
struct Shape {
    above: usize,
    width: usize,
    below: usize,
}

/// The 6×6 and 7×7 shapes, whose rows of zeros may be abbreviated, like `{0}`. A board can itself start or end with
/// zeros, so the shapes with the most zeros above are tried first.
fn shapes() -> impl Iterator<Item = Shape> {
    let of_width =
        |width| (0..=7).rev().flat_map(move |above| (0..=7).map(move |below| Shape { above, width, below }));
    [6, 7].into_iter().flat_map(of_width)
}

/// A cell's index, and the rank of the strongest separator between it and the previous cell.
struct Cell {
    at: usize,
    separator: u8,
}

const BRACKET: u8 = 5;

pub fn remove(symbols: &mut [u8]) {
    let mut at = 0;
    while at < symbols.len() {
        let rest = Span::of(symbols).after(at).skip_to(|symbol| symbol == b'[');
        let clean = rest.before(rest.find(is_non_board));
        let array = clean.without_last(|symbol| symbol != b']');
        at = clean.end;
        if !matches!(array.text.get(array.find(is_cell)), Some(b'0' | b'1')) {
            continue;
        }
        let cells = cells_of(array);
        let Some(shape) = shapes().find(|shape| shape.fits(symbols, &cells)) else { continue };
        for (index, cell) in cells.iter().enumerate() {
            symbols[cell.at] = match symbols[cell.at] {
                _ if shape.is_padding(index) => ERASED,
                // Once the padding is removed, a gap would no longer show which square is empty.
                b' ' => b'*',
                symbol => symbol,
            };
        }
    }
}

/// The cells of an array. Inside quotes, a space counts as a cell.
fn cells_of(array: Span) -> Vec<Cell> {
    let (mut cells, mut separator, mut is_quoted) = (Vec::new(), 0, false);
    for (at, &symbol) in (array.start..).zip(array.symbols()) {
        is_quoted ^= symbol == b'"';
        if is_cell(symbol) || symbol == b' ' && is_quoted {
            cells.push(Cell { at, separator: std::mem::take(&mut separator) });
            continue;
        }
        separator = separator.max(match symbol {
            b'[' | b']' => BRACKET,
            b'\n' => 4,
            b';' | b'/' => 3,
            b',' => 2,
            _ => 1,
        });
    }
    cells
}

impl Shape {
    fn size(self) -> usize {
        self.above + 5 * self.width + self.below
    }

    /// The column of cell `index`, or `None` if it is in a row of zeros.
    fn column(self, index: usize) -> Option<usize> {
        let inside = (index % self.size()).checked_sub(self.above)?;
        (inside < 5 * self.width).then_some(inside % self.width)
    }

    fn is_padding(self, index: usize) -> bool {
        !matches!(self.column(index), Some(1..=5))
    }

    /// Guess: an array is padded if it has zeros in all the right places and its rows are written as wide as this
    /// shape's, or if it is one flat square of 36 or 49. Six rows of five are neither.
    fn fits(self, symbols: &[u8], cells: &[Cell]) -> bool {
        if cells.is_empty() || !cells.len().is_multiple_of(self.size()) {
            return false;
        }
        let (mut within_rows, mut between_rows) = (0, u8::MAX);
        for (index, cell) in cells.iter().enumerate() {
            if self.is_padding(index) && !matches!(symbols[cell.at], b'0' | b' ') {
                return false;
            }
            match self.column(index) {
                Some(0) => between_rows = between_rows.min(cell.separator),
                Some(_) => within_rows = within_rows.max(cell.separator),
                None => {}
            }
        }
        let is_square = self.above == self.width && cells.len() == self.width * self.width;
        within_rows < between_rows || is_square && within_rows < BRACKET
    }
}
