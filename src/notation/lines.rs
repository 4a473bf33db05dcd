//! Classifies each line once, and collects the rows. An array that spans several lines counts as one line.

use super::damage::{column_labels, has_row_as_word, is_damaged, is_row_wide, is_whole_row};
use super::rows::{Row, read_rows};
use super::span::Span;
use super::symbols::{
    COMMENT, MINUS_ONE, count, is_alnum, is_content, is_digit, is_knight, is_layout, is_non_board, is_space,
    max_knight_run, number,
};
use super::text::RawError;
use crate::Problem;

/// What a line without rows is.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Allowed even between the rows of a board: `+---+`, a code fence, `a b c d e`, a comment.
    Divider,
    Title,
    /// One or more numbers, such as a count or a judge's answers.
    Number,
    /// Looks like rows, but cannot be read.
    Damaged,
}

/// A line that is not blank and has no rows.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub kind: Kind,
    pub span: Span<'a>,
    /// The number of rows before it.
    pub row: usize,
}

impl Line<'_> {
    /// The index of its first symbol.
    pub fn at(&self) -> usize {
        self.span.find(|symbol| !is_space(symbol))
    }
}

#[derive(Default)]
pub struct Lines<'a> {
    pub rows: Vec<Row>,
    pub others: Vec<Line<'a>>,
    /// The index of a statement that has been removed from before the count.
    pub left_out_at: Option<usize>,
    rows_on_last_line: usize,
    /// How many of the latest lines are each as wide as a row, and whether one of them is a symbol short.
    row_wide_lines: usize,
    has_narrow_line: bool,
}

impl<'a> Lines<'a> {
    pub fn read(mut rest: Span<'a>) -> Result<Self, RawError> {
        let mut lines = Self::default();
        while rest.len() > 0 {
            let line = take_line(&mut rest);
            lines.add(line, &mut rest)?;
        }
        Ok(lines)
    }

    /// Whether any line is part of a board, readable or not.
    pub fn has_board_text(&self) -> bool {
        !self.rows.is_empty() || self.others.iter().any(|line| line.kind == Kind::Damaged)
    }

    fn add(&mut self, line: Span<'a>, rest: &mut Span<'a>) -> Result<(), RawError> {
        // Most lines of a long file are five cells, or one answer, and nothing else.
        if line.len() == 5 && line.cells() == 5 && line.has(is_knight) {
            return self.add_rows(line);
        }
        if matches!(line.symbols(), [b'0'..=b'9' | MINUS_ONE] | [b'0'..=b'9', b'0'..=b'9']) {
            self.push(Kind::Number, line);
            return Ok(());
        }
        let width = line.width();
        if width >= 5
            && let Some(is_in_order) = column_labels(line)
        {
            self.skip(Kind::Divider, line);
            let error = RawError { problem: Problem::ColumnOrder, at: line.find(is_alnum) };
            return if is_in_order { Ok(()) } else { Err(error) };
        }
        let line = self.without_count(line);
        let is_inside_board = !self.rows.len().is_multiple_of(5);
        match without_label(line, is_inside_board).map(|body| with_rest_of_array(body, rest)) {
            Some(body) if is_rows(body) => return self.add_rows(body),
            _ if width > 0 || line.has(|symbol| symbol == COMMENT) => self.skip(kind_of(line), line),
            _ => {}
        }
        Ok(())
    }

    /// Splits the count from `2 10110 01*11 …`. A number that can be read as cells, as in `1 011 10111 …`, is cells.
    fn without_count(&mut self, line: Span<'a>) -> Span<'a> {
        let digits = line.first_run(is_content);
        let rest = line.after(line.end.min(digits.end + 1));
        let is_count = number(digits.symbols()).is_some()
            && (max_knight_run(rest.symbols()) >= 15
                || is_whole_row(rest.first_run(is_content).symbols()) && digits.len() < 4)
            && !line.before(digits.start).has(|symbol| !is_space(symbol) && !matches!(symbol, b'"' | b'|'))
            && self.rows.len().is_multiple_of(5)
            && read_rows(line, &mut Vec::new()).is_err()
            && (rest.first_run(is_content).len() >= 5 || read_rows(rest, &mut Vec::new()).is_ok());
        if !is_count {
            return line;
        }
        self.skip(Kind::Number, digits);
        rest
    }

    fn add_rows(&mut self, line: Span<'a>) -> Result<(), RawError> {
        let first = self.rows.len();
        if read_rows(line, &mut self.rows).is_err() {
            self.rows.truncate(first);
            self.skip(Kind::Damaged, line);
            return Ok(());
        }
        // Long lines that end inside a board are one wrapped paragraph. Equal short ones may be boards side by side, as
        // `11011 10110` above `0*111 01*11` is, and reading along the lines would give other boards.
        let (added, next_board) = (self.rows.len() - first, (first + 1).next_multiple_of(5));
        if added < 5 && added == self.rows_on_last_line && next_board < self.rows.len() {
            return Err(RawError { problem: Problem::SideBySide, at: self.rows[next_board].at() });
        }
        (self.rows_on_last_line, self.row_wide_lines, self.has_narrow_line) = (added, 0, false);
        Ok(())
    }

    fn skip(&mut self, mut kind: Kind, span: Span<'a>) {
        // Five lines such as `#-##-` are a board in unknown symbols. One of them may have a space for its empty square.
        let width = span.width();
        if width >= 4 && (is_row_wide(span) || has_row_as_word(span)) && !(width == 4 && self.has_narrow_line)
        {
            self.row_wide_lines += 1;
            self.has_narrow_line |= width == 4;
            kind = if self.row_wide_lines == 5 { Kind::Damaged } else { kind };
        } else if span.has(is_alnum) {
            (self.row_wide_lines, self.has_narrow_line) = (0, false);
        }
        self.push(kind, span);
    }

    fn push(&mut self, kind: Kind, span: Span<'a>) {
        let line = Line { kind, span, row: self.rows.len() };
        // Only the ends of a long list of answers matter, so the rest takes no memory.
        if let [.., first, second, last] = &mut self.others[..]
            && [&line, first, second, last]
                .iter()
                .all(|other| other.kind == Kind::Number && other.row == line.row)
        {
            (*second, *last) = (*last, line);
        } else {
            self.others.push(line);
        }
    }
}

fn take_line<'a>(rest: &mut Span<'a>) -> Span<'a> {
    let line = rest.first_line();
    rest.start = rest.end.min(line.end + 1);
    line
}

/// Whether there are enough cells for a row. Six or more digits together, such as `100000`, are a number.
fn is_rows(body: Span) -> bool {
    let word = body.first_run(is_content);
    let is_long_number = word.len() > 5 && word.len() == body.width() && number(word.symbols()).is_some();
    body.cells() >= 4 && body.has(is_knight) && !is_long_number
}

fn kind_of(line: Span) -> Kind {
    let is_numeric = |symbol| is_digit(symbol) || symbol == MINUS_ONE || is_layout(symbol) && symbol != b']';
    if line.has(is_content) && count(line.symbols(), is_numeric) == line.len() && line.width() < 20 {
        Kind::Number
    } else if line.has(is_non_board) && is_damaged(line) {
        Kind::Damaged
    } else if line.has(is_alnum) {
        Kind::Title
    } else {
        Kind::Divider
    }
}

/// Extends a line that opens a bracket until the bracket closes, or until words follow whole boards.
fn with_rest_of_array<'a>(mut array: Span<'a>, rest: &mut Span<'a>) -> Span<'a> {
    let (mut depth, mut cells) = (open_brackets(0, array), array.cells());
    while depth > 0 && rest.len() > 0 {
        let line = rest.first_line();
        let is_count = cells == 0 && number(line.symbols().trim_ascii()).is_some();
        if is_count
            || line.has(is_non_board) && (matches!(cells % 25, 0 | 24) || max_knight_run(line.symbols()) < 2)
        {
            break;
        }
        (depth, cells, array.end) = (open_brackets(depth, line), cells + line.cells(), take_line(rest).end);
    }
    array
}

/// How many brackets are open after `line`, when `depth` were before.
fn open_brackets(depth: usize, line: Span) -> usize {
    line.symbols().iter().fold(depth, |depth, symbol| match symbol {
        b'[' => depth + 1,
        b']' => depth.saturating_sub(1),
        _ => depth,
    })
}

/// The part of a line after a label such as `Case 1:`, `int a[5][5] =` or `np.array`, if that may be rows. `Year: 2021`
/// is a title, unless the current board still needs a row.
pub fn without_label(line: Span, is_inside_board: bool) -> Option<Span> {
    let mut body = line.after(line.without_last(|symbol| !is_non_board(symbol)).end);
    let is_label = match line.before(body.start).symbols().last() {
        None => return Some(line),
        Some(b':' | b'=') => {
            let label = line.before(body.start);
            // This space belongs to the label, and must not be read as the empty square.
            body.start += usize::from(body.symbols().first() == Some(&b' '));
            !is_damaged(label)
        }
        Some(_) => {
            // A name such as `b1` can end in cell symbols, so the cells must start at a bracket or at a quoted board.
            let quoted = body.skip_to(|symbol| symbol == b'"');
            let is_string = quoted.start == body.start || quoted.cells() >= 24;
            body.start =
                body.find(|symbol| symbol == b'[').min(if is_string { quoted.start } else { body.end });
            max_knight_run(line.before(body.start).symbols()) < 3
        }
    };
    let is_quoted_row = || body.split(b"\"").nth(1).is_some_and(|row| row.len() == 5);
    let has_cells = body.cells() >= 5 || body.cells() == 4 && (is_inside_board || is_quoted_row());
    (is_label && (has_cells || open_brackets(0, body) > 0)).then_some(body)
}
