//! Stage 1: removes comments, with a note if they contain a board, or uncomments them so that they are parsed.

use std::ops::Range;

use super::malformed::{is_board_in_other_symbols, is_malformed_row, is_row_wide};
use super::span::Span;
use super::symbols::{
    ERASED, contains_row, count, is_alnum, is_cell, is_content, is_digit, is_non_board, is_space, leading,
    max_knight_run, trailing,
};
use super::text::{RawNote, Text};
use crate::{Assumption, Note};

/// The range of a comment with its delimiters (`whole`) and without them (`body`).
pub struct Comment {
    pub whole: Range<usize>,
    pub body: Range<usize>,
}

/// Erases every comment, and returns a note for each board that was inside one.
pub fn remove(text: &mut Text) -> Vec<Note> {
    let comments = find(text.span());
    let (mut raw_notes, mut cells, mut first, mut previous_end) = (Vec::new(), 0, 0, 0);
    for Comment { whole, body } in &comments {
        // Comments with a board between them, such as `# 1000` and `# 1001`, are not rows of one board.
        if text.span().between(previous_end, whole.start).cells() >= 24 {
            cells = 0;
        }
        previous_end = whole.end;
        let body = text.span().between(body.start, body.end);
        for run in body.symbols().split(|&symbol| is_non_board(symbol)).filter(|part| contains_row(part)) {
            first = if cells == 0 { body.find(is_content) } else { first };
            cells += count(run, is_cell);
        }
        // The second condition detects a one-line board that is malformed.
        if cells >= 24 || max_knight_run(body.symbols()) >= 10 && cells >= 15 {
            raw_notes.push(RawNote::ignored(Assumption::CommentedBoard, first));
            cells = 0;
        }
    }
    let notes = text.add_notes(Vec::new(), raw_notes);
    text.rewrite(&|symbols| {
        for Comment { whole, .. } in &comments {
            // The spaces before a comment must not be read as the empty square.
            let start = whole.start - trailing(&symbols[..whole.start], is_space);
            symbols[start..whole.end].fill(ERASED);
        }
    });
    notes
}

/// Removes the delimiters of each comment style that contains a row somewhere. A rowless comment after code is kept.
pub fn uncomment(text: &mut Text) {
    let (comments, symbols) = (find(text.span()), text.span().symbols());
    let style = |comment: &Comment| usize::from(symbols[comment.whole.start]);
    let mut has_rows = [false; 256];
    for comment in &comments {
        has_rows[style(comment)] |= contains_row(&symbols[comment.body.clone()]);
    }

    text.rewrite(&|symbols| {
        for Comment { whole, body } in &comments {
            let prefix = trailing(&symbols[..whole.start], |symbol| is_space(symbol) || symbol == b'>');
            let starts_line = Span::of(symbols).after(whole.start - prefix).starts_line();
            if has_rows[usize::from(symbols[whole.start])]
                && (starts_line || contains_row(&symbols[body.clone()]))
            {
                symbols[body.end..whole.end].fill(b'\n');
                erase_prefix(symbols, whole.start..body.start);
                if !starts_line {
                    symbols[whole.start] = b'\n';
                }
            }
        }
    });
}

/// Erases a line prefix. The space after it is kept as an indent, so that rows can be compared, unless a whole board
/// follows: there the space would be read as the empty square.
pub fn erase_prefix(symbols: &mut [u8], prefix: Range<usize>) {
    // A one-line board fits in 200 symbols. The limit keeps the time linear when a line has many comments.
    let rest = Span::of(symbols).between(prefix.end, symbols.len().min(prefix.end + 200)).first_line();
    let space = rest.cells() >= 24 && is_space(rest.symbols()[0]);
    symbols[prefix.start..prefix.end + usize::from(space)].fill(ERASED);
}

fn find(text: Span) -> Vec<Comment> {
    let (mut comments, mut rest) = (Vec::new(), text);
    #[cfg(feature = "unwrap")]
    let mut blocks = super::unwrap::BlockComments::default();
    loop {
        rest = rest.skip_to(|symbol| matches!(symbol, b'#' | b'/' | b'<'));
        #[cfg(feature = "unwrap")]
        if let Some(block) = blocks.at_start_of(rest) {
            rest.start = block.whole.end;
            comments.push(block);
            continue;
        }
        let (before, after) = text.text.split_at(rest.start);
        match (before.last(), after) {
            (_, []) => return comments,
            (_, [b'#', name @ ..]) if is_label(name) => rest.start += 1,
            (_, [b'/', b'/', ..]) | (None | Some(b'\n' | b' ' | b'\t' | b',' | b']' | b';'), [b'#', ..]) => {
                let line = text.after(rest.start - trailing(before, |symbol| symbol != b'\n')).first_line();
                let delimiter = leading(after, |symbol| matches!(symbol, b'#' | b'/' | b'!'));
                let body = line.after(rest.start + delimiter);
                let code = line.before(rest.start);
                let is_hash = after[0] == b'#';
                let is_data = if is_hash { is_hash_a_cell(line, body) } else { is_link(code, body) };
                if !is_data && !is_separator(code, body) {
                    comments.push(Comment { whole: rest.start..line.end, body: body.start..body.end });
                }
                rest.start = line.end;
            }
            _ => rest.start += 1,
        }
    }
}

/// Guess: `#` is a cell, not a comment, in `#1011`, `- # * # #` and `1,0,#,1,0,1`.
fn is_hash_a_cell(line: Span, body: Span) -> bool {
    let line = line.skip_to(|symbol| !matches!(symbol, b'>' | b' '));
    let is_row = is_row_wide(line) && (is_malformed_row(line) || !line.has(is_alnum));
    is_row || is_board_in_other_symbols(line) || matches!(body.symbols(), [b',' | b']', ..])
}

/// Guess: `#1: 10110` is a labelled row.
fn is_label(name: &[u8]) -> bool {
    matches!(name.split_at(leading(name, is_digit)), ([_, ..], [b':', ..]))
}

/// Guess: `//` is a separator, not a comment, in `10110//01*11/10111` and `10110 // 01*11 // 10111`.
fn is_separator(code: Span, body: Span) -> bool {
    let touches_cell = code.symbols().last().is_some_and(|&symbol| is_cell(symbol));
    let repeats = body.symbols().windows(2).any(|pair| pair == b"//");
    code.has(is_cell) && !body.has(is_non_board) && (touches_cell || repeats)
}

/// Guess: `https://example.org/#board=10110/01_11/…` is a link to a board.
fn is_link(code: Span, body: Span) -> bool {
    code.symbols().last() == Some(&b':') && body.has(|symbol| symbol == b'=') && contains_row(body.symbols())
}
