//! Finds a count and its boards inside a longer text, such as the sample input in a problem statement.

use super::boards::Boards;
use super::count::Count;
use super::lines::{Kind, Lines};
use super::malformed::is_row_wide;
use super::rows::read_rows;
use super::span::Span;
use super::symbols::{is_alnum, is_content, is_digit, symbol_for};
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
}

/// Returns `None` if the text has no count followed by boards.
pub fn read(text: Span) -> Option<Result<Boards, RawError>> {
    let (mut lines, mut rows, mut groups) = (Lines { rest: text }, RowTally::default(), Vec::new());
    let (mut follows_title, mut ignored_at, mut rows_before) = (true, None, None);
    while groups.len() < 2
        && let Some((kind, line)) = lines.next(false)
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
    let Group { count, end, result, .. } = groups.next()?;
    if let Some(second) = groups.next() {
        let at = second.count.digits.start;
        return Some(Err(match (result, second.result) {
            (Ok(_), Ok(_)) => RawError { problem: Problem::SecondCount, at },
            (Ok(_) | Err(RawError { problem: Problem::CaseCount { .. }, .. }), _) => {
                RawError { problem: Problem::StrayNumber, at }
            }
            (Err(error), _) => error,
        }));
    }
    // A wrong number between boards is not a count.
    if matches!(result, Err(RawError { problem: Problem::CaseCount { .. }, .. }))
        && !rows_before.is_none_or(is_goal)
    {
        return None;
    }
    Some(result.map(|mut found| {
        let before = ignored_at.filter(|&at| at < count.digits.start);
        found.ignored.splice(..0, before.map(|at| RawNote::ignored(Assumption::BeforeCount, at)));
        let after = text.after(end).skip_to(is_content);
        found
            .ignored
            .extend((after.len() > 0).then(|| RawNote::ignored(Assumption::IgnoredText, after.start)));
        found
    }))
}

/// Reads the group that starts with `count`, and advances `lines` past it.
fn read_group<'a>(text: Span<'a>, count: Count<'a>, lines: &mut Lines<'a>) -> Group<'a> {
    let (mut rows, mut is_direct) = (RowTally::default(), None);
    // The index of the first title after the expected boards, and the rows that follow that title.
    let (mut title_at, mut rows_after_title) = (None, None);
    let mut end = text.end;
    while let before = lines.rest
        && let Some((kind, line)) = lines.next(!rows.are_whole_boards())
    {
        let is_complete = rows.total >= count.stated.saturating_mul(5);
        let ends_group = match kind {
            Kind::Numbers => Count::at_start_of(line).is_some() || !rows_come_next(lines.rest),
            Kind::Blank => false,
            _ => is_complete && starts_answers(kind, line, count.stated),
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
fn starts_answers(kind: Kind, line: Span, boards: usize) -> bool {
    let chinese = ['输', '出'].map(|character| symbol_for(character).unwrap_or_default());
    let has = |word: &&[u8]| line.symbols().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    let numbers = || line.split(b" \t").filter(|word| word.len() > 0);
    let is_answer = |word: Span| word.len() <= 2 && !word.has(|symbol| is_alnum(symbol) && !is_digit(symbol));
    let is_a_row = kind == Kind::Cells && boards == 5 && line.cells() == 5;
    [b"output", &b"solvable"[..], b"answer", &chinese].iter().any(has)
        || numbers().count() == boards && numbers().all(is_answer) && !is_a_row
}

/// Guess: `1000` is a count and not a row if the rows of exactly that many boards follow it.
fn is_long_count(line: Span, rest: Span) -> bool {
    let Some(count) = Count::at_start_of(line).filter(|count| count.stated >= 100) else { return false };
    let (mut lines, mut rows) = (Lines { rest }, RowTally::default());
    while let Some((kind @ (Kind::Cells | Kind::Blank), line)) = lines.next(false) {
        rows.add(kind, line);
    }
    rows.total == count.stated.saturating_mul(5)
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

/// Counts rows, including malformed ones.
#[derive(Default)]
struct RowTally {
    total: usize,
    since_title: usize,
    has_cells: bool,
}

impl RowTally {
    fn add(&mut self, kind: Kind, line: Span) {
        let mut rows = Vec::new();
        let added = match kind {
            Kind::Cells if line.len() > 5 && read_rows(line, &mut rows).is_ok() => rows.len(),
            Kind::Cells | Kind::Malformed if line.cells() >= 15 => line.cells().div_ceil(25) * 5,
            Kind::Cells => 1,
            Kind::Malformed | Kind::Numbers if !self.are_whole_boards() => 1,
            Kind::Malformed => usize::from(is_row_wide(line)),
            Kind::Blank | Kind::Decoration | Kind::Title | Kind::Numbers => 0,
        };
        self.total += added;
        self.since_title = if kind == Kind::Title { 0 } else { self.since_title + added };
        self.has_cells |= kind == Kind::Cells;
    }

    fn are_whole_boards(&self) -> bool {
        self.since_title.is_multiple_of(5)
    }
}
