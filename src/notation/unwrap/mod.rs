//! Stage 1: removes the markup, source code and labels around boards. Each module handles one kind.
//!
//! Each pass changes or erases symbols, leaving plain rows and titles. No pass decides what is a board: the remaining
//! text is still parsed strictly.

mod answers;
mod block_comments;
mod code;
mod diagram;
mod fen;
mod markup;
mod padding;
mod prefixes;
mod sentences;
mod words;

pub use block_comments::BlockComments;

use super::span::Span;
use super::symbols::is_digit;
use super::text::Text;

/// The maximum nesting depth of quote, list and comment prefixes, as in `> - * 10110`.
const MAX_PREFIXES: usize = 3;

/// Decodes HTML and cells written as words. It runs before comments are removed, so that boards in them are detected.
pub fn decode(text: &mut Text) {
    text.rewrite(&answers::shorten);
    if !is_plain(text.span()) {
        text.rewrite(&markup::remove);
        text.rewrite(&words::abbreviate);
        text.rewrite(&block_comments::uncomment_samples);
    }
}

/// Removes everything around the cells, outermost first.
pub fn strip(text: &mut Text) {
    if is_plain(text.span()) {
        return;
    }
    for _ in 0..MAX_PREFIXES {
        let length = text.span().len();
        text.rewrite(&each_line(prefixes::remove_bold));
        text.rewrite(&prefixes::remove);
        if text.span().len() == length {
            break;
        }
    }
    text.rewrite(&code::unquote_strings);
    text.rewrite(&each_line(code::remove_plus));
    text.rewrite(&each_line(code::split_before_code));
    text.rewrite(&each_line(diagram::remove_legend));
    text.rewrite(&diagram::remove_left_labels);
    text.rewrite(&diagram::remove_right_labels);
    text.rewrite(&each_line(fen::remove_fields));
    text.rewrite(&padding::remove);
    text.rewrite(&each_line(sentences::split_around_boards));
}

fn each_line(stage: fn(&mut [u8])) -> impl Fn(&mut [u8]) {
    move |symbols| symbols.split_mut(|&symbol| symbol == b'\n').for_each(stage)
}

/// Whether this is a judge's file or a list of canonical boards. These can be long, and need none of the passes.
fn is_plain(text: Span) -> bool {
    let is_plain_row = |row: &[u8]| {
        let is_plain = |&symbol: &u8| is_digit(symbol) || matches!(symbol, b'*' | b' ');
        row.len() <= 5 && row.iter().all(is_plain) || row.iter().all(u8::is_ascii_digit)
    };
    text.symbols().split(|&symbol| symbol == b'\n').all(|line| {
        is_plain_row(line) || line.len() == 29 && line.split(|&symbol| symbol == b'/').all(is_plain_row)
    })
}
