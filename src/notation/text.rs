//! The input as symbols, and the mapping from symbol indexes back to the original lines and columns.
//!
//! A stage may change or erase a symbol, but never add or move one. So symbol `i` always corresponds to the `i`th
//! character of the input that has not been erased, however many stages have run.

use std::str::CharIndices;

use super::span::Span;
use super::symbols::{
    ERASED, ERASED_LINE, FIRST_OTHER, MINUS_ONE, is_empty_square, number_other, symbol_for,
};
use crate::{Assumption, Note, Place, Problem, PuzzleError};

pub struct Text<'a> {
    source: &'a str,
    symbols: Vec<u8>,
    /// For each byte of the source, whether the character that starts there still has a symbol.
    is_kept: Vec<bool>,
}

/// An error at a symbol index. [`Text::error`] converts that index, and the problem's `first` and `last`, to lines.
pub struct RawError {
    pub problem: Problem,
    pub at: usize,
}

impl RawError {
    /// An invalid character. [`Text::error`] fills in which one, from the source.
    pub fn character(at: usize) -> Self {
        Self { problem: Problem::Character { symbol: ' ' }, at }
    }
}

/// A note at a symbol index. [`Text::add_notes`] converts the index to a line.
pub struct RawNote {
    pub assumption: Assumption,
    pub at: usize,
    pub board_index: Option<usize>,
}

impl RawNote {
    pub fn ignored(assumption: Assumption, at: usize) -> Self {
        Self { assumption, at, board_index: None }
    }
}

impl<'a> Text<'a> {
    /// Makes one symbol per character, except that `\r\n`, `\*` and `-1` each become a single symbol.
    pub fn new(source: &'a str) -> Self {
        let (mut symbols, mut is_kept) = (Vec::with_capacity(source.len()), vec![false; source.len()]);
        let (mut characters, mut others) = (source.char_indices(), Vec::new());
        while let Some((offset, character)) = characters.next() {
            let following = || characters.clone().next().and_then(|(_, next)| symbol_for(next));
            let is_common = matches!(character, '0'..='9' | '\n');
            symbols.push(match if is_common { Some(character as u8) } else { symbol_for(character) } {
                None => continue,
                Some(b'\n') if starts_crlf(source, offset) => continue,
                Some(b'\\') if following().is_some_and(is_empty_square) => continue,
                Some(b'-') if following() == Some(b'1') => {
                    characters.next();
                    MINUS_ONE
                }
                Some(FIRST_OTHER..) => number_other(character, &mut others),
                Some(symbol) => symbol,
            });
            is_kept[offset] = true;
        }
        Self { source, symbols, is_kept }
    }

    pub fn span(&self) -> Span<'_> {
        Span::of(&self.symbols)
    }

    /// Runs `stage`, then removes the symbols that it marked as [`ERASED`].
    pub fn rewrite(&mut self, stage: &dyn Fn(&mut [u8])) {
        stage(&mut self.symbols);
        if !self.symbols.contains(&ERASED) {
            return;
        }
        for line in self.symbols.split_mut(|&symbol| symbol == b'\n') {
            if line.first() == Some(&ERASED) && line.iter().all(|&symbol| matches!(symbol, ERASED | b' ')) {
                line[0] = ERASED_LINE;
            }
        }
        for (is_kept, &symbol) in self.is_kept.iter_mut().filter(|is_kept| **is_kept).zip(&self.symbols) {
            *is_kept = symbol != ERASED;
        }
        self.symbols.retain(|&symbol| symbol != ERASED);
    }

    pub fn error(&self, RawError { mut problem, at }: RawError) -> PuzzleError {
        let locate = |at| Cursor::new(self).seek(at);
        let (place, character) = locate(at);
        match &mut problem {
            Problem::Empty => return problem.into(),
            Problem::Character { symbol } => *symbol = character,
            Problem::RowCountWithin { first, last, .. } => {
                (*first, *last) = (place.line, locate(*last).0.line)
            }
            #[cfg(feature = "unwrap")]
            Problem::TwoShortRows { first, last } => {
                (*first, *last) = (locate(*first).0.line, locate(*last).0.line)
            }
            _ => {}
        }
        PuzzleError { place: Some(place), ..problem.into() }
    }

    /// Merges `raw_notes` into `notes`. Both are in source order, and so is the result.
    pub fn add_notes(&self, notes: Vec<Note>, raw_notes: Vec<RawNote>) -> Vec<Note> {
        let (mut cursor, mut merged, mut notes) =
            (Cursor::new(self), Vec::new(), notes.into_iter().peekable());
        for RawNote { assumption, at, board_index } in raw_notes {
            let line = cursor.seek(at).0.line;
            while let Some(earlier) = notes.next_if(|note| note.line <= line) {
                merged.push(earlier);
            }
            merged.push(Note { assumption, line, board_index });
        }
        notes.for_each(|later| merged.push(later));
        merged
    }
}

fn starts_crlf(source: &str, offset: usize) -> bool {
    matches!(source.as_bytes()[offset..], [b'\r', b'\n', ..])
}

/// Moves forwards only, so that any number of notes can be located in one pass over the source.
struct Cursor<'a> {
    text: &'a Text<'a>,
    characters: CharIndices<'a>,
    /// The place of the next character, and how many symbols come before it.
    next: Place,
    passed: usize,
    found: (Place, char),
}

impl<'a> Cursor<'a> {
    fn new(text: &'a Text) -> Self {
        let next = Place { line: 1, column: 1 };
        Self { text, characters: text.source.char_indices(), next, passed: 0, found: (next, ' ') }
    }

    /// Returns the position of symbol `at` and its original character.
    fn seek(&mut self, at: usize) -> (Place, char) {
        while self.passed <= at
            && let Some((offset, character)) = self.characters.next()
        {
            self.found = (self.next, character);
            self.passed += usize::from(self.text.is_kept[offset]);
            self.next.column += character.len_utf16();
            if symbol_for(character) == Some(b'\n') && !starts_crlf(self.text.source, offset) {
                self.next = Place { line: self.next.line + 1, column: 1 };
            }
        }
        self.found
    }
}
