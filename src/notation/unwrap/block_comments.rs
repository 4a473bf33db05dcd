//! Finds `/* … */` and `<!-- … -->` comments. Boards can contain `/*` and `*/` too, which must not match.

use crate::notation::comments::Comment;
use crate::notation::span::Span;
use crate::notation::symbols::{
    contains_row, is_cell, is_content, is_digit, is_non_board, is_space, leading, trailing,
};

#[derive(Default)]
pub struct BlockComments {
    /// Set once a comment has no end, because searching again for each later comment would take quadratic time.
    is_unclosed: bool,
}

impl BlockComments {
    pub fn at_start_of(&mut self, rest: Span) -> Option<Comment> {
        let (opening, closing): (usize, &[u8]) = match rest.symbols() {
            _ if self.is_unclosed => return None,
            [b'/', b'*', after @ ..] if !starts_row(&rest.text[..rest.start], after) => (2, b"*/"),
            [b'<', b'!', b'-', b'-', ..] => (4, b"-->"),
            _ => return None,
        };
        let start = rest.start + opening;
        let closes = |&at: &usize| rest.text[at..].starts_with(closing) && !ends_row(&rest.text[start..at]);
        let end = (start..rest.end).find(closes);
        self.is_unclosed = end.is_none();
        let (end, body) = (end?, &rest.text[start..end?]);
        // The extra stars of `/**` and `**/` are part of the delimiters.
        let stars = leading(body, |symbol| symbol == b'*');
        let body = start + stars..end - trailing(&body[stars..], |symbol| symbol == b'*');
        Some(Comment { whole: rest.start..end + closing.len(), body })
    }
}

/// Guess: the star is the empty square in `11111/*1111` and `1 1 1 1 1 /* 1 1 1 1`, but not in `11111 /* top */`.
fn starts_row(before: &[u8], after: &[u8]) -> bool {
    let before = &before[..before.len() - trailing(before, is_space)];
    let follows_cell = before.last().is_some_and(|&symbol| is_cell(symbol));
    let has_words = after.get(leading(after, is_space)).is_some_and(|&symbol| is_non_board(symbol));
    follows_cell && !has_words || leading(after, |symbol| is_cell(symbol) && symbol != b'*') == 4
}

/// Guess: the star in `0111*/00111` is the empty square, not the end of a comment.
fn ends_row(before: &[u8]) -> bool {
    trailing(before, |symbol| is_cell(symbol) && symbol != b'*') == 4
}

/// Guess: a count followed by rows in a block comment is a program's sample input, so it is uncommented.
pub fn uncomment_samples(symbols: &mut [u8]) {
    let (mut blocks, mut at) = (BlockComments::default(), 0);
    while at < symbols.len() {
        let Some(Comment { whole, body }) = blocks.at_start_of(Span::of(symbols).after(at)) else {
            at += 1;
            continue;
        };
        at = whole.end;
        if contains_sample(Span::of(symbols).between(body.start, body.end)) {
            symbols[whole.start..body.start].fill(b'\n');
            symbols[body.end..whole.end].fill(b'\n');
        }
    }
}

fn contains_sample(body: Span) -> bool {
    let mut follows_count = false;
    for line in body.split(b"\n").map(|line| line.skip_to(|symbol| is_content(symbol) && symbol != b'*')) {
        if follows_count && contains_row(line.symbols()) {
            return true;
        }
        let digits = line.symbols().trim_ascii();
        if !digits.is_empty() {
            follows_count = digits.len() <= 3 && leading(digits, is_digit) == digits.len();
        }
    }
    false
}
