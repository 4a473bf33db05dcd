//! The input as symbols, and the mapping from symbol indexes back to the original lines and columns.
//!
//! A stage may change or erase a symbol, but never add or move one. So symbol `i` always corresponds to the `i`th
//! character of the input that has not been erased, however many stages have run.

use std::ops::Range;
use std::str::CharIndices;

use super::span::Span;
use super::symbols::{
    COMMENT, ERASED, FIRST_OTHER, MINUS_ONE, count, is_empty_square, number_other, symbol_for,
};
use crate::{Assumption, Note, Place, Problem, PuzzleError};

pub struct Text<'a> {
    source: &'a str,
    symbols: Vec<u8>,
    /// For each byte of the source, the part of the text that has the symbol of the character that starts there.
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    None,
    Main,
    Comment,
}

/// An error at a symbol index. [`Text::error`] converts that index, and those in the problem, to positions.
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
    /// Makes one symbol for each character in `range`, except that `\r\n`, `\*` and `-1` each become a single symbol.
    pub fn new(source: &'a str, range: Range<usize>) -> Result<Self, PuzzleError> {
        let mut text = Self { source, symbols: Vec::new(), parts: vec![Part::None; source.len()] };
        let mut characters = source.get(range.clone()).unwrap_or_default().char_indices();
        let mut others = Vec::new();
        while let Some((offset, character)) = characters.next() {
            let offset = range.start + offset;
            let following = || characters.clone().next().and_then(|(_, next)| symbol_for(next));
            let is_common = matches!(character, '0'..='9' | '\n');
            text.symbols.push(match if is_common { Some(character as u8) } else { symbol_for(character) } {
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
            text.parts[offset] = Part::Main;
            if character == '\0' {
                return Err(text.error(RawError::character(text.symbols.len() - 1)));
            }
        }
        Ok(text)
    }

    pub fn span(&self) -> Span<'_> {
        Span::of(&self.symbols)
    }

    /// Calls `visit` with the index, the value and the part of each symbol, then removes those that it set to [`ERASED`].
    fn update(&mut self, visit: &mut dyn FnMut(usize, &mut u8, &mut Part)) {
        let parts = self.parts.iter_mut().filter(|part| **part != Part::None);
        for (index, (part, symbol)) in parts.zip(&mut self.symbols).enumerate() {
            visit(index, symbol, part);
            if *symbol == ERASED {
                *part = Part::None;
            }
        }
        self.symbols.retain(|&symbol| symbol != ERASED);
    }

    /// Runs `stage`, then removes the symbols that it set to [`ERASED`].
    pub fn rewrite(&mut self, stage: &dyn Fn(&mut [u8])) {
        stage(&mut self.symbols);
        if count(&self.symbols, |symbol| symbol == ERASED) > 0 {
            self.update(&mut |_, _, _| {});
        }
    }

    /// Assigns the symbols in `ranges`, which are in source order, to the comments.
    pub fn mark_comments(&mut self, mut ranges: &[Range<usize>]) {
        self.update(&mut |index, _, part| {
            while let [passed, rest @ ..] = ranges
                && passed.end <= index
            {
                ranges = rest;
            }
            if ranges.first().is_some_and(|range| range.start <= index) {
                *part = Part::Comment;
            }
        });
    }

    /// Moves the comments to a text of their own, and leaves a [`COMMENT`] in the place of each.
    pub fn take_comments(&mut self) -> Self {
        if self.parts.iter().all(|&part| part != Part::Comment) {
            return Self { source: self.source, symbols: Vec::new(), parts: Vec::new() };
        }
        let mut comments =
            Self { source: self.source, symbols: self.symbols.clone(), parts: self.parts.clone() };
        comments.update(&mut |_, symbol, part| *symbol = if *part == Part::Main { ERASED } else { *symbol });
        let mut previous = Part::Main;
        self.update(&mut |_, symbol, part| {
            if *part == Part::Comment {
                *symbol = if previous == Part::Main { COMMENT } else { ERASED };
            }
            previous = *part;
        });
        comments
    }

    pub fn error(&self, RawError { mut problem, at }: RawError) -> PuzzleError {
        let mut cursor = Cursor::new(self);
        let place = cursor.seek(at);
        match &mut problem {
            Problem::Empty => return problem.into(),
            Problem::Character { symbol } => *symbol = cursor.character,
            Problem::RowCountWithin { first, last, .. } => {
                (*first, *last) = (place.line, cursor.seek(*last).line)
            }
            Problem::ShortRow { row_ends, .. } => {
                for end in row_ends {
                    cursor.seek(*end - 1);
                    *end = cursor.utf16_offset;
                }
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
            let line = cursor.seek(at).line;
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

/// Moves forwards only, so that any number of symbols can be located in one pass over the source.
struct Cursor<'a> {
    text: &'a Text<'a>,
    characters: CharIndices<'a>,
    /// The character that was read last, and its place.
    character: char,
    place: Place,
    /// The place of the next character, its offset in UTF-16 units, and how many symbols come before it.
    next: Place,
    utf16_offset: usize,
    passed: usize,
}

impl<'a> Cursor<'a> {
    fn new(text: &'a Text) -> Self {
        let (characters, place) = (text.source.char_indices(), Place::START);
        Self { text, characters, character: ' ', place, next: place, utf16_offset: 0, passed: 0 }
    }

    /// Reads up to the character of symbol `at`, and returns its place.
    fn seek(&mut self, at: usize) -> Place {
        while self.passed <= at
            && let Some((offset, character)) = self.characters.next()
        {
            let is_break = symbol_for(character) == Some(b'\n') && !starts_crlf(self.text.source, offset);
            (self.character, self.place) = (character, self.next);
            self.next = self.next.after(if is_break { '\n' } else { character });
            self.utf16_offset += character.len_utf16();
            self.passed += usize::from(self.text.parts[offset] != Part::None);
        }
        self.place
    }
}
