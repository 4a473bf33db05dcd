//! The symbols that every stage works on, one byte each.

/// The cell written `-1`.
pub const MINUS_ONE: u8 = 1;
/// A stage overwrites a symbol with this value to remove it. The next stage never sees it.
pub const ERASED: u8 = 0;
/// Takes the place of a comment. It is a space with no width.
pub const COMMENT: u8 = b'\r';
/// This symbol and all higher ones stand for the characters that have no meaning of their own.
pub const FIRST_OTHER: u8 = 0x82;

const KNIGHT: u8 = 1;
const EMPTY_SQUARE: u8 = 2;
const OTHER_CELL: u8 = 4;
const SPACE: u8 = 8;
const SEPARATOR: u8 = 16;

/// The class of each symbol. It is a lookup table because every symbol is classified many times.
static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut symbol = 0u8;
    while symbol.is_ascii() {
        classes[symbol as usize] = match symbol {
            b'0'..=b'2' | b'W' | b'w' | b'B' | b'b' | b'N' | b'n' => KNIGHT,
            b'*' | b'.' | b'_' => EMPTY_SQUARE,
            b'3' | MINUS_ONE => OTHER_CELL,
            b' ' | b'\t' | COMMENT => SPACE,
            b'[' | b']' | b'/' | b';' | b'|' | b',' | b'\n' | b'"' => SEPARATOR,
            _ => 0,
        };
        symbol += 1;
    }
    classes
};

/// The ASCII form of a full-width character. Any other character is unchanged.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// The symbol for a character, or `None` for a zero-width one. Equivalent characters, such as all opening brackets, share
/// a symbol.
pub fn symbol_for(character: char) -> Option<u8> {
    let narrow = narrow(character);
    Some(match narrow {
        '{' | '(' => b'[',
        '}' | ')' => b']',
        '\'' | '`' | '‘'..='„' | '«' | '»' | '「'..='』' => b'"',
        '\t' | ' '..='~' => narrow as u8,
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => return None,
        '−' | '–' | '—' => b'-',
        '∗' => b'*',
        '、' => b',',
        '│' | '┃' | '║' => b'|',
        '─'..='╿' | '•' | '‣' | '◦' | '·' => b'+',
        // `unwrap::statement` looks for this word.
        '输' => 0x80,
        '入' => 0x81,
        _ => (narrow as u8 | 0x80).max(FIRST_OTHER),
    })
}

/// Numbers other characters in order of appearance, so that different ones close together never share a symbol.
pub fn number_other(character: char, seen: &mut Vec<char>) -> u8 {
    let index = seen.iter().position(|&other| other == character).unwrap_or_else(|| {
        if seen.len() > usize::from(u8::MAX - FIRST_OTHER) {
            seen.clear();
        }
        seen.push(character);
        seen.len() - 1
    });
    FIRST_OTHER + index as u8
}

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

/// A space or a separator.
pub fn is_layout(symbol: u8) -> bool {
    is_in(symbol, SPACE | SEPARATOR)
}

/// Anything except a space or a separator.
pub fn is_content(symbol: u8) -> bool {
    !is_layout(symbol)
}

/// Anything except a cell, a space or a separator.
pub fn is_non_board(symbol: u8) -> bool {
    !is_in(symbol, u8::MAX)
}

/// Approximates "letter or digit in any script": every non-ASCII symbol counts.
pub fn is_alnum(symbol: u8) -> bool {
    symbol.is_ascii_alphanumeric() || !symbol.is_ascii()
}

pub fn is_digit(symbol: u8) -> bool {
    symbol.is_ascii_digit()
}

pub fn count(symbols: &[u8], wanted: fn(u8) -> bool) -> usize {
    symbols.iter().filter(|&&symbol| wanted(symbol)).count()
}

/// How many consecutive symbols at the start are `wanted`.
pub fn leading(symbols: &[u8], wanted: fn(u8) -> bool) -> usize {
    symbols.iter().take_while(|&&symbol| wanted(symbol)).count()
}

/// How many consecutive symbols at the end are `wanted`.
pub fn trailing(symbols: &[u8], wanted: fn(u8) -> bool) -> usize {
    symbols.iter().rev().take_while(|&&symbol| wanted(symbol)).count()
}

/// The largest number of knights in a row with no non-board symbol between them.
pub fn max_knight_run(symbols: &[u8]) -> usize {
    symbols.split(|&symbol| is_non_board(symbol)).map(|run| count(run, is_knight)).max().unwrap_or(0)
}

/// Whether there are enough knights together to be a row, as in `Case 10110`.
pub fn contains_row(symbols: &[u8]) -> bool {
    max_knight_run(symbols) >= 4
}

/// The value of `digits`, if they are one to nine digits and nothing else.
pub fn number(digits: &[u8]) -> Option<usize> {
    let is_number = (1..=9).contains(&digits.len()) && count(digits, is_digit) == digits.len();
    is_number.then(|| digits.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0')))
}
