//! A text folded to one byte a symbol, and the way back to the user's own lines and columns.

use crate::Place;

/// The cell written `-1`.
pub const MINUS_ONE: u8 = 1;
/// What is left where a comment was.
pub const ERASED: u8 = 0;

/// What may stand between cells or rows, from the loosest bond to the tightest. Spaces bind tighter still.
pub const SEPARATORS: [&[u8]; 7] = [b"[]", b"/", b";", b"|", b",", b"\n", b"\""];

const KNIGHT: u8 = 1;
const EMPTY_SQUARE: u8 = 2;
const OTHER_CELL: u8 = 4;
const SPACE: u8 = 8;
const SEPARATOR: u8 = 16;

/// The class of each symbol. Every symbol of a text is asked about many times.
static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut symbol = 0u8;
    while symbol.is_ascii() {
        classes[symbol as usize] = match symbol {
            b'0'..=b'2' | b'W' | b'w' | b'B' | b'b' | b'N' | b'n' => KNIGHT,
            b'*' | b'.' | b'_' => EMPTY_SQUARE,
            b'3' | MINUS_ONE => OTHER_CELL,
            b' ' | b'\t' | ERASED => SPACE,
            b'[' | b']' | b'/' | b';' | b'|' | b',' | b'\n' | b'"' => SEPARATOR,
            _ => 0,
        };
        symbol += 1;
    }
    classes
};

fn is_in(symbol: u8, classes: u8) -> bool {
    CLASSES[usize::from(symbol)] & classes != 0
}

/// A knight in one of the notations.
pub fn is_knight(symbol: u8) -> bool {
    is_in(symbol, KNIGHT)
}

/// The empty square in every notation.
pub fn is_empty_square(symbol: u8) -> bool {
    is_in(symbol, EMPTY_SQUARE)
}

pub fn is_cell(symbol: u8) -> bool {
    is_in(symbol, KNIGHT | EMPTY_SQUARE | OTHER_CELL)
}

pub fn is_space(symbol: u8) -> bool {
    is_in(symbol, SPACE)
}

pub fn is_layout(symbol: u8) -> bool {
    is_in(symbol, SPACE | SEPARATOR)
}

/// Anything that has no place in a board.
pub fn is_foreign(symbol: u8) -> bool {
    !is_in(symbol, u8::MAX)
}

/// A letter or digit of any script, near enough.
pub fn is_wordy(symbol: u8) -> bool {
    symbol.is_ascii_alphanumeric() || !symbol.is_ascii()
}

pub fn count(symbols: &[u8], wanted: impl Fn(u8) -> bool) -> usize {
    symbols.iter().filter(|&&symbol| wanted(symbol)).count()
}

/// The byte for a character, or `None` for one that takes no room.
fn byte_for(character: char) -> Option<u8> {
    let narrow = match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    };
    Some(match narrow {
        '{' | '(' => b'[',
        '}' | ')' => b']',
        '\'' | '`' | '‘' | '’' | '“' | '”' => b'"',
        '\t' | ' '..='~' => narrow as u8,
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        '−' => b'-',
        '∗' => b'*',
        '、' => b',',
        // The low bits are enough to tell such symbols from each other.
        _ => narrow as u8 | 0x80,
    })
}

/// Each symbol of `text`, with the offset at which it is written.
fn symbols(text: &str) -> impl Iterator<Item = (u8, usize)> {
    let mut characters = text.char_indices();
    std::iter::from_fn(move || {
        loop {
            let (offset, character) = characters.next()?;
            if matches!(character, '0'..='9' | '\n' | ' ') {
                return Some((character as u8, offset));
            }
            let Some(symbol) = byte_for(character) else { continue };
            let following = || characters.clone().next().and_then(|(_, next)| byte_for(next));
            match symbol {
                b'\n' if text.as_bytes()[offset..].starts_with(b"\r\n") => {}
                b'\\' if following().is_some_and(is_empty_square) => {}
                b'-' if following() == Some(b'1') => {
                    characters.next();
                    return Some((MINUS_ONE, offset));
                }
                _ => return Some((symbol, offset)),
            }
        }
    })
}

pub fn fold(text: &str) -> Vec<u8> {
    let mut folded = Vec::with_capacity(text.len());
    for (symbol, _) in symbols(text) {
        folded.push(symbol);
    }
    folded
}

/// Where the folded text's symbol `index` is in `text`, and how it is written there.
pub fn locate(text: &str, index: usize) -> (Place, char) {
    let (mut line, mut line_end, mut offset) = (1, None, 0);
    for (passed, (symbol, at)) in symbols(text).enumerate() {
        offset = at;
        if passed == index {
            break;
        }
        if symbol == b'\n' {
            (line, line_end) = (line + 1, Some(at));
        }
    }
    let before = text.get(line_end.unwrap_or(0)..offset).unwrap_or_default();
    let column = before.encode_utf16().count() + usize::from(line_end.is_none());
    (Place { line, column }, text.get(offset..).and_then(|rest| rest.chars().next()).unwrap_or(' '))
}

/// A stretch of the folded text.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub text: &'a [u8],
    pub start: usize,
    pub end: usize,
}

impl<'a> Span<'a> {
    pub fn symbols(self) -> &'a [u8] {
        &self.text[self.start..self.end]
    }

    pub fn between(self, start: usize, end: usize) -> Self {
        Self { text: self.text, start, end }
    }

    pub fn after(self, start: usize) -> Self {
        self.between(start, self.end)
    }

    /// The index of the first `wanted` symbol, or else the end.
    pub fn find(self, wanted: impl Fn(u8) -> bool) -> usize {
        self.symbols().iter().position(|&symbol| wanted(symbol)).map_or(self.end, |index| self.start + index)
    }

    pub fn has(self, wanted: impl Fn(u8) -> bool) -> bool {
        self.find(wanted) < self.end
    }

    pub fn cells(self) -> usize {
        count(self.symbols(), is_cell)
    }

    pub fn starts_line(self) -> bool {
        self.text[..self.start].last().is_none_or(|&symbol| symbol == b'\n')
    }

    pub fn ends_line(self) -> bool {
        self.text.get(self.end).is_none_or(|&symbol| symbol == b'\n')
    }

    /// The parts between `separators`, blank ones too.
    pub fn split(self, separators: &'static [u8]) -> impl Iterator<Item = Self> {
        let mut start = self.start;
        self.symbols().split(|symbol| separators.iter().any(|other| other == symbol)).map(move |part| {
            let span = self.between(start, start + part.len());
            start = span.end + 1;
            span
        })
    }
}
