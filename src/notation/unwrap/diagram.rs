//! Removes a diagram's row labels, and line numbers. Its borders and column labels are skipped by the `lines` module.

use std::ops::Range;

use crate::notation::comments::erase_prefix;
use crate::notation::damage::column_labels;
use crate::notation::span::Span;
use crate::notation::symbols::{
    contains_row, is_alnum, is_cell, is_content, is_digit, is_layout, leading, number,
};

/// A number or a letter at one end of a line.
struct Label {
    range: Range<usize>,
    value: usize,
    /// Whether the rest of the line is one whole board.
    has_board: bool,
}

pub fn remove_left_labels(symbols: &mut [u8]) {
    remove_labels(symbols, |line| {
        // The label of `Row 1` or `r1` is its number.
        let first = line.first_run(is_content);
        let letters = leading(first.symbols(), |symbol| symbol.is_ascii_alphabetic());
        let has_prefix = letters > 1 || letters == 1 && first.has(is_digit);
        let word = if has_prefix { line.after(first.start + letters).first_run(is_content) } else { first };
        let text = word.before(word.end - usize::from(matches!(word.symbols(), [_, .., b':' | b'.'])));
        let rest = line.after(word.end);
        label(text, line.start..word.end, rest).filter(|_| !has_prefix || contains_row(rest.symbols()))
    });
}

pub fn remove_right_labels(symbols: &mut [u8]) {
    remove_labels(symbols, |line| {
        let trimmed = line.without_last(is_layout);
        let text = trimmed.after(trimmed.without_last(is_content).end);
        let rest = line.before(text.start);
        label(text, text.start..line.end, rest).filter(|_| matches!(rest.cells(), 4 | 5))
    });
}

fn label(text: Span, range: Range<usize>, rest: Span) -> Option<Label> {
    let has_whole_row = rest.symbols().split(|&symbol| !is_cell(symbol)).any(|cells| cells.len() >= 5);
    let has_board = matches!(rest.cells(), 24 | 25) && has_whole_row;
    let max_digits = if has_board { 9 } else { 3 };
    let value = match text.symbols() {
        [letter] if letter.is_ascii_alphabetic() => usize::from(*letter),
        digits => number(digits).filter(|_| digits.len() <= max_digits)?,
    };
    rest.has(is_content).then_some(Label { range, value, has_board })
}

/// Values that count up or down by one on five or more lines, like `5 4 3 2 1` or `A B C D E`, are labels, since no
/// column of cells does that. Two lines are enough if each contains a whole board.
fn remove_labels(symbols: &mut [u8], label_of: fn(Span) -> Option<Label>) {
    let (mut erased, mut sequence) = (Vec::new(), Vec::<Label>::new());
    let lines =
        Span::of(symbols).split(b"\n").filter(|&line| line.has(is_alnum) && column_labels(line).is_none());
    // The final `None` ends the last sequence.
    for label in lines.map(label_of).chain([None]) {
        let continues = |sequence: &[Label], next: &Label| match sequence {
            [] => true,
            [last] => last.value.abs_diff(next.value) == 1,
            [.., before, last] => before.value + next.value == 2 * last.value,
        };
        if !label.as_ref().is_some_and(|next| continues(&sequence, next)) {
            if sequence.len() >= 5 || sequence.len() >= 2 && sequence.iter().all(|label| label.has_board) {
                erased.append(&mut sequence);
            }
            // Keep the last label if it can start the opposite direction, like the 1 in `2 1 2 3 4 5`.
            sequence.drain(..sequence.len().saturating_sub(1));
            sequence.retain(|last| label.as_ref().is_some_and(|next| last.value.abs_diff(next.value) == 1));
        }
        sequence.extend(label);
    }
    for label in erased {
        erase_prefix(symbols, label.range);
    }
}
