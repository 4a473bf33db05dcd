//! Shortens long runs of a judge's answers, so that a file of them is rejected without every pass reading all of it.

use crate::notation::span::Span;
use crate::notation::symbols::{ERASED, MINUS_ONE, count, is_cell};

/// How many answers of a run are kept: the first ones, and the last, which may be a count.
const KEPT: usize = 100;

pub fn shorten(symbols: &mut [u8]) {
    let (mut run, mut middles, mut at) = (0, Vec::new(), 0);
    for line in symbols.split(|&symbol| symbol == b'\n') {
        let content = line.trim_ascii();
        if !content.is_empty() {
            run = if is_answer(content) || is_labelled_answer(Span::of(line)) { run + 1 } else { 0 };
            match middles.last_mut() {
                Some((_, end)) if run > KEPT => *end = at,
                _ if run == KEPT => middles.push((at, at)),
                _ => {}
            }
        }
        at += line.len() + 1;
    }
    for (start, end) in middles {
        symbols[start..end].fill(ERASED);
    }
}

/// `7`, `-1` or `Solvable in 7 move(s).`, with no room for a board before it.
fn is_answer(content: &[u8]) -> bool {
    matches!(content, [MINUS_ONE | b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'])
        || content.ends_with(b"move[s].") && count(content, is_cell) < 20
}

/// `Case 1: 7`.
fn is_labelled_answer(line: Span) -> bool {
    let label = line.without_last(|symbol| symbol != b':');
    label.len() < 24 && is_answer(line.after(label.end).symbols().trim_ascii())
}
