//! Tests on the shape of one line, which tell a damaged row from a title.
//!
//! A damaged row that passes for a title still leaves its board one row short, which is always an error. So these tests
//! need only detect whole boards on one line, and rows that belong to no board.

use super::span::Span;
use super::symbols::{
    MINUS_ONE, count, is_alnum, is_content, is_digit, is_empty_square, is_knight, is_layout, is_space,
    max_knight_run,
};

/// Whether a line that has a non-board symbol is a damaged row or board.
pub fn is_damaged(line: Span) -> bool {
    let has_several_rows = max_knight_run(line.symbols()) >= 10;
    let starts_with_row = is_whole_row(line.first_run(is_content).symbols());
    (has_several_rows
        || starts_with_row
        || is_mostly_cells(line)
        || is_row_wide(line) && count(line.symbols(), is_alnum) >= 4 && has_repeats(line)
        || is_board_in_other_symbols(line))
        && !is_numbered_title(line)
}

pub fn is_whole_row(word: &[u8]) -> bool {
    word.len() == 5 && Span::of(word).cells() == 5 && count(word, is_knight) > 0
}

/// Detects `#1011`, `1011:`, `第1011组`, `T1011` and `例1011`, but not `x1011` or `10x11`.
pub fn is_numbered_title(line: Span) -> bool {
    let digits = line.first_run(is_digit);
    let (before, after) = (line.before(digits.start), line.after(digits.end));
    let is_marked = match (before.symbols().trim_ascii(), after.symbols().trim_ascii()) {
        ([b'#'], []) | ([], [b':']) | ([_, ..], [_, ..]) => true,
        ([b'A'..=b'Z' | 0x80..], []) if !before.has(is_space) => true,
        _ => digits.len() <= 3,
    };
    is_marked && digits.len() > 2 && before.cells() + after.cells() == 0
}

/// Detects mostly cells at about the length of a row or a board: `11x11`, `bbxbb`, `llOll`, but not `Case 1000`.
fn is_mostly_cells(line: Span) -> bool {
    let (width, word) = (line.width(), line.first_run(is_content));
    let starts_with_name =
        matches!(word.symbols(), [b'A'..=0xff, b'A'..=0xff, ..]) && (width > 5 || !word.has(is_digit));
    let digits = if starts_with_name { 0 } else { count(line.symbols(), |symbol| symbol | 1 == b'1') };
    let letters = count(line.symbols(), |symbol| is_knight(symbol) && !is_digit(symbol));
    let lookalikes =
        count(line.symbols(), |symbol| matches!(symbol, b'0' | b'O' | b'o' | b'1' | b'l' | b'I'));
    let empty = usize::from(line.has(|symbol| is_empty_square(symbol) || matches!(symbol, b'2' | MINUS_ONE)));
    matches!(width, 4..=7 | 20..)
        && ((digits.max(letters) + empty) * 2 > width || lookalikes + empty == width)
}

/// Whether five symbols or fields have at most three different values, as a row does: `xoxxo`, `Red, Red, Blue, Red, Gap`.
fn has_repeats(line: Span) -> bool {
    let (word, mut values) = (line.first_run(is_content).symbols(), [&[][..]; 5]);
    for (index, value) in values.iter_mut().enumerate() {
        *value = if line.width() == 5 { word.get(index..=index) } else { fields(line).nth(index) }
            .unwrap_or_default();
    }
    (1..5)
        .filter(|&index| {
            !values[index].is_empty() && values[..index].iter().any(|&earlier| earlier == values[index])
        })
        .count()
        >= 2
}

/// Detects twelve each of two symbols, or five groups of five: `#-##-/-#*##/#-###/-#--#/-----`.
pub fn is_board_in_other_symbols(line: Span) -> bool {
    let body = after_label(line);
    let width = body.width();
    if !matches!(width, 24 | 25) {
        return false;
    }
    let twelve_times = |&&symbol: &&u8| body.symbols().iter().filter(|&&other| other == symbol).count() == 12;
    let knights = fields(body).flatten().filter(twelve_times).count();
    let is_divider = width == 24 && fields(body).count() == 1;
    knights == 24 && !is_divider || fields(body).all(|row| row.len() == 5) && body.split(b"/,;").count() >= 5
}

/// Whether a line is as wide as a row, in whatever symbols: `?????`, `#- ##`, `x o x x o`, `Red, Red, Blue, Red, Red`.
pub fn is_row_wide(line: Span) -> bool {
    let body = after_label(line);
    let fields_found = fields(body).count();
    match body.width() {
        4 => fields_found != 2 && fields_found != 3 || body.symbols().trim_ascii().len() <= 8,
        5 => matches!(fields_found, 1 | 5),
        _ => fields_found == 5 && has_repeats(body),
    }
}

/// Whether a line that cannot be read is about one row, and not a line of prose, code or answers.
pub fn is_leftover_row(line: Span) -> bool {
    is_row_wide(line) || line.width() <= 6 && fields(line).count() == 1
}

/// Whether a row stands among other words, as in `then 10110`.
pub fn has_row_as_word(line: Span) -> bool {
    fields(line).any(is_whole_row)
}

/// If the line labels five columns, whether they are in the usual order: `a b c d e`, `1 2 3 4 5` or `0 1 2 3 4`.
/// Five other consecutive letters, in any order, or `5 4 3 2 1`, are labels too. `12345` is a number.
pub fn column_labels(line: Span) -> Option<bool> {
    if count(line.symbols(), is_alnum) != 5 {
        return None;
    }
    let mut found = line.symbols().iter().filter(|&&symbol| is_alnum(symbol));
    let labels = [(); 5].map(|()| found.next().map_or(0, u8::to_ascii_lowercase));
    let first = *labels.iter().min()?;
    match &labels {
        _ if first.is_ascii_digit() && line.len() == 5 => None,
        b"abcde" | b"12345" | b"01234" => Some(true),
        b"54321" | b"43210" => Some(false),
        _ => (matches!(first, b'a'..=b'v') && (first..first + 5).all(|label| labels.contains(&label)))
            .then_some(false),
    }
}

fn after_label(line: Span) -> Span {
    line.after(line.without_last(|symbol| !matches!(symbol, b':' | b'=')).end)
}

fn fields<'a>(line: Span<'a>) -> impl Iterator<Item = &'a [u8]> {
    line.symbols().split(|&symbol| is_layout(symbol)).filter(|field| !field.is_empty())
}
