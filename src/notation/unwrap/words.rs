//! Cells written as words: `Black`, `:white`, `Piece::BK`, `None`.

use std::ops::Range;

use crate::notation::span::Span;
use crate::notation::symbols::{is_cell, is_content, is_non_board, trailing};

const WORDS: [(&str, u8); 11] = [
    ("black", b'B'),
    ("bl", b'B'),
    ("bk", b'B'),
    ("white", b'W'),
    ("wh", b'W'),
    ("wk", b'W'),
    ("empty", b'*'),
    ("blank", b'*'),
    ("nil", b'*'),
    ("none", b'*'),
    ("null", b'*'),
];

/// Consecutive cells on one line, or on several lines that end in commas.
#[derive(Default)]
struct List {
    words: Vec<(Range<usize>, u8)>,
    /// The number of cells written as one symbol, and of unrecognized words between the cells.
    symbols: usize,
    unknown: usize,
}

impl List {
    /// `Black, White, Blak, Black, Black` and `1, 0, None, 1, 1` are rows, and `0 white, 1 black, 2 empty` and
    /// `black or white, white or black` are prose.
    fn is_cells(&self) -> bool {
        match self.words.iter().filter(|(_, symbol)| *symbol != b'*').count() {
            0 => self.symbols >= 4 && self.unknown == 0,
            knights => knights >= 3 && self.words.len() >= 4 && self.unknown * 3 <= self.words.len(),
        }
    }

    fn finish(&mut self, symbols: &mut [u8]) {
        if self.is_cells() {
            for (word, symbol) in &self.words {
                // Padding with spaces keeps the columns aligned, which preserves a gap that marks the empty square.
                symbols[word.clone()].fill(b' ');
                symbols[word.start] = *symbol;
            }
        }
        *self = Self::default();
    }
}

/// Replaces each word that names a cell with that cell's symbol.
pub fn abbreviate(symbols: &mut [u8]) {
    let (mut list, mut at, mut unknown) = (List::default(), 0, 0);
    while at < symbols.len() {
        let rest = Span::of(symbols).after(at);
        let word = rest.first_run(is_content);
        let gap = rest.before(word.start).symbols();
        let ends_list = unknown > 1 || gap.contains(&b'\n') && !gap.contains(&b',');
        let is_symbol = word.len() == 1 && is_cell(symbols[word.start]);
        let named = cell_of(word).map(|symbol| (word.start..word.end, symbol));
        at = word.end;

        if ends_list {
            list.finish(symbols);
        }
        if named.is_none() && !is_symbol {
            unknown += 1;
            continue;
        }
        if list.symbols + list.words.len() > 0 {
            list.unknown += unknown;
        }
        unknown = 0;
        list.symbols += usize::from(is_symbol);
        list.words.extend(named);
    }
    list.finish(symbols);
}

/// The symbol of the cell that a word names, ignoring a prefix of `:`, `Type::`, `Type.` or `TYPE_`.
fn cell_of(word: Span) -> Option<u8> {
    if matches!(word.symbols(), b".." | b"__") {
        return Some(b'*');
    }
    let length = trailing(word.symbols(), |symbol| symbol.is_ascii_alphabetic());
    let (prefix, name) = (word.before(word.end - length), word.after(word.end - length).symbols());
    // In `"goal":null` the colon belongs to the key.
    let follows_key = word.text[..word.start].ends_with(b"\"") && prefix.symbols() == b":";
    let is_type =
        !prefix.has(|symbol| !symbol.is_ascii_alphanumeric() && !matches!(symbol, b':' | b'.' | b'_'));
    if follows_key || !is_type || !matches!(prefix.symbols(), [] | [.., b':' | b'.' | b'_']) {
        return None;
    }
    match name {
        [letter @ (b'B' | b'b' | b'W' | b'w')] if prefix.has(is_non_board) => Some(*letter),
        _ => WORDS.iter().find(|(known, _)| known.as_bytes().eq_ignore_ascii_case(name)).map(|word| word.1),
    }
}
