//! Finds `/* … */` and `<!-- … -->` comments. Boards can contain `/*` and `*/` too, which must not match.

use crate::notation::comments::{Comment, mark_all};
use crate::notation::span::Span;
use crate::notation::symbols::{
    contains_row, is_cell, is_content, is_non_board, is_space, leading, number, trailing,
};
use crate::notation::text::Text;

/// Marks the block comments. One that holds a program's sample input only loses its delimiters.
pub fn mark(text: &mut Text) {
    let (samples, comments): (Vec<_>, Vec<_>) =
        find(text.span()).into_iter().partition(|comment| is_sample(text.span(), comment));
    text.rewrite(&|symbols| {
        for Comment { whole, body } in &samples {
            symbols[whole.start..body.start].fill(b'\n');
            symbols[body.end..whole.end].fill(b'\n');
        }
    });
    mark_all(text, &comments);
}

fn find(mut rest: Span) -> Vec<Comment> {
    let mut comments = Vec::new();
    loop {
        rest = rest.skip_to(|symbol| matches!(symbol, b'/' | b'<'));
        let (opening, closing): (usize, &[u8]) = match rest.symbols() {
            [] => return comments,
            [b'/', b'*', after @ ..] if !starts_row(&rest.text[..rest.start], after) => (2, b"*/"),
            [b'<', b'!', b'-', b'-', ..] => (4, b"-->"),
            _ => {
                rest.start += 1;
                continue;
            }
        };
        let start = rest.start + opening;
        let closes = |&at: &usize| rest.text[at..].starts_with(closing) && !ends_row(&rest.text[start..at]);
        // Searching again for each later comment would take quadratic time.
        let Some(end) = (start..rest.end).find(closes) else { return comments };
        // The extra stars of `/**` and `**/` are part of the delimiters.
        let stars = leading(&rest.text[start..end], |symbol| symbol == b'*');
        let body = start + stars..end - trailing(&rest.text[start + stars..end], |symbol| symbol == b'*');
        comments.push(Comment { whole: rest.start..end + closing.len(), body });
        rest.start = end + closing.len();
    }
}

/// The star is the empty square in `11111/*1111` and `1 1 1 1 1 /* 1 1 1 1`, but not in `11111 /* top */`.
fn starts_row(before: &[u8], after: &[u8]) -> bool {
    let before = &before[..before.len() - trailing(before, is_space)];
    let follows_cell = before.last().is_some_and(|&symbol| is_cell(symbol));
    let has_words = after.get(leading(after, is_space)).is_some_and(|&symbol| is_non_board(symbol));
    follows_cell && !has_words || leading(after, |symbol| is_cell(symbol) && symbol != b'*') == 4
}

/// The star in `0111*/00111` is the empty square, not the end of a comment.
fn ends_row(before: &[u8]) -> bool {
    trailing(before, |symbol| is_cell(symbol) && symbol != b'*') == 4
}

/// Whether a comment has a short number on a line of its own, with a row below it.
fn is_sample(text: Span, comment: &Comment) -> bool {
    let body = text.between(comment.body.start, comment.body.end);
    let mut follows_count = false;
    for line in body.split(b"\n").map(|line| line.skip_to(|symbol| is_content(symbol) && symbol != b'*')) {
        if follows_count && contains_row(line.symbols()) {
            return true;
        }
        let digits = line.symbols().trim_ascii();
        if !digits.is_empty() {
            follows_count = digits.len() <= 3 && number(digits).is_some();
        }
    }
    false
}
