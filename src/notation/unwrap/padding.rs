//! Removes the border of zeros from an array that is indexed from 1 or has sentinel cells around its edges.

use crate::Problem;
use crate::notation::span::Span;
use crate::notation::symbols::{ERASED, is_cell, is_non_board};
use crate::notation::text::{RawError, Text};

/// A board's five rows, each `width` cells long and after `left` zeros, with `above` and `below` zeros around them.
#[derive(Clone, Copy)]
struct Shape {
    above: usize,
    left: usize,
    width: usize,
    below: usize,
}

/// The 6×6 and 7×7 shapes of a board that is indexed from 1. Their rows of zeros may be abbreviated, like `{0}`. A board
/// can itself start or end with zeros, so the shapes with the most zeros above come first.
fn shapes_from_one() -> impl Iterator<Item = Shape> {
    let of_width = |width| {
        (0..=7).rev().flat_map(move |above| (0..=7).map(move |below| Shape { above, left: 1, width, below }))
    };
    // Zeros on the left and below, but not above, are the padding of neither kind of array.
    [6, 7].into_iter().flat_map(of_width).filter(|shape| shape.above > 0 || shape.below == 0)
}

/// The shapes of a board that is indexed from 0, in an array with room to spare.
fn shapes_from_zero() -> impl Iterator<Item = Shape> {
    [6, 7].into_iter().flat_map(|width| (0..=14).map(move |below| Shape { above: 0, left: 0, width, below }))
}

/// A cell's index, and the rank of the strongest separator between it and the previous cell.
struct Cell {
    at: usize,
    separator: u8,
}

const BRACKET: u8 = 5;

/// Removes the padding of every array. It is an error if that can be done in two ways, which give different cells.
pub fn remove(text: &mut Text) -> Result<(), RawError> {
    let (mut rest, mut edits) = (text.span(), Vec::new());
    while rest.len() > 0 {
        rest = rest.skip_to(|symbol| symbol == b'[');
        let clean = rest.before(rest.find(is_non_board));
        rest.start = clean.end;
        let (symbols, cells) = (rest.text, cells_of(clean.without_last(|symbol| symbol != b']')));
        if cells.len() < 30 {
            continue;
        }
        let fits = |shape: &Shape| shape.fits(symbols, &cells);
        let shape = match (shapes_from_one().find(fits), shapes_from_zero().find(fits)) {
            (Some(one), Some(other)) if one.inside(symbols, &cells).ne(other.inside(symbols, &cells)) => {
                return Err(RawError { problem: Problem::UnclearPadding, at: clean.start });
            }
            (Some(shape), _) | (_, Some(shape)) => shape,
            (None, None) => continue,
        };
        for (index, cell) in cells.iter().enumerate() {
            if shape.is_padding(index) {
                edits.push((cell.at, ERASED));
            } else if symbols[cell.at] == b' ' {
                // Once the padding is removed, a gap would no longer show which square is empty.
                edits.push((cell.at, b'*'));
            }
        }
    }
    text.rewrite(&|symbols| edits.iter().for_each(|&(at, symbol)| symbols[at] = symbol));
    Ok(())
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
        self.column(index).is_none_or(|column| !(self.left..self.left + 5).contains(&column))
    }

    /// The symbols of the cells that are not padding.
    fn inside(self, symbols: &[u8], cells: &[Cell]) -> impl Iterator<Item = u8> {
        let kept = cells.iter().enumerate().filter(move |&(index, _)| !self.is_padding(index));
        kept.map(|(_, cell)| symbols[cell.at])
    }

    /// An array is padded if it has zeros in all the right places and its rows are written as wide as this
    /// shape's, or if it is one flat square of 36 or 49. Six rows of five are neither.
    fn fits(self, symbols: &[u8], cells: &[Cell]) -> bool {
        if !cells.len().is_multiple_of(self.size()) {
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
        let is_square = self.above == self.left * self.width && cells.len() == self.width * self.width;
        // A space in every row is padding, not the empty square.
        let spaces = self.inside(symbols, cells).filter(|&symbol| symbol == b' ').count();
        (within_rows < between_rows || is_square && within_rows < BRACKET)
            && spaces <= cells.len() / self.size()
    }
}
