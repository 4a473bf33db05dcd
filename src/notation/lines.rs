//! Telling a line that holds cells from a title, and a title from a damaged row.

use super::symbols::{
    ERASED, MINUS_ONE, Span, count, is_cell, is_empty_square, is_foreign, is_knight, is_layout, is_space,
    is_wordy,
};

pub enum Line<'a> {
    Blank,
    /// A rule or a code fence.
    Decoration,
    Title,
    /// Numbers that are nothing like a row, as in a judge's answers.
    Numbers,
    /// Something like a row, with a symbol that no board has.
    Damaged,
    /// Cells, without the label that may come before them.
    Cells(Span<'a>),
}

/// What `line` is. Inside a board less is given the benefit of the doubt.
pub fn classify(line: Span, inside_board: bool) -> Line {
    let symbols = line.symbols();
    if symbols.is_empty() {
        return Line::Blank;
    }
    let is_clean = !line.has(is_foreign);
    if is_clean && (line.cells() >= 4 && line.has(is_knight) || open_brackets(0, symbols) > 0) {
        return Line::Cells(line);
    }
    if !is_clean {
        if let Some(body) = without_label(line, if inside_board { 4 } else { 5 }) {
            return Line::Cells(body);
        }
        let is_row_wide = matches!(symbols.trim_ascii(), word @ [_, _, _, _, _] if count(word, is_wordy) > 0);
        if looks_like_row(line) || inside_board && is_row_wide {
            return Line::Damaged;
        }
    }
    let is_number = |word: Span| {
        (word.symbols().len() <= 2 || !is_clean)
            && !word.has(|symbol| !symbol.is_ascii_digit() && symbol > MINUS_ONE)
    };
    if !line.has(|symbol| !is_space(symbol)) {
        Line::Blank
    } else if !inside_board && line.split(b" \t\0").all(is_number) {
        Line::Numbers
    } else if !line.has(is_wordy) {
        Line::Decoration
    } else if is_clean {
        Line::Cells(line)
    } else {
        Line::Title
    }
}

/// How many brackets are open after `symbols`, when `depth` were before.
pub fn open_brackets(depth: usize, symbols: &[u8]) -> usize {
    symbols.iter().fold(depth, |depth, symbol| match symbol {
        b'[' => depth + 1,
        b']' => depth.saturating_sub(1),
        _ => depth,
    })
}

/// The most knights that follow each other with nothing foreign between them.
pub fn longest_stretch(symbols: &[u8]) -> usize {
    symbols.split(|&symbol| is_foreign(symbol)).map(|stretch| count(stretch, is_knight)).max().unwrap_or(0)
}

/// What follows `Case 1:`, `int a[5][5] =` or `np.array`, if that opens an array or has `fewest` cells.
fn without_label(line: Span, fewest: usize) -> Option<Span> {
    let last = line.symbols().iter().rposition(|&symbol| is_foreign(symbol))?;
    let label = line.between(line.start, line.start + last + 1);
    let mut body = line.after(label.end);
    let is_label = if matches!(line.symbols()[last], b':' | b'=') {
        // This space belongs to the label, and must not pass for the empty square.
        body.start += usize::from(body.symbols().first() == Some(&b' '));
        !looks_like_row(label)
    } else {
        // A name such as `b1` may end in what could be cells.
        body.start = body.find(|symbol| symbol == b'[');
        longest_stretch(line.between(line.start, body.start).symbols()) < 3
    };
    let has_cells = body.cells() >= fewest && body.has(is_knight);
    (is_label && (has_cells || open_brackets(0, body.symbols()) > 0)).then_some(body)
}

fn looks_like_row(line: Span) -> bool {
    let symbols = line.symbols();
    let marks = count(symbols, |symbol| !is_layout(symbol));
    let empty = usize::from(line.has(|symbol| is_empty_square(symbol) || matches!(symbol, b'2' | MINUS_ONE)));
    let digits = empty + count(symbols, |symbol| matches!(symbol, b'0' | b'1'));
    let letters = empty + count(symbols, |symbol| matches!(symbol | 0x20, b'w' | b'b' | b'n'));
    let lookalikes = count(symbols, |symbol| matches!(symbol, b'O' | b'o' | b'l' | b'I'));

    let rest = line.after(line.find(|symbol| !is_layout(symbol)));
    let word = rest.between(rest.start, rest.find(is_layout));
    let opens_with_row = word.cells() == 5 && word.has(is_knight) && !word.has(is_foreign);
    let opens_with_cells =
        matches!(word.symbols(), [b'0' | b'1', ..]) && word.has(is_foreign) && digits >= 4 && marks <= 12;
    // "Case 1000" is mostly cells, too.
    let opens_with_name = matches!(word.symbols(), [b'A'..=0xff, b'A'..=0xff, ..])
        && (marks > 5 || !word.has(|symbol| symbol.is_ascii_digit()));
    let alike = if opens_with_name { letters } else { letters.max(digits) };
    let is_mostly_cells = matches!(marks, 4..=7 | 20..) && alike * 2 > marks;

    longest_stretch(symbols) >= 10
        || opens_with_row
        || opens_with_cells
        || is_five_fields(line)
        || is_mostly_cells
        || marks >= 4 && digits + lookalikes == marks
        || matches!(marks, 5 | 24 | 25) && is_other_notation(symbols)
}

/// Whether this has five fields, most of them cells or numbers, like `1, 0, NaN, 1, 1`.
fn is_five_fields(line: Span) -> bool {
    let (mut fields, mut values) = (0, 0);
    for field in line.symbols().split(|&symbol| is_layout(symbol)) {
        fields += usize::from(!field.is_empty());
        values +=
            usize::from(matches!(*field, [b'0' | b'1', ..]) || matches!(*field, [only] if is_cell(only)));
    }
    fields == 5 && values >= 4
}

/// Whether this is written in two or three signs of its own, like `xoxxo`.
fn is_other_notation(symbols: &[u8]) -> bool {
    let mut signs = Vec::new();
    for &symbol in symbols.iter().filter(|&&symbol| !is_layout(symbol)) {
        if !is_wordy(symbol) && !is_cell(symbol) {
            return false;
        }
        if !signs.contains(&symbol) {
            signs.push(symbol);
        }
    }
    matches!(signs[..], [b'0'..=b'z'] | [_, _] | [_, _, _])
}

/// Erases each `//` or `#` comment that follows something on its line, unless it could hide a row.
pub fn erase_comments(text: &mut [u8]) {
    if !text.contains(&b'#') && !text.contains(&b'/') {
        return;
    }
    for line in text.split_mut(|&symbol| symbol == b'\n') {
        let opens = |at: &usize| {
            matches!(line[at - 1..], [b' ' | b'\t' | b',' | b']' | b';', b'#', ..] | [_, b'/', b'/', ..])
        };
        let Some(start) = (1..line.len()).find(opens) else { continue };
        let comment = &line[start + 1..];
        if count(comment, is_foreign) > 0 && longest_stretch(comment) < 4 {
            let kept = line[..start].iter().rposition(|&symbol| !is_space(symbol)).map_or(0, |last| last + 1);
            line[kept..].fill(ERASED);
        }
    }
}
