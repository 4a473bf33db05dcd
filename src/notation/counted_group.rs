//! Finds a count and its boards inside a longer text, such as the sample input in a problem statement.

use super::boards::Boards;
use super::count::Count;
use super::lines::{Kind, Lines};
use super::malformed::is_row_wide;
use super::row_tally::RowTally;
use super::span::Span;
use super::symbols::{CHINESE_INPUT, CHINESE_OUTPUT, is_alnum, is_content, is_digit, is_non_board, is_space};
use super::text::{RawError, RawNote};
use crate::{Assumption, Board, Problem};

struct Group<'a> {
    count: Count<'a>,
    end: usize,
    result: Result<Boards, RawError>,
    /// Whether rows come straight after the count, with no title between.
    is_direct: bool,
}

impl Group<'_> {
    /// Guess: a number directly above rows is a count even if it is wrong. A number further up, such as a time limit or a
    /// page number, is a count only if it is correct and the boards are not just a picture of the goal.
    fn is_accepted(&self) -> bool {
        self.is_direct || self.result.as_ref().is_ok_and(|found| found.boards != [Board::GOAL])
    }

    /// Adds notes for the text from `ignored_at` to the count, and for the text after the boards.
    fn into_result(self, text: Span, ignored_at: Option<usize>) -> Result<Boards, RawError> {
        let mut found = self.result?;
        let before = ignored_at.filter(|&at| at < self.count.digits.start);
        found.ignored.splice(..0, before.map(|at| RawNote::ignored(Assumption::BeforeCount, at)));
        let after = text.after(self.end).skip_to(is_content);
        found
            .ignored
            .extend((after.len() > 0).then(|| RawNote::ignored(Assumption::IgnoredText, after.start)));
        Ok(found)
    }
}

/// Returns the boards of a counted group, or else `whole`, the result of reading all of the text.
pub fn read(text: Span, whole: Result<Boards, RawError>) -> Result<Boards, RawError> {
    let group = match &whole {
        Ok(found) if found.is_counted || !text.has(is_non_board) => None,
        Ok(_) => read_labelled_count(text),
        Err(_) => read_bare_count(text).or_else(|| read_labelled_count(text)),
    };
    group.unwrap_or(whole)
}

/// Returns `None` if the text has no count followed by boards.
fn read_bare_count(text: Span) -> Option<Result<Boards, RawError>> {
    let (mut lines, mut rows, mut groups) = (Lines { rest: text }, RowTally::default(), Vec::new());
    let (mut follows_title, mut ignored_at, mut rows_before) = (true, None, None);
    while groups.len() < 2
        && let Some((kind, line)) = lines.next(!rows.are_whole_boards())
    {
        let is_count = match kind {
            Kind::Blank => continue,
            // Inside an incomplete board, a number is treated as a row.
            Kind::Numbers => rows.are_whole_boards(),
            Kind::Cells => follows_title && is_long_count(line, lines.rest),
            _ => false,
        };
        if is_count && let Some(count) = Count::at_start_of(line) {
            let group = read_group(text, count, &mut lines);
            if group.is_accepted() {
                groups.push(group);
                continue;
            }
        }
        if groups.is_empty() && (!matches!(kind, Kind::Title | Kind::Decoration) || is_unknown_row(line)) {
            ignored_at.get_or_insert(line.find(is_content));
        }
        if groups.is_empty() && kind == Kind::Cells {
            extend_to_line(&mut rows_before, line);
        }
        rows.add(kind, line);
        follows_title = kind != Kind::Cells;
    }

    let mut groups = groups.into_iter();
    let group = groups.next()?;
    if let Some(second) = groups.next() {
        let at = second.count.digits.start;
        return Some(Err(match (group.result, second.result) {
            (Ok(_), Ok(_)) => RawError { problem: Problem::SecondCount, at },
            (Ok(_) | Err(RawError { problem: Problem::CaseCount { .. }, .. }), _) => {
                RawError { problem: Problem::StrayNumber, at }
            }
            (Err(error), _) => error,
        }));
    }
    // A wrong number between boards is not a count.
    let is_wrong = matches!(group.result, Err(RawError { problem: Problem::CaseCount { .. }, .. }));
    (!is_wrong || rows_before.is_none_or(is_goal)).then(|| group.into_result(text, ignored_at))
}

/// Guess: the number of `Input: 2` is a count if it is correct or follows the drawn goal. With another label, as in
/// `T = 2` or `Input 2`, both must hold. A label that is repeated numbers the boards instead, unless its
/// first two uses are on consecutive lines: a count and a title.
fn read_labelled_count(text: Span) -> Option<Result<Boards, RawError>> {
    let mut lines = Lines { rest: text };
    // The rows after the first board are counted only once, to keep the time linear.
    let (mut ignored_at, mut rows_before, mut rows_after) = (None, None, None);
    let (label, count, is_input) = loop {
        let (kind, line) = lines.next(false)?;
        let label = line.without_last(is_space).without_last(is_digit);
        if kind == Kind::Title
            && let Some(count) = Count::at_start_of(line.after(label.end))
        {
            let has_word = label.has_any_word(&[b"input", CHINESE_INPUT]);
            let has_colon = label.has(|symbol| matches!(symbol, b':' | b'='));
            let mut heads_rows = || {
                let tally =
                    || RowTally::of_leading(lines.rest, &[Kind::Cells, Kind::Title, Kind::Decoration]);
                rows_come_next(lines.rest) || *rows_after.get_or_insert_with(tally) == count.rows()
            };
            if has_word && has_colon || (has_word || has_colon) && rows_before.is_some() && heads_rows() {
                break (label.symbols(), count, has_word && has_colon);
            }
        }
        if matches!(kind, Kind::Cells | Kind::Malformed | Kind::Numbers) {
            ignored_at.get_or_insert(line.find(is_content));
        }
        if kind == Kind::Cells {
            extend_to_line(&mut rows_before, line);
        }
    };
    let has_label = |line: &Span| matches!(line.symbols().strip_prefix(label), Some([b'0'..=b'9', ..]));
    let is_above_title = has_label(&lines.rest.skip_to(is_content));
    let searched = if is_above_title { text.before(count.digits.end) } else { text };
    if searched.split(b"\n").filter(has_label).count() > 1 {
        return None;
    }
    let (group, follows_goal) = (read_group(text, count, &mut lines), rows_before.is_some_and(is_goal));
    let is_count = match &group.result {
        Ok(_) => is_input || follows_goal,
        Err(error) => is_input && follows_goal && matches!(error.problem, Problem::CaseCount { .. }),
    };
    is_count.then(|| group.into_result(text, ignored_at))
}

/// Reads the group that starts with `count`, and advances `lines` past it.
fn read_group<'a>(text: Span<'a>, count: Count<'a>, lines: &mut Lines<'a>) -> Group<'a> {
    let (mut rows, mut is_direct) = (RowTally::default(), None);
    // The index of the first title after the expected boards, and the rows that follow that title.
    let (mut title_at, mut rows_after_title) = (None, None);
    let (mut end, expected) = (text.end, count.rows());
    while let before = lines.rest
        && let Some((kind, line)) = lines.next(!rows.are_whole_boards())
    {
        let is_complete = rows.total >= expected;
        let is_row =
            kind == Kind::Numbers && !is_complete && is_cut_row(line, lines.rest, expected - rows.total);
        let kind = if is_row { Kind::Cells } else { kind };
        let ends_group = match kind {
            Kind::Numbers => Count::at_start_of(line).is_some() || !rows_come_next(lines.rest),
            Kind::Blank => false,
            _ => is_complete && starts_answers(line, count.stated) && !rows.is_like_a_row(line),
        };
        if ends_group && rows.are_whole_boards() {
            (end, lines.rest) = (before.start, before);
            break;
        }
        match kind {
            Kind::Title if is_complete => title_at = title_at.or(Some(before.start)),
            Kind::Cells if title_at.is_some() => {
                extend_to_line(&mut rows_after_title, line);
            }
            _ => {}
        }
        if !matches!(kind, Kind::Blank | Kind::Decoration) {
            is_direct.get_or_insert(kind == Kind::Cells || kind == Kind::Malformed && is_row_wide(line));
        }
        rows.add(kind, line);
    }
    // Guess: a title such as `The goal is` and the goal, after the expected boards, do not count as an extra board.
    if let Some(title_at) = title_at.filter(|_| rows_after_title.is_none_or(is_goal)) {
        end = title_at;
    }
    let result = count.read_rest(text.before(end));
    Group { count, end, result, is_direct: is_direct == Some(true) && rows.has_cells }
}

/// Guess: the expected output starts at `Sample Output`, `Solvable in 7 move(s).`, or `10 11` after two boards.
fn starts_answers(line: Span, boards: usize) -> bool {
    let numbers = || line.split(b" \t").filter(|word| word.len() > 0);
    let is_answer = |word: Span| word.len() <= 2 && !word.has(|symbol| is_alnum(symbol) && !is_digit(symbol));
    line.has_any_word(&[b"output", b"solvable", b"answer", CHINESE_OUTPUT])
        || numbers().count() == boards && numbers().all(is_answer)
}

/// Guess: `1000` is a count and not a row if the rows of exactly that many boards follow it.
fn is_long_count(line: Span, rest: Span) -> bool {
    Count::at_start_of(line).is_some_and(|count| {
        count.stated >= 100 && RowTally::of_leading(rest, &[Kind::Cells]) == count.rows()
    })
}

/// Guess: `11` is what is left of a row if the rows below it are one short, unless it is a better count for them than
/// the earlier count, which is waiting for `expected` rows.
fn is_cut_row(line: Span, rest: Span, expected: usize) -> bool {
    let rows = 1 + RowTally::of_leading(rest, &[Kind::Cells, Kind::Malformed, Kind::Decoration]);
    let is_count = Count::at_start_of(line).is_some_and(|count| count.rows() == rows);
    rows.is_multiple_of(5) && (rows == expected || !is_count)
}

fn rows_come_next(rest: Span) -> bool {
    matches!(Lines { rest: rest.skip_to(is_content) }.next(false), Some((Kind::Cells, _)))
}

fn extend_to_line<'a>(span: &mut Option<Span<'a>>, line: Span<'a>) {
    span.get_or_insert(line).end = line.end;
}

fn is_goal(rows: Span) -> bool {
    let mut found = Boards::default();
    found.read(rows).is_ok() && found.boards == [Board::GOAL]
}

/// A row in unknown symbols, such as `#-##-`.
fn is_unknown_row(line: Span) -> bool {
    is_row_wide(line) && !line.has(is_alnum)
}
