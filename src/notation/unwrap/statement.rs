//! Removes the problem statement around a sample: the drawn goal, and lines of prose or code that resemble rows.
//!
//! A sample is recognized by its count, so this works on classified lines, after the other steps.

use crate::Board;
use crate::notation::cells::read_board;
use crate::notation::count::reclassify_row;
use crate::notation::damage::is_leftover_row;
use crate::notation::lines::{Kind, Line, Lines};
use crate::notation::span::Span;
use crate::notation::symbols::{is_content, is_digit, is_layout, number};

/// The symbols of the word 输入.
const CHINESE_INPUT: &[u8] = &[0x80, 0x81];

/// Leaves only the count, its boards, and titles and numbers after them. A text with no count is unchanged.
pub fn remove<'a>(text: Span<'a>, lines: &mut Lines<'a>) {
    reclassify_row(text, lines, if is_goal(text, lines, 0) { 5 } else { 0 });
    let Some(index) = bare_count(text, lines).or_else(|| labelled_count(text, lines)) else { return };
    let (count, before) = (lines.others[index], &lines.others[..index]);
    let mut directly_above = before.iter().rev().take_while(|line| line.kind != Kind::Title);
    if directly_above.any(|line| line.kind == Kind::Damaged && is_leftover_row(line.span)) {
        return;
    }

    if count.row > 0 || before.iter().any(|line| line.kind == Kind::Damaged) {
        let first_line = before.iter().find(|line| matches!(line.kind, Kind::Number | Kind::Damaged));
        let first_row = lines.rows.drain(..count.row).next();
        lines.left_out_at = first_line.map(Line::at).into_iter().chain(first_row.map(|row| row.at())).min();
        lines.others.drain(..index);
        lines.others.iter_mut().for_each(|line| line.row -= count.row);
    }

    let stated = number(count.span.first_run(is_content).symbols()).unwrap_or(0);
    let end = stated.saturating_mul(5);
    let Some(title) = lines.others.iter().position(|line| line.row == end && line.kind == Kind::Title) else {
        return;
    };
    if lines.rows.len() == end + 5 && is_goal(text, lines, end) {
        lines.rows.truncate(end);
    }
    if lines.rows.len() == end {
        for line in &mut lines.others[title..] {
            line.row = end;
            if line.kind == Kind::Damaged && !is_leftover_row(line.span) {
                line.kind = Kind::Title;
            }
        }
    }
}

/// Whether the five rows from `row` on are the standard goal.
fn is_goal(text: Span, lines: &Lines, row: usize) -> bool {
    row < lines.rows.len() && read_board(text, &lines.rows[row..]).is_ok_and(|read| read.board == Board::GOAL)
}

/// The index of the first number that comes last before a board. One that a title and the goal follow is the count only
/// if there is no other.
fn bare_count(text: Span, lines: &Lines) -> Option<usize> {
    let (mut before_goal, mut next) = (None, 0);
    for gap in lines.others.chunk_by(|above, below| above.row == below.row) {
        let (row, first) = (gap[0].row, next);
        next += gap.len();
        let Some(last) = gap.iter().rposition(|line| line.kind == Kind::Number) else { continue };
        if !row.is_multiple_of(5) || row == lines.rows.len() {
            continue;
        }
        let has_title = |part: &[Line]| part.iter().any(|line| line.kind == Kind::Title);
        if has_title(&gap[last..]) && is_goal(text, lines, row) {
            before_goal.get_or_insert(first + last);
            continue;
        }
        // Between two other boards, a number may be an answer to the first, or what is left of a row.
        let starts_sample = || {
            !has_title(&gap[last..]) && (has_title(gap) || read_board(text, &lines.rows[row - 5..]).is_ok())
        };
        return (row == 0 || is_goal(text, lines, row - 5) || starts_sample()).then_some(first + last);
    }
    before_goal.filter(|&index| lines.others[index].row == 0)
}

/// Takes the label off a count, and returns its index. `Input: 2` is the count if two boards follow it or the drawn goal
/// precedes it, and `T = 2` if both are true. A label that is repeated before another board numbers the boards instead.
fn labelled_count(text: Span, lines: &mut Lines) -> Option<usize> {
    let has_goal = is_goal(text, lines, 0);
    let (index, row, label) = lines.others.iter().enumerate().find_map(|(index, line)| {
        let (label, stated) = split_label(line)?;
        let has_word = |word: &[u8]| label.windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
        let is_input = (has_word(b"input") || has_word(CHINESE_INPUT)) && has_word(b":");
        let follows_goal = has_goal && line.row == 5;
        let matches = line.row.is_multiple_of(5) && stated == (lines.rows.len() - line.row) / 5;
        let is_count = if is_input { follows_goal || matches } else { follows_goal && matches };
        (is_count && line.row < lines.rows.len()).then_some((index, line.row, label))
    })?;
    let has_label = |other: &Line| split_label(other).is_some_and(|(other, _)| other == label);
    let is_repeated = lines.others.iter().any(|other| other.row != row && has_label(other));
    let title_follows = lines.others.get(index + 1).is_some_and(|next| next.row == row && has_label(next));
    let has_bare_number =
        lines.others.iter().any(|other| other.kind == Kind::Number && other.row < lines.rows.len());
    if is_repeated && !title_follows || has_bare_number {
        return None;
    }
    let line = &mut lines.others[index];
    (line.kind, line.span.start) = (Kind::Number, line.span.start + label.len());
    Some(index)
}

fn split_label<'a>(line: &Line<'a>) -> Option<(&'a [u8], usize)> {
    let title = line.span.without_last(is_layout);
    let label = title.without_last(is_digit);
    let stated = number(title.after(label.end).symbols()).filter(|_| line.kind == Kind::Title)?;
    Some((label.symbols(), stated))
}
