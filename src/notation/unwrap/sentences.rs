//! Finds boards in the middle of a line: `Input 1 10110 01*11 10111 01001 00000 Output 7`.

use std::ops::Range;

use crate::notation::lines::without_label;
use crate::notation::span::Span;
use crate::notation::symbols::{is_cell, is_content, is_digit, is_non_board, is_space, leading};

/// Inserts line breaks around the boards and their count, so that each part is parsed as its own line.
pub fn split_around_boards(line: &mut [u8]) {
    if line.len() < 26 || !line.iter().any(|&symbol| is_space(symbol)) {
        return;
    }
    let body = without_label(Span::of(line), false);
    let mut rest = body.unwrap_or(Span::of(line));
    let mut breaks = Vec::new();
    while rest.len() > 0 {
        let run = rest.first_run(|symbol| !is_non_board(symbol));
        rest.start = run.end;
        let words = if run.cells() >= 24 { whole_words(run) } else { continue };
        let Some((boards, is_whole)) = find_boards(&words) else { continue };
        let (first, last) = (words[boards.start], words[boards.end - 1]);
        let count = words[..boards.start].last().filter(|word| !word.has(|symbol| !is_digit(symbol)));
        let next = Span::of(line).after(last.end).skip_to(is_content);
        let space_before_next = (last.end..next.start).rfind(|&at| is_space(line[at]));
        // With no count, a number after a board could be taken for the count of the next.
        let is_prose = body.is_none() && is_whole && !next.symbols().first().is_some_and(u8::is_ascii_digit);
        if count.is_some() || is_prose {
            breaks.extend(count.unwrap_or(&first).start.checked_sub(1));
            breaks.extend(count.map(|count| count.end));
            breaks.extend(space_before_next.filter(|_| is_whole && next.len() > 0));
        }
    }
    for at in breaks {
        line[at] = b'\n';
    }
}

/// The words of `run` that contain cells, excluding the ends of the non-board words on either side.
fn whole_words(mut run: Span) -> Vec<Span> {
    let is_non_space = |symbol| !is_space(symbol);
    let follows_word = !matches!(run.text[..run.start].last(), None | Some(b':' | b'=' | b' '));
    if follows_word && !run.symbols().starts_with(b"[") {
        run.start += leading(run.symbols(), is_non_space);
    }
    if !run.ends_line() {
        run = run.without_last(is_non_space);
    }
    run.split(b" \t").filter(|word| word.has(is_cell)).collect()
}

/// Returns the range of words that are rows, and whether they form complete boards.
///
/// The rows go from the first five-cell word to the last, plus adjacent short words if they complete a row or a
/// board. So in `2 01 11 10111 … 00100 10 10`, `2` is the count and `10 10` are answers.
fn find_boards(words: &[Span]) -> Option<(Range<usize>, bool)> {
    let is_long = |word: &Span| word.cells() >= 5 && word.first_run(is_cell).len() > 1 || word.cells() >= 20;
    let (mut start, mut end) = (words.iter().position(is_long)?, words.iter().rposition(is_long)? + 1);
    start -= match words[..start] {
        [.., _] if half_rows(&words[start].first_run(is_cell)) % 2 == 1 => 1,
        [.., left, right] if left.cells() + right.cells() == 4 => 2,
        [.., row] if row.cells() == 4 => 1,
        _ => 0,
    };
    let mut halves: usize = words[start..end].iter().map(half_rows).sum();
    while !halves.is_multiple_of(10) && end < words.len() {
        halves += half_rows(&words[end]);
        end += 1;
    }
    Some((start..end, halves.is_multiple_of(10)))
}

/// Twice the number of rows in a word. A space for the empty square cuts a row, or a run of 25, into two parts.
fn half_rows(word: &Span) -> usize {
    let halves = |cells: &[u8]| match cells.len() {
        0 => 0,
        1..=3 => 1,
        4 | 5 => 2,
        24 | 25 => 10,
        _ => 5,
    };
    word.symbols().split(|&symbol| !is_cell(symbol)).map(halves).sum()
}
