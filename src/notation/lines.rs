//! Stage 2: classifies each line. An array that spans several lines counts as one line.

use super::malformed::{is_malformed_row, is_numbered_title};
use super::span::Span;
use super::symbols::{
    MINUS_ONE, count, is_alnum, is_content, is_digit, is_knight, is_non_board, is_space, max_knight_run,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Blank,
    /// Allowed anywhere, even between rows: `+---+`, a code fence, `a b c d e`.
    Decoration,
    Title,
    /// Numbers that do not look like a row, such as a count or a judge's answers.
    Numbers,
    /// Looks like a row, but contains a non-board symbol.
    Malformed,
    Cells,
}

pub struct Lines<'a> {
    pub rest: Span<'a>,
}

impl<'a> Lines<'a> {
    /// Returns the next line, minus any label before its cells. `inside_board` lets four cells after a label be a row.
    pub fn next(&mut self, inside_board: bool) -> Option<(Kind, Span<'a>)> {
        let line = self.take()?;
        // Most lines of a long file are five cells and nothing else.
        if line.len() == 5 && line.cells() == 5 && line.has(is_knight) {
            return Some((Kind::Cells, line));
        }
        let body = if line.has(is_non_board) { without_label(line, inside_board) } else { Some(line) };
        Some(match body {
            Some(body) if self.starts_array(body) => (Kind::Cells, self.take_array(body)),
            Some(body) if body.cells() >= 4 && body.has(is_knight) => (Kind::Cells, body),
            None if !inside_board && is_numbered_title(line) && self.continues_untitled() => {
                (Kind::Title, line)
            }
            _ => (classify_non_row(line), line),
        })
    }

    fn take(&mut self) -> Option<Span<'a>> {
        let line = (self.rest.len() > 0).then(|| self.rest.first_line())?;
        self.rest.start = self.rest.end.min(line.end + 1);
        Some(line)
    }

    /// Whether more text follows, and does not start with a numbered title.
    fn continues_untitled(&self) -> bool {
        let next = Span::of(self.rest.text).after(self.rest.start).skip_to(is_content).first_line();
        next.len() > 0 && !is_numbered_title(next)
    }

    /// Guess: an unclosed bracket starts an array if this line or the next has cells, which `main() {` does not.
    fn starts_array(&self, line: Span) -> bool {
        let cells_come_next = || {
            let next = self.rest.skip_to(|symbol| !symbol.is_ascii_whitespace()).first_line();
            !next.has(is_non_board) && next.has(|symbol| !is_digit(symbol))
        };
        open_brackets(0, line) > 0 && (line.cells() >= 4 || cells_come_next())
    }

    /// Consumes lines until the brackets close, or until the array appears to have ended without closing them.
    fn take_array(&mut self, mut array: Span<'a>) -> Span<'a> {
        let (mut depth, mut cells) = (open_brackets(0, array), array.cells());
        while depth > 0
            && !is_past_array(self.rest.first_line(), cells)
            && let Some(line) = self.take()
        {
            (depth, cells, array.end) = (open_brackets(depth, line), cells + line.cells(), line.end);
        }
        array
    }
}

/// Guess: an unclosed array ends at words that follow complete boards, or at a title such as `Case 2:`.
fn is_past_array(line: Span, cells_so_far: usize) -> bool {
    let has_whole_boards = cells_so_far >= 24 && matches!(cells_so_far % 25, 0 | 24);
    let is_title = || !line.has(|symbol| matches!(symbol, b',' | b']')) && line.cells() < 4;
    line.has(is_non_board) && (has_whole_boards || is_title())
}

fn classify_non_row(line: Span) -> Kind {
    let is_clean = !line.has(is_non_board);
    if !line.has(|symbol| !is_space(symbol)) {
        Kind::Blank
    } else if is_column_labels(line) {
        Kind::Decoration
    } else if !is_clean && is_malformed_row(line) {
        Kind::Malformed
    } else if is_numbers(line, is_clean) {
        Kind::Numbers
    } else if !line.has(is_alnum) {
        Kind::Decoration
    } else if is_clean {
        Kind::Cells
    } else {
        Kind::Title
    }
}

/// Whether the line is column labels: `a b c d e` or `1 2 3 4 5` in either order, or `0 1 2 3 4`. `12345` is a number.
pub fn is_column_labels(line: Span) -> bool {
    let mut content = line.symbols().iter().filter(|&&symbol| is_content(symbol));
    let names = [(); 6].map(|()| content.next().map_or(0, u8::to_ascii_lowercase));
    let known: [&[u8; 6]; 5] = [b"abcde\0", b"edcba\0", b"01234\0", b"12345\0", b"54321\0"];
    known.contains(&&names) && (line.len() > 5 || !line.has(is_digit))
}

/// Guess: `7 -1` and `10` are numbers, and `101` is a row that lost two cells.
fn is_numbers(line: Span, is_clean: bool) -> bool {
    // A spreadsheet pads a number with separators.
    let is_padding = |symbol| matches!(symbol, b',' | b';' | b'"') || is_space(symbol);
    let mut numbers = line.without_last(is_padding);
    numbers.start += usize::from(numbers.symbols().first() == Some(&b'"'));
    let is_number = |word: Span| {
        (word.len() <= 2 || !is_clean) && !word.has(|symbol| !is_digit(symbol) && symbol != MINUS_ONE)
    };
    numbers.has(is_content) && numbers.split(b" \t").all(is_number)
}

/// How many brackets are open after `line`, when `depth` were before.
fn open_brackets(depth: usize, line: Span) -> usize {
    line.symbols().iter().fold(depth, |depth, symbol| match symbol {
        b'[' => depth + 1,
        b']' => depth.saturating_sub(1),
        _ => depth,
    })
}

/// Guess: `Case 1:`, `int a[5][5] =` and `np.array` are labels, which cells may follow. `Year: 2021` is a title, unless
/// the current board still needs a row. Returns the part after the label.
fn without_label(line: Span, inside_board: bool) -> Option<Span> {
    let mut body = line.after(line.without_last(|symbol| !is_non_board(symbol)).end);
    let is_label = if matches!(line.text[body.start - 1], b':' | b'=') {
        let label = line.before(body.start);
        let is_label = !is_malformed_row(label) || is_numbered_title(label);
        // This space belongs to the label, and must not be read as the empty square.
        body.start += usize::from(body.symbols().first() == Some(&b' '));
        is_label
    } else {
        // A name such as `b1` can end in cell symbols, so the cells must start at a bracket or at a quoted board.
        let quoted = body.skip_to(|symbol| symbol == b'"');
        let is_string = quoted.start == body.start || quoted.cells() >= 24;
        body.start = body.find(|symbol| symbol == b'[').min(if is_string { quoted.start } else { body.end });
        max_knight_run(line.before(body.start).symbols()) < 3
    };
    let is_quoted = count(body.symbols(), |symbol| symbol == b'"') >= 2;
    let has_cells = body.cells() >= 5 || body.cells() == 4 && (inside_board || is_quoted && has_gap(body));
    (is_label && (has_cells || open_brackets(0, body) > 0)).then_some(body)
}

/// Whether there is a space inside the quotes, as in `"01 11"`.
fn has_gap(body: Span) -> bool {
    body.split(b"\"").nth(1).is_some_and(|row| row.len() == 5 && row.has(is_space))
}
