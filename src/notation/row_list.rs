//! Stage 2: collects all the rows of a text, and checks the lines between them.

use super::lines::{Kind, Lines};
use super::malformed::is_row_wide;
use super::rows::{Row, read_rows};
use super::span::Span;
use super::symbols::{ERASED_LINE, contains_row, count, is_alnum, is_content, is_non_board, is_space};
use super::text::{RawError, RawNote};
use crate::{Assumption, Problem};

#[derive(Default)]
pub struct RowList {
    pub rows: Vec<Row>,
    /// The error in the line at which parsing stopped.
    pub error: Option<RawError>,
    /// The first number that is neither the count nor in a titled section at the end.
    pub stray_number: Option<usize>,
    pub ignored: Vec<RawNote>,
    gap: Gap,
    /// The number of rows in the current run (the rows since the last title), and on the previous line.
    rows_in_run: usize,
    rows_on_last_line: usize,
}

/// The non-row lines seen since the last row.
#[derive(Default)]
struct Gap {
    /// The index of the first title or number, and of the first number after a heading.
    words_at: Option<usize>,
    numbers_at: Option<usize>,
    has_heading: bool,
    row_like: RowLikeLines,
}

/// Consecutive skipped lines that are each as wide as a row.
#[derive(Default)]
struct RowLikeLines {
    at: usize,
    lines: usize,
    has_short_line: bool,
}

impl RowList {
    pub fn of(text: Span) -> Self {
        let mut row_list = Self::default();
        row_list.error = row_list.read(Lines { rest: text }).err();
        if let Some(at) = row_list.gap.words_at.filter(|_| !row_list.rows.is_empty()) {
            while row_list.ignored.pop_if(|note| note.at >= at).is_some() {}
            row_list.ignored.push(RawNote::ignored(Assumption::IgnoredText, at));
        }
        row_list
    }

    fn read(&mut self, mut lines: Lines) -> Result<(), RawError> {
        while let Some((kind, line)) = lines.next(self.is_inside_board()) {
            match kind {
                // A number below a comment is not stray, like one below a title.
                Kind::Blank => self.gap.has_heading |= line.symbols().first() == Some(&ERASED_LINE),
                Kind::Cells => self.add_rows(line)?,
                Kind::Malformed => return Err(RawError::character(line.find(is_non_board))),
                Kind::Decoration | Kind::Title | Kind::Numbers => self.skip_line(kind, line)?,
            }
        }
        Ok(())
    }

    fn is_inside_board(&self) -> bool {
        !self.rows_in_run.is_multiple_of(5) && self.gap.words_at.is_none()
    }

    fn skip_line(&mut self, kind: Kind, line: Span) -> Result<(), RawError> {
        let at = line.find(|symbol| !is_space(symbol));
        if kind != Kind::Decoration {
            self.gap.words_at.get_or_insert(at);
        }
        if kind == Kind::Title && contains_row(line.symbols()) {
            self.ignored.push(RawNote::ignored(Assumption::IgnoredLine, at));
        }
        if kind != Kind::Numbers {
            self.gap.has_heading = true;
        } else if self.gap.has_heading {
            self.gap.numbers_at.get_or_insert(at);
        } else {
            self.stray_number.get_or_insert(at);
        }
        self.gap.row_like.add(line)
    }

    fn add_rows(&mut self, line: Span) -> Result<(), RawError> {
        let (first, pending) = (self.rows.len(), self.rows_in_run % 5 * usize::from(self.is_inside_board()));
        let result = read_rows(line, &mut self.rows);
        let added = self.rows.len() - first;
        if added == 0 {
            return result;
        }
        let gap = std::mem::take(&mut self.gap);
        self.stray_number = self.stray_number.or(gap.numbers_at);

        // Guess: long lines that end inside a board are one wrapped paragraph. Short ones may be two boards side by side,
        // as in `11011 10110` above `0*111 01*11`, and reading along the lines would give the wrong boards.
        let spans_boards = pending > 0 && pending + added > 5 && self.rows_on_last_line <= 5;
        let is_whole = added.is_multiple_of(5);
        if spans_boards && !is_whole && result.is_ok() && line.first_line().end == line.end {
            let at = self.rows[first + 5 - pending].at as usize;
            self.rows.truncate(first);
            return Err(RawError { problem: Problem::SideBySide, at });
        }
        if spans_boards && is_whole || gap.words_at.is_some() {
            (self.rows[first].starts_run, self.rows_in_run) = (true, 0);
        }
        self.rows_in_run += added;
        self.rows_on_last_line = added;
        result
    }
}

impl RowLikeLines {
    /// Guess: five lines such as `#-##-`, with or without decoration between them, are a board in unknown symbols.
    fn add(&mut self, line: Span) -> Result<(), RawError> {
        // One row may have a space for its empty square.
        let is_short = count(line.symbols(), is_content) == 4;
        if is_row_wide(line) && !(is_short && self.has_short_line) {
            if self.lines == 0 {
                self.at = line.find(if line.has(is_non_board) { is_non_board } else { is_content });
            }
            self.lines += 1;
            self.has_short_line |= is_short;
        } else if line.has(is_alnum) {
            *self = Self::default();
        }
        if self.lines == 5 { Err(RawError::character(self.at)) } else { Ok(()) }
    }
}
