//! Finds `//` and `#` comments. One that may hold part of a board becomes a line of its own, and others are dropped.

use std::ops::Range;

use super::damage::{column_labels, is_board_in_other_symbols, is_row_wide};
use super::span::Span;
use super::symbols::{
    COMMENT, ERASED, contains_row, is_cell, is_digit, is_non_board, is_space, leading, trailing,
};
use super::text::Text;

/// The range of a comment with its delimiters (`whole`) and without them (`body`).
pub struct Comment {
    pub whole: Range<usize>,
    pub body: Range<usize>,
}

/// Marks the line comments, and then those inside them, as in `// 10110 // top row`.
pub fn mark(text: &mut Text) {
    for _ in 0..2 {
        if !text.span().symbols().iter().any(|symbol| matches!(symbol, b'#' | b'/')) {
            return;
        }
        let comments: Vec<_> = text.span().split(b"\n").filter_map(find).collect();
        mark_all(text, &comments);
    }
}

/// Replaces the delimiters of `comments` with line breaks, and assigns both to the text's comments.
pub fn mark_all(text: &mut Text, comments: &[Comment]) {
    if comments.is_empty() {
        return;
    }
    let mut kept = Vec::new();
    for comment in comments.iter().filter(|comment| may_hold_rows(text.span(), comment)) {
        kept.push(comment.whole.clone());
    }
    text.mark_comments(&kept);
    text.rewrite(&|symbols| {
        let mut kept = kept.iter().peekable();
        for Comment { whole, body } in comments {
            // The spaces before a comment must not be read as the empty square.
            let spaces = trailing(&symbols[..whole.start], is_space);
            symbols[whole.start - spaces..whole.start].fill(ERASED);
            if kept.next_if(|&range| range == whole).is_some() {
                erase_prefix(symbols, whole.start..body.start);
                symbols[body.end..whole.end].fill(b'\n');
                symbols[whole.start] = b'\n';
            } else {
                symbols[whole.clone()].fill(ERASED);
                symbols[whole.start] = COMMENT;
            }
        }
    });
}

/// Whether a comment has a row or, on a line of its own, what may be a count, a cut row or column labels.
fn may_hold_rows(text: Span, comment: &Comment) -> bool {
    let body = text.between(comment.body.start, comment.body.end);
    let starts_line = text.after(text.before(comment.whole.start).without_last(is_space).end).starts_line();
    let has_words = body.has(|symbol| is_non_board(symbol) && !is_digit(symbol));
    contains_row(body.symbols()) || starts_line && (!has_words || column_labels(body).is_some())
}

/// Erases a line prefix. The space after it is kept as an indent, so that rows can be compared, unless a whole board
/// follows: there the space would be read as the empty square.
pub fn erase_prefix(symbols: &mut [u8], prefix: Range<usize>) {
    // A one-line board fits in 200 symbols. The limit keeps the time linear when a line has many comments.
    let rest = Span::of(symbols).between(prefix.end, symbols.len().min(prefix.end + 200)).first_line();
    let space = rest.cells() >= 24 && is_space(rest.symbols()[0]);
    symbols[prefix.start..prefix.end + usize::from(space)].fill(ERASED);
}

fn find(line: Span) -> Option<Comment> {
    let start = (line.start..line.end).find(|&at| {
        match (line.before(at).symbols().last(), line.after(at).symbols()) {
            (_, [b'/', b'/', ..]) => true,
            // `#1: 10110` is a labelled row.
            (None | Some(b' ' | b'\t' | b',' | b']' | b';'), [b'#', name @ ..]) => {
                !matches!(name.split_at(leading(name, is_digit)), ([_, ..], [b':', ..]))
            }
            _ => false,
        }
    })?;
    let delimiter = leading(line.after(start).symbols(), |symbol| matches!(symbol, b'#' | b'/' | b'!'));
    let (code, body) = (line.before(start), line.after(start + delimiter));
    let is_data = is_separator(code, body)
        || if line.text[start] == b'#' { is_hash_a_cell(line, body) } else { is_link(code, body) };
    (!is_data).then_some(Comment { whole: start..line.end, body: body.start..body.end })
}

/// `#` is a cell, not a comment, in `#1011`, `- # * # #` and `1,0,#,1,0,1`.
fn is_hash_a_cell(line: Span, body: Span) -> bool {
    let line = line.skip_to(|symbol| !matches!(symbol, b'>' | b' '));
    is_row_wide(line) || is_board_in_other_symbols(line) || matches!(body.symbols(), [b',' | b']', ..])
}

/// `//` separates rows in `10110//01*11/10111` and `10110 // 01*11 // 10111`.
fn is_separator(code: Span, body: Span) -> bool {
    let touches_cell = code.symbols().last().is_some_and(|&symbol| is_cell(symbol));
    let repeats = body.symbols().windows(2).any(|pair| pair == b"//");
    code.has(is_cell) && !body.has(is_non_board) && (touches_cell || repeats)
}

/// `https://example.org/#board=10110/01_11/…` is a link to a board.
fn is_link(code: Span, body: Span) -> bool {
    code.symbols().last() == Some(&b':') && body.has(|symbol| symbol == b'=') && contains_row(body.symbols())
}
