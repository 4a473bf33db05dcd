//! Removes the markup, source code and labels around boards, and turns words into cells.
//!
//! Each step changes or erases symbols, leaving plain rows and titles. What is left is still read strictly.
//!
//! | Module, in order | Handles |
//! | --- | --- |
//! | `markup` | HTML tags and entities |
//! | `words` | `Black`, `WK`, `None` |
//! | `block_comments` | `/* … */`, `<!-- … -->` |
//! | `prefixes` | `>`, bullets, list numbers, comment stars |
//! | `code` | String literals, and code after an array |
//! | `diagram` | Row labels and line numbers |
//! | `fen` | The fields after a FEN board |
//! | `padding` | An array's border of zeros |
//! | `sentences` | Words on the same line as a board |
//! | `statement` | The problem statement around a sample; it runs once the lines are classified |

mod block_comments;
mod code;
mod diagram;
mod fen;
mod markup;
mod padding;
mod prefixes;
mod sentences;
pub mod statement;
mod words;

use super::comments;
use super::span::Span;
use super::symbols::{MINUS_ONE, is_digit};
use super::text::{RawError, Text};

/// The maximum nesting depth of quote, list and comment prefixes, as in `> - * 10110`.
const MAX_PREFIXES: usize = 3;

/// Removes everything around the cells, outermost first.
pub fn unwrap(text: &mut Text) -> Result<(), RawError> {
    if is_plain(text.span()) {
        return Ok(());
    }
    text.rewrite(&markup::remove);
    text.rewrite(&words::abbreviate);
    // Each comment becomes a line of its own here, so that the later steps unwrap the boards in comments too.
    block_comments::mark(text);
    comments::mark(text);
    text.rewrite(&each_line(prefixes::remove_bold));
    for _ in 0..MAX_PREFIXES {
        let length = text.span().len();
        text.rewrite(&prefixes::remove);
        if text.span().len() == length {
            break;
        }
    }
    text.rewrite(&code::unquote_strings);
    text.rewrite(&each_line(code::remove_plus));
    text.rewrite(&each_line(code::split_before_code));
    text.rewrite(&diagram::remove_left_labels);
    text.rewrite(&diagram::remove_right_labels);
    text.rewrite(&each_line(fen::remove_fields));
    padding::remove(text)?;
    text.rewrite(&each_line(sentences::split_around_boards));
    Ok(())
}

fn each_line(stage: fn(&mut [u8])) -> impl Fn(&mut [u8]) {
    move |symbols| symbols.split_mut(|&symbol| symbol == b'\n').for_each(stage)
}

/// Whether this is a judge's file, its answers or a list of canonical boards. These can be long, and have no wrapping.
fn is_plain(text: Span) -> bool {
    let is_plain_row = |row: &[u8]| {
        let is_plain = |&symbol: &u8| is_digit(symbol) || matches!(symbol, b'*' | b' ' | MINUS_ONE);
        row.len() <= 5 && row.iter().all(is_plain) || row.iter().all(u8::is_ascii_digit)
    };
    text.symbols().split(|&symbol| symbol == b'\n').all(|line| {
        is_plain_row(line) || line.len() == 29 && line.split(|&symbol| symbol == b'/').all(is_plain_row)
    })
}
