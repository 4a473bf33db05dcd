//! The fields that follow the board in a FEN record, such as `w - - 0 1`.

use crate::notation::span::Span;
use crate::notation::symbols::{ERASED, is_digit, is_space};

/// A check for each field: side to move, castling rights, en passant square, and the two move counters.
const FIELDS: [fn(&[u8]) -> bool; 5] = [
    |side| matches!(side, b"w" | b"b"),
    |castling| castling.iter().all(|symbol| b"-KQkq".contains(symbol)),
    |en_passant| matches!(en_passant, b"-" | [b'a'..=b'h', b'1'..=b'8']),
    is_number,
    is_number,
];

pub fn remove_fields(line: &mut [u8]) {
    let mut at = 0;
    while at < line.len() {
        let word = next_word(line, at);
        at = word.end;
        if word.cells() < 25 || word.split(b"/").count() != 5 {
            continue;
        }
        let board_end = at;
        for is_field in FIELDS {
            let field = next_word(line, at);
            if field.len() == 0 || field.start != at + 1 || !is_space(line[at]) || !is_field(field.symbols())
            {
                break;
            }
            at = field.end;
        }
        line[board_end..at].fill(ERASED);
    }
}

fn next_word(line: &[u8], at: usize) -> Span<'_> {
    Span::of(line)
        .after(at)
        .first_run(|symbol| !is_space(symbol) && !matches!(symbol, b'"' | b',' | b';' | b']'))
}

fn is_number(field: &[u8]) -> bool {
    field.len() <= 3 && field.iter().all(|&symbol| is_digit(symbol))
}
