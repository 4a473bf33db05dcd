//! Groups rows into boards, and checks that the text has nothing else that could be a board.

use super::blame::{blame, blame_first_failure, interruption, stray_line_error};
use super::cells::{Reading, move_empty, read_board};
use super::count::{self, Count};
use super::damage::is_leftover_row;
use super::lines::{Kind, Line, Lines};
use super::rows::Row;
use super::short_row::Column;
use super::text::{RawError, RawNote, Text};
use crate::{Assumption, Board, Note, Problem, Square};

/// The boards of a text, and what was left out or restored to read them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Parsed {
    /// The boards, in source order.
    pub boards: Vec<Board>,
    /// The notes, in source order.
    pub notes: Vec<Note>,
}

/// What the caller knows about the text.
#[derive(Clone, Copy)]
pub struct Expected {
    pub one_board: bool,
    /// Whether it has lost its trailing spaces.
    pub trimmed: bool,
}

pub fn read<'a>(source: &'a Text, mut lines: Lines<'a>, expected: Expected) -> Result<Parsed, RawError> {
    let text = source.span();
    if !expected.one_board {
        count::reclassify_row(text, &mut lines, 0);
    }
    let rows = &lines.rows;
    if let Some(line) = lines.others.iter().find(|line| line.kind == Kind::Damaged) {
        return Err(stray_line_error(line));
    }
    let count = count::find(&lines)?;

    let mut readings = Vec::new();
    for first in (0..rows.len()).step_by(5) {
        match read_board(text, &rows[first..]) {
            Ok(reading) if interruption(&lines, first).is_none() => readings.push(reading),
            _ if expected.one_board => return Err(blame_first_failure(text, &lines, first)),
            _ => return Err(blame(text, &lines, first, count.map(|count| count.line))),
        }
    }
    let found = readings.len();
    if let Some(Count { stated, line }) = count.filter(|count| count.stated != found) {
        return Err(RawError { problem: Problem::CaseCount { stated, found }, at: lines.others[line].at() });
    }
    if found == 0 {
        return Err(RawError { problem: Problem::Empty, at: 0 });
    }
    if expected.one_board && found > 1 {
        return Err(RawError { problem: Problem::SeveralBoards { boards: found }, at: rows[5].at() });
    }
    // `21011` above a board that writes a space is the count, joined to the row `1011 `.
    if count.is_none() && found == 2 && rows[0].cells[0] == b'2' && readings[1].short_row.is_some() {
        return Err(RawError { problem: Problem::StrayNumber, at: rows[0].at() });
    }

    let (mut notes, after) = (Vec::new(), text_after_boards(&lines, count)?);
    let count_line = count.map_or(0, |count| count.line);
    let earlier_number = lines.others[..count_line].iter().find(|line| line.kind == Kind::Number);
    if let Some(at) = lines.left_out_at.or(earlier_number.map(Line::at)) {
        notes.push(RawNote::ignored(Assumption::BeforeCount, at));
    }
    check_short_rows(rows, &readings, expected, &mut notes)?;
    if let Some(at) = after {
        notes.push(RawNote::ignored(Assumption::IgnoredText, at));
    }
    let boards = readings.iter().map(|reading| reading.board).collect();
    Ok(Parsed { boards, notes: source.add_notes(Vec::new(), notes) })
}

/// The index of the first title or number after the last board. It is an error if a number there may be part of a row.
fn text_after_boards(lines: &Lines, count: Option<Count>) -> Result<Option<usize>, RawError> {
    let (mut first, mut may_be_answer) = (None, count.is_some());
    for line in lines.others.iter().filter(|line| line.row == lines.rows.len()) {
        if line.kind == Kind::Number
            && (!may_be_answer || line.span.cells() >= 4 && is_leftover_row(line.span))
        {
            return Err(stray_line_error(line));
        }
        may_be_answer = true;
        if line.kind != Kind::Divider {
            first.get_or_insert(line.at());
        }
    }
    Ok(first)
}

/// Adds a note for each trimmed row, or returns an error if the text does not show that only its line ends were trimmed.
fn check_short_rows(
    rows: &[Row],
    readings: &[Reading],
    expected: Expected,
    notes: &mut Vec<RawNote>,
) -> Result<(), RawError> {
    // A web page also removes leading spaces, and Markdown removes `*`. Either would have affected the other boards.
    let is_trimmed = expected.trimmed
        || !expected.one_board
            && readings.iter().any(|reading| matches!(reading.short_row, Some((_, Column::Shown(0)))))
            && readings.iter().all(|reading| reading.short_row.is_some())
            && rows.iter().all(Row::is_plain);

    let (mut error, mut row_ends, mut spaces_fix_all) = (None, Vec::new(), !expected.one_board);
    for (index, reading) in readings.iter().enumerate() {
        let Some((row, column @ (Column::Missing | Column::Unclear))) = reading.short_row else { continue };
        let short = &rows[index * 5 + row];
        if is_trimmed && column == Column::Missing {
            let assumption = Assumption::TrimmedRow { square: reading.board.empty() };
            notes.push(RawNote { assumption, at: short.at(), board_index: Some(index) });
        } else {
            error.get_or_insert((reading.board, row, short.at()));
            spaces_fix_all &= column == Column::Missing && short.is_plain();
            if spaces_fix_all {
                row_ends.push(short.at() + 4);
            }
        }
    }
    let Some((board, row, at)) = error else { return Ok(()) };
    if !spaces_fix_all {
        row_ends.clear();
    }
    Err(RawError {
        problem: Problem::ShortRow { rank: board.empty().rank(), choices: choices(board, row), row_ends },
        at,
    })
}

/// The five boards that differ from `board` only in where the empty square is in its `row`.
fn choices(board: Board, row: usize) -> Vec<Board> {
    let choice = |column| {
        let mut cells = std::array::from_fn(|index| board.knight_at(Square::at(index as u32)));
        move_empty(&mut cells, row, column);
        Board::from_cells(cells).unwrap_or(board)
    };
    (0..5).map(choice).collect()
}

/// A note for each board among the `lines` of a text's comments, or else for a damaged one.
pub fn commented_notes(lines: &Lines) -> Vec<RawNote> {
    // Five titles such as `Case #1000` are not a board.
    let boards = lines.rows.chunks(5).filter(|rows| rows.len() >= 4 && !rows.iter().all(|row| row.is_short));
    let note = |at| RawNote::ignored(Assumption::CommentedBoard, at);
    let mut notes: Vec<_> = boards.map(|rows| note(rows[0].at())).collect();
    let damaged = lines.others.iter().find(|line| line.kind == Kind::Damaged && line.span.cells() >= 15);
    if let Some(line) = damaged.filter(|_| notes.is_empty()) {
        notes.push(note(line.at()));
    }
    notes
}
