//! Removes source code around a board: string literals with `\n`, and code between or after literals and arrays.

use crate::notation::span::Span;
use crate::notation::symbols::{
    ERASED, contains_row, count, is_cell, is_content, is_digit, is_non_board, leading,
};

/// Replaces `s = "10110\n01*11\n" +` with the lines in the literal, and erases the code around it.
pub fn unquote_strings(symbols: &mut [u8]) {
    let mut follows_string = false;
    for line in symbols.split_mut(|&symbol| symbol == b'\n') {
        let first_break = line.windows(2).position(|pair| pair == b"\\n");
        // With no quote before it, the line is all one literal, as `echo -e` takes it.
        let starts_inside = first_break.is_some_and(|at| !line[..at].contains(&b'"'));
        // The last of the joined literals needs no `\n`.
        let is_string = first_break.is_some() || follows_string && line.contains(&b'"');
        let is_input = (is_string || has_code_after_rows(line)) && is_rows_in_code(line, starts_inside);
        if is_input {
            unquote_line(line, starts_inside);
        }
        follows_string = is_input && first_break.is_some();
    }
}

/// Splits a line at its quotes. The parts alternate between code and literal.
fn parts(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&symbol| symbol == b'"')
}

/// Literals with two or more rows are input even if code follows, as in `solve("10110/01*11/…") == 7`.
fn has_code_after_rows(line: &[u8]) -> bool {
    let (mut cells, mut has_code) = (0, false);
    for (index, part) in parts(line).enumerate() {
        match (index % 2 == 1, count(part, is_non_board)) {
            (true, 0) if contains_row(part) => cells += count(part, is_cell),
            (false, 1..) => has_code |= cells > 0,
            _ => {}
        }
    }
    cells >= 9 && has_code && parts(line).count() % 2 == 1
}

/// Literals are input if they contain a row or a count and the surrounding code does not. This excludes `"%d\n"`
/// and `[1, 0, 1, 1, 0].join("\n")`.
fn is_rows_in_code(line: &[u8], starts_inside: bool) -> bool {
    let is_count = |literal: &[u8]| matches!(literal.split_at(leading(literal, is_digit)), ([_, ..], b"\\n"));
    let mut literals = parts(line).skip(usize::from(!starts_inside)).step_by(2);
    let mut code = parts(line).skip(usize::from(starts_inside)).step_by(2);
    literals.any(|literal| contains_row(literal) || is_count(literal)) && !code.any(contains_row)
}

fn unquote_line(line: &mut [u8], mut is_inside: bool) {
    let mut at = 0;
    while at < line.len() {
        let (length, symbol) = match line[at..] {
            [b'\\', b'n', ..] if is_inside => (2, b'\n'),
            [b'\\', b't', ..] if is_inside => (2, b'\t'),
            [b'\\', b'r', ..] | [b'\\'] if is_inside => (2.min(line.len() - at), ERASED),
            [b'"', ..] => {
                is_inside = !is_inside;
                (1, b'\n')
            }
            _ => (1, if is_inside { line[at] } else { ERASED }),
        };
        line[at..at + length].fill(ERASED);
        line[at] = symbol;
        at += length;
    }
}

/// Erases the `+` of `"10110" + "01*11"`.
pub fn remove_plus(line: &mut [u8]) {
    for at in 0..line.len() {
        let (before, after) = (&line[..at], &line[at + 1..]);
        if line[at] == b'+'
            && (before.trim_ascii_end().ends_with(b"\"") || after.trim_ascii_start().starts_with(b"\""))
        {
            line[at] = ERASED;
        }
    }
}

/// Puts the code after an array or a multi-line string, as in `}, a[5][5];` or `00100""".split()`, on a line of its own.
pub fn split_before_code(line: &mut [u8]) {
    let follows_array = |&at: &usize| match &line[at - 1..] {
        [b']', b',' | b';' | b'.', rest @ ..] => {
            rest.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic)
        }
        _ => false,
    };
    let whole = Span::of(line);
    let cells = whole.before(whole.find(|symbol| symbol == b'"'));
    let ends_string = cells.end < whole.end && contains_row(cells.symbols()) && !cells.has(is_non_board);
    let Some(at) = ends_string.then_some(cells.end).or((1..line.len()).find(follows_array)) else { return };
    let (data, code) = (whole.before(at), whole.after(at));
    if (contains_row(data.symbols()) || !data.has(is_content))
        && code.has(is_non_board)
        && !contains_row(code.symbols())
    {
        line[at] = b'\n';
    }
}
