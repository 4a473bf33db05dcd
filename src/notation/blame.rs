//! Chooses the error to report when rows do not form boards. Nothing here can make a text readable.

use super::cells::read_board;
use super::damage::is_row_wide;
use super::lines::{Kind, Line, Lines};
use super::rows::{Row, read_rows};
use super::span::Span;
use super::symbols::{is_alnum, is_content, is_non_board};
use super::text::RawError;
use crate::Problem;

/// The error in a damaged line, or in one that stands where a row should be.
pub fn stray_line_error(line: &Line) -> RawError {
    let span = line.span;
    let is_number =
        line.kind == Kind::Number && (span.width() != 5 && span.has(is_non_board) || span.width() < 3);
    match read_rows(span, &mut Vec::new()) {
        Err(error) if !is_number => error,
        _ if is_number => RawError { problem: Problem::StrayNumber, at: line.at() },
        _ => RawError::character(line.at()),
    }
}

fn row_count(rows: usize, first: &Row) -> RawError {
    RawError { problem: Problem::RowCount { rows }, at: first.at() }
}

/// The lines between row `first` and row `last`.
fn lines_between<'a>(lines: &'a Lines, first: usize, last: usize) -> &'a [Line<'a>] {
    let after = |row| lines.others.partition_point(|line| line.row <= row);
    &lines.others[after(first)..after(last)]
}

/// The first title or number among the five rows from `first` on.
pub fn interruption<'a>(lines: &'a Lines, first: usize) -> Option<&'a Line<'a>> {
    lines_between(lines, first, (first + 4).min(lines.rows.len() - 1))
        .iter()
        .find(|line| line.kind != Kind::Divider)
}

/// The error for the first five rows that are not a board. They start at `failed`.
///
/// A missing or extra row shifts all later boards, and the boards next to it may still be legal by chance. So this reads
/// boards backwards from the end as well, and reports the rows between the two failures.
pub fn blame(text: Span, lines: &Lines, failed: usize, count_line: Option<usize>) -> RawError {
    let (rows, extra) = (&lines.rows, lines.rows.len() % 5);
    let is_board = |first| interruption(lines, first).is_none() && read_board(text, &rows[first..]).is_ok();
    let mut legal_from = rows.len();
    while extra > 0 && legal_from >= 5 && is_board(legal_from - 5) {
        legal_from -= 5;
    }

    // One extra row makes a board of six, unless it stands alone between titles.
    let is_boundary = |row| {
        row == 0
            || row == rows.len()
            || lines_between(lines, row - 1, row).iter().any(|line| line.kind == Kind::Title)
    };
    let size = if extra == 1 && !(is_boundary(failed) && is_boundary(failed + 1)) { 6 } else { extra };
    if extra > 0 && legal_from <= failed + size {
        let (first, end) = (legal_from.saturating_sub(size), rows.len().min(failed + size));
        return match stray_line(lines, first, end, count_line) {
            Some(line) if size == 4 => stray_line_error(line),
            _ if end - first == size => row_count(size, &rows[first]),
            _ => {
                let problem = Problem::RowCountWithin { rows: size, first: 0, last: rows[end - 1].at() };
                RawError { problem, at: rows[first].at() }
            }
        };
    }
    blame_first_failure(text, lines, failed)
}

/// The error for the rows from `failed` on, without looking for a board that shifted them. It suits a text of one board.
pub fn blame_first_failure(text: Span, lines: &Lines, failed: usize) -> RawError {
    let rows = &lines.rows;
    match (interruption(lines, failed), read_board(text, &rows[failed..])) {
        (Some(line), Err(_)) if line.kind == Kind::Title && rows.len() > 5 => {
            row_count(line.row - failed, &rows[failed])
        }
        (Some(line), _) => stray_line_error(line),
        (None, Err(error)) if !(6..9).contains(&rows.len()) => error,
        _ => row_count(rows.len(), &rows[0]),
    }
}

/// The one line that could be the missing row of a board in the rows from `first` to `end`.
fn stray_line<'a>(
    lines: &'a Lines,
    first: usize,
    end: usize,
    count_line: Option<usize>,
) -> Option<&'a Line<'a>> {
    let inside = lines_between(lines, first, end - 1);
    if let Some(line) = inside.iter().find(|line| line.kind != Kind::Divider) {
        return Some(line);
    }
    // A count that is as long as a row, or follows another number, may be the first row.
    let others = &lines.others;
    let is_count = |index: usize| {
        Some(index) == count_line
            && others[index].span.width() < 5
            && (index == 0 || others[index - 1].kind != Kind::Number)
    };
    let above = others.iter().rposition(|line| line.row == first).filter(|&index| !is_count(index));
    let edges = [above.map(|index| &others[index]), others.iter().find(|line| line.row == end)];
    let mut candidates =
        inside.iter().chain(edges.into_iter().flatten()).filter(|line| resembles_row(line.span));
    candidates.next().filter(|_| candidates.next().is_none())
}

/// Whether a line is some cells, a few symbols, or five of anything but a capitalized word such as `Input`.
fn resembles_row(line: Span) -> bool {
    let is_word = matches!(line.first_run(is_content).symbols(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    let is_symbols = matches!(line.width(), 3..=5) && !line.has(is_alnum);
    is_symbols
        || line.has(is_content) && !line.has(is_non_board)
        || line.width() >= 5 && is_row_wide(line) && !is_word
}
