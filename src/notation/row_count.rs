//! Stage 3: finds the board with the wrong number of rows, when a run's length is not a multiple of five.
//!
//! A missing row shifts all later rows, so the first five rows that are not a legal board are often correct rows. The bad
//! board has only legal boards before it (grouped from the run's start) and after it (grouped from its end).

use std::ops::Range;

use super::boards::end_of_run;
use super::cells::read_board;
use super::malformed::is_row_wide;
use super::rows::Row;
use super::span::Span;
use super::symbols::{
    MINUS_ONE, contains_row, count, is_alnum, is_content, is_digit, is_knight, is_non_board,
};
use super::text::RawError;
use crate::Problem;

/// Returns `None` if no single board explains the run's length. The `run` starts with `valid` legal boards.
pub fn find_bad_board(text: Span, rows: &[Row], run: Range<usize>, valid: usize) -> Option<RawError> {
    if valid == run.len() / 5
        && let Some(line) = line_inside_board(text, rows, &run)
    {
        return Some(non_row_error(line));
    }
    let (size, candidates) = locate(text, rows, run, valid)?;
    if size == 4
        && let Some(line) = line_in_place_of_row(text, rows, &candidates)
    {
        return Some(non_row_error(line));
    }
    let (first, last) = (rows[candidates.start].at as usize, rows[candidates.end - 1].at as usize);
    let problem = match candidates.len() == size {
        true => Problem::RowCount { rows: size },
        false => Problem::RowCountWithin { rows: size, first, last },
    };
    Some(RawError { problem, at: first })
}

/// The error for a non-row line found where a row was expected.
fn non_row_error(line: Span) -> RawError {
    if line.has(is_non_board) {
        RawError::character(line.find(is_non_board))
    } else if line.has(is_knight) {
        RawError { problem: Problem::RowLength { cells: line.cells() }, at: line.find(is_content) }
    } else {
        RawError::character(line.find(is_content))
    }
}

/// Returns the bad board's number of rows, and the range of rows that covers every board that could be the bad one.
fn locate(text: Span, rows: &[Row], run: Range<usize>, valid: usize) -> Option<(usize, Range<usize>)> {
    let (_, from_end) = rows[run.clone()].as_rchunks();
    let valid_at_end = from_end.iter().rev().take_while(|rows| read_board(text.text, rows).is_ok()).count();
    let candidates_of = |size: usize| {
        let others = run.len().checked_sub(size)? / 5;
        let (first, last) = (others.saturating_sub(valid_at_end), valid.min(others));
        let starts = run.start + 5 * first..run.start + 5 * last + 1;
        (first <= last).then(|| (size, best_delimited(text, rows, starts, size)))
    };
    // Try too few rows, then too many. A single row is a board of its own only if it is set apart from the others.
    let is_apart = |row: &Range<usize>| {
        let usual = if run.len() > 1 { break_before(text, rows, run.start + 2) } else { 0 };
        row.len() == 1 && break_before(text, rows, row.start).min(break_before(text, rows, row.end)) > usual
    };
    let too_few = candidates_of(run.len() % 5).filter(|(size, range)| *size > 1 || is_apart(range));
    too_few.or_else(|| candidates_of(run.len() % 5 + 5))
}

/// How many line ends and closing brackets separate row `index` from the previous row of its run.
fn break_before(text: Span, rows: &[Row], index: usize) -> usize {
    let Some(row) = rows.get(index).filter(|row| index > 0 && !row.starts_run) else { return usize::MAX };
    count(&text.text[rows[index - 1].at as usize..row.at as usize], |symbol| matches!(symbol, b'\n' | b']'))
}

/// Guess: among the candidates (`size` rows at every fifth index of `starts`), prefer those delimited by blank lines or
/// brackets. Returns the rows from the first such candidate to the last.
fn best_delimited(text: Span, rows: &[Row], starts: Range<usize>, size: usize) -> Range<usize> {
    let (mut best, mut candidates) = (None, 0..0);
    for start in starts.step_by(5) {
        let separation = Some(break_before(text, rows, start).min(break_before(text, rows, start + size)));
        if separation > best {
            (best, candidates.start) = (separation, start);
        }
        if separation == best {
            candidates.end = start + size;
        }
    }
    candidates
}

/// The line that ended the `run`, if the rest of the run's last board follows it, with at most one row missing.
fn line_inside_board<'a>(text: Span<'a>, rows: &[Row], run: &Range<usize>) -> Option<Span<'a>> {
    let beyond = (end_of_run(rows, run.end) - run.end) % 5;
    lines_above(text, rows, run.end).next().filter(|_| beyond > 0 && matches!(run.len() % 5 + beyond, 4 | 5))
}

/// A line among or beside the `candidates` that is not a frame or a heading, and so probably replaced a row.
fn line_in_place_of_row<'a>(text: Span<'a>, rows: &[Row], candidates: &Range<usize>) -> Option<Span<'a>> {
    let line = (candidates.start..=candidates.end).find_map(|index| {
        let is_above = index == candidates.start;
        let line = if is_above {
            lines_above(text, rows, index).last()
        } else {
            lines_above(text, rows, index).next()
        }?;
        let is_enclosed = (index > 0 || text.start > 0)
            && index < rows.len()
            && lines_above(text, rows, index).count() == 1;
        let is_cut_row = is_above && !line.has(is_non_board);
        (!is_frame(line) && (is_cut_row || !is_heading(line, is_enclosed))).then_some(line)
    })?;
    // A repeated line is intentional, such as a divider between boards.
    let is_alike = |other: &Span| other.symbols() == line.symbols();
    (text.split(b"\n").filter(is_alike).count() == 1).then_some(line)
}

/// The non-blank lines between row `index` and the previous row, or the start or end of the text if either is missing.
fn lines_above<'a>(text: Span<'a>, rows: &[Row], index: usize) -> impl Iterator<Item = Span<'a>> {
    let (above, below) = (rows[..index].last(), rows.get(index));
    let mut gap = text.between(
        above.map_or(text.start, |row| row.at as usize),
        below.map_or(text.end, |row| row.at as usize),
    );
    if above.is_some() {
        gap = gap.skip_to(|symbol| symbol == b'\n');
    }
    if below.is_some() {
        gap = gap.without_last(|symbol| symbol != b'\n');
    }
    gap.split(b"\n").filter(|line| line.has(is_content))
}

/// Guess: `+---+`, `|-|-|` and a code fence are decoration, not corrupted rows.
fn is_frame(line: Span) -> bool {
    line.has(|symbol| matches!(symbol, b'|' | b'"')) || line.symbols().trim_ascii().starts_with(b"+-")
}

/// Guess: `Case 2` and `Board:` are headings. So are `Input` and an answer, unless the line `is_enclosed`: it is the only
/// line between two rows, or between the count and a row.
fn is_heading(line: Span, is_enclosed: bool) -> bool {
    let has_words = line.has(|symbol| is_alnum(symbol) && !is_digit(symbol));
    let is_name = matches!(line.symbols().trim_ascii(), [b'A'..=b'Z', b'a'..=b'z', ..] | [0x80..=0xff, ..]);
    let is_label = has_words && line.has(|symbol| is_digit(symbol) || symbol == b':');
    let is_text = line.has(|symbol| is_alnum(symbol) || symbol == MINUS_ONE);
    let is_like_row = is_row_wide(line) || !has_words && contains_row(line.symbols());
    let is_row_with_typo = contains_row(line.symbols()) && !line.after(line.start + 1).has(is_non_board);
    is_text && !is_row_with_typo && (is_name || !is_like_row) && (is_label || !is_enclosed)
}
