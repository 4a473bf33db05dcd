//! Stage 2: decides whether a line with non-board symbols is a malformed row (an error) or a title (skipped).
//!
//! A malformed row that no check detects still leaves its board one row short, which stage 3 reports. So the checks need
//! not catch everything, and none depends on another check or on the surrounding lines.

use super::span::Span;
use super::symbols::{
    MINUS_ONE, count, is_alnum, is_cell, is_content, is_digit, is_empty_square, is_knight, is_layout,
    is_non_board, is_space, max_knight_run,
};

const CHECKS: [fn(Span) -> bool; 7] = [
    has_several_rows,
    starts_with_row,
    is_mostly_cells,
    has_five_fields,
    is_in_lookalikes,
    is_row_in_other_letters,
    is_board_in_other_symbols,
];

pub fn is_malformed_row(line: Span) -> bool {
    CHECKS.iter().any(|check| check(line))
}

/// Guess: `T1011`, `例1011`, `#1011`, `1011:` and `第1011组` can be titles, though they look malformed. `x1011` cannot.
/// If one is really a row, only the `unwrap` feature can point at it, so the other build has no such titles.
pub fn is_numbered_title(line: Span) -> bool {
    let digits = line.first_run(is_digit);
    let (before, after) = (line.before(digits.start), line.after(digits.end));
    let is_marked = match (before.symbols().trim_ascii(), after.symbols().trim_ascii()) {
        ([], []) => false,
        ([b'#'], []) | ([], [b':']) | ([_, ..], [_, ..]) => true,
        ([b'A'..=b'Z' | 0x80..], []) if !before.has(is_space) => true,
        _ => digits.len() <= 3,
    };
    cfg!(feature = "unwrap") && is_marked && digits.len() > 2 && before.cells() + after.cells() == 0
}

/// Guess: a line with several rows' worth of cells is malformed, as in `11011/0x111/01011/00001/00100`.
fn has_several_rows(line: Span) -> bool {
    max_knight_run(line.symbols()) >= 10
}

/// Guess: a line that starts with a complete row is malformed, as in `11011 is the top row`.
fn starts_with_row(line: Span) -> bool {
    let word = line.first_run(is_content);
    word.len() == 5 && word.cells() == 5 && word.has(is_knight)
}

/// Guess: mostly cells, at about the length of a row or a board, is malformed: `11x11`, `bbxbb`, but not `Case 1000`.
fn is_mostly_cells(line: Span) -> bool {
    let (length, word) = (count(line.symbols(), is_content), line.first_run(is_content));
    let starts_with_name =
        matches!(word.symbols(), [b'A'..=0xff, b'A'..=0xff, ..]) && (length > 5 || !word.has(is_digit));
    let digits = if starts_with_name { 0 } else { count(line.symbols(), |symbol| symbol | 1 == b'1') };
    let letters = count(line.symbols(), |symbol| is_knight(symbol) && !is_digit(symbol));
    matches!(length, 4..=7 | 20..) && (digits.max(letters) + empty_squares(line)) * 2 > length
}

/// Guess: five fields of which at least four are cells are a malformed row, as in `1, 0, NaN, 1, 1`.
fn has_five_fields(line: Span) -> bool {
    let is_value =
        |field: &&[u8]| matches!(field, [b'0' | b'1', ..]) || field.len() == 1 && is_cell(field[0]);
    fields(line).count() == 5 && fields(line).filter(is_value).count() >= 4
}

/// Guess: letters that look like 0 and 1 are a malformed row, as in `llOll`.
fn is_in_lookalikes(line: Span) -> bool {
    let alike = count(line.symbols(), |symbol| matches!(symbol, b'0' | b'O' | b'o' | b'1' | b'l' | b'I'));
    let length = count(line.symbols(), is_content);
    length >= 4 && alike + empty_squares(line) == length
}

/// Guess: five letters with at most three distinct values are a malformed row, as in `xoxxo` or `●●○●●`.
fn is_row_in_other_letters(line: Span) -> bool {
    let is_lettered = !line.has(|symbol| is_non_board(symbol) && !is_alnum(symbol));
    let is_divider = line.has(|symbol| !symbol.is_ascii()) && distinct_symbols(line) == 1;
    is_lettered && count(line.symbols(), is_content) == 5 && distinct_symbols(line) <= 3 && !is_divider
}

/// Guess: twelve each of two symbols, or five groups of five, is a malformed board: `#-##-/-#*##/#-###/-#--#/-----`.
pub fn is_board_in_other_symbols(line: Span) -> bool {
    let body = after_label(line);
    let length = count(body.symbols(), is_content);
    if !matches!(length, 24 | 25) {
        return false;
    }
    let twelve_times = |&&symbol: &&u8| body.symbols().iter().filter(|&&other| other == symbol).count() == 12;
    let knights = fields(body).flatten().filter(twelve_times).count();
    let is_divider = length == 24 && fields(body).count() == 1;
    knights == 24 && !is_divider || fields(body).all(|row| row.len() == 5) && body.split(b"/,;").count() >= 5
}

/// Whether a line is as wide as a row, in whatever symbols: `?????`, `#- ##`, `x o x x o`, `Red, Red, Blue, Red, Red`.
pub fn is_row_wide(line: Span) -> bool {
    let body = after_label(line);
    let (width, fields_found) = (body.symbols().trim_ascii().len(), fields(body).count());
    match count(body.symbols(), is_content) {
        4 => fields_found != 2 && fields_found != 3 || width <= 8,
        5 => matches!(fields_found, 1 | 5),
        _ => {
            let is_first = |(index, field)| fields(body).take(index).all(|earlier| earlier != field);
            fields_found == 5 && fields(body).enumerate().filter(|&field| is_first(field)).count() <= 3
        }
    }
}

fn after_label(line: Span) -> Span {
    line.after(line.without_last(|symbol| !matches!(symbol, b':' | b'=')).end)
}

fn fields<'a>(line: Span<'a>) -> impl Iterator<Item = &'a [u8]> {
    line.symbols().split(|&symbol| is_layout(symbol)).filter(|field| !field.is_empty())
}

/// Returns 1 if any symbol could be the empty square, and 0 otherwise. A row never has two.
fn empty_squares(line: Span) -> usize {
    usize::from(line.has(|symbol| is_empty_square(symbol) || matches!(symbol, b'2' | MINUS_ONE)))
}

fn distinct_symbols(line: Span) -> usize {
    let mut is_seen = [false; 256];
    fields(line).flatten().filter(|&&byte| !std::mem::replace(&mut is_seen[usize::from(byte)], true)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_check_has_a_line_that_only_it_detects() {
        let examples = [
            "see 11011/0*111/01011",
            "11011 is the top row of it",
            "1?0?1",
            "1, 0, Infinity, 1, 1",
            "lIOol",
            "xoxxo",
            "#-##-/-#*##/#-###/-#--#/-----",
        ];
        for (index, example) in examples.iter().enumerate() {
            let results = CHECKS.map(|check| check(Span::of(example.as_bytes())));
            assert_eq!(results, std::array::from_fn(|other| other == index), "{example}");
        }
    }
}
