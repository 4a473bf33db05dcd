//! Removes the line prefixes of quotes, lists and comments: `>`, `-`, `•`, `1.`, `(2)`, `*`.

use std::ops::Range;

use crate::notation::comments::erase_prefix;
use crate::notation::malformed::is_numbered_title;
use crate::notation::span::Span;
use crate::notation::symbols::{
    ERASED, contains_row, count, is_cell, is_content, is_digit, is_knight, is_non_board, is_space, leading,
    trailing,
};

/// The start of a line, up to the end of its marker (the bullet, list number or quote sign).
struct Prefix {
    range: Range<usize>,
    /// The last symbol of the marker.
    marker: u8,
    /// How many cells follow it.
    cells: usize,
    could_be_cell: bool,
    /// Whether the next line has a hanging indent in place of its own marker.
    hangs: bool,
    has_spare_space: bool,
}

/// Removes one prefix from each line.
pub fn remove(symbols: &mut [u8]) {
    let (mut prefixes, mut run) = (Vec::new(), Vec::<Prefix>::new());
    for line in Span::of(symbols).split(b"\n") {
        let prefix = prefix_of(line);
        if line.cells() < 4 || !line.has(is_knight) {
            prefixes.extend(prefix.filter(|prefix| !prefix.could_be_cell));
            continue;
        }
        if run.last().map(|above| above.marker) != prefix.as_ref().map(|prefix| prefix.marker) {
            end_run(&mut run, &mut prefixes);
        }
        run.extend(prefix);
    }
    end_run(&mut run, &mut prefixes);
    for Prefix { range, hangs, .. } in prefixes {
        if hangs { symbols[range].fill(b' ') } else { erase_prefix(symbols, range) }
    }
}

/// Ends a `run` of rows with the same marker. Moves its prefixes to `prefixes` for removal, unless they are cells.
///
/// Guess: a marker that could be a cell is a prefix only if another in its run is unambiguous. In a run of one or two
/// rows, the star of `* 1 0 1 1 0` is a sixth cell.
fn end_run(run: &mut Vec<Prefix>, prefixes: &mut Vec<Prefix>) {
    let is_sixth_cell = |row: &Prefix| {
        (row.marker == b'*' || !row.marker.is_ascii()) && row.cells == 5 && !row.hangs && run.len() <= 2
    };
    if run.iter().all(|row| row.could_be_cell || is_sixth_cell(row)) {
        return run.clear();
    }
    // The space in `1) 10110` is no indent if the other rows have no prefix.
    if let [row] = &mut run[..]
        && prefixes.last().is_none_or(|above| above.cells < 4 || above.marker == row.marker)
    {
        row.range.end += usize::from(row.has_spare_space);
    }
    prefixes.append(run);
}

fn prefix_of(line: Span) -> Option<Prefix> {
    let trimmed = line.skip_to(|symbol| !is_space(symbol));
    let rest = trimmed.after(trimmed.start + marker_length(trimmed.symbols())?);
    let marker = line.text[rest.start - 1];
    let below = Span::of(line.text).after(line.text.len().min(line.end + 1));
    let hangs =
        rest.cells() <= 5 && leading(below.symbols(), |symbol| symbol == b' ') > rest.start - line.start;
    Some(Prefix {
        range: line.start..rest.start,
        marker,
        cells: rest.cells(),
        could_be_cell: could_be_cell(marker, rest),
        hangs,
        has_spare_space: has_spare_space(rest),
    })
}

/// Whether the marker is followed by a space, and then by a row at its full width.
fn has_spare_space(rest: Span) -> bool {
    rest.cells() <= 5 && matches!(rest.symbols(), [b' ', _, _, _, _, _, ..])
}

fn marker_length(line: &[u8]) -> Option<usize> {
    let run = line.iter().take_while(|&symbol| Some(symbol) == line.first()).count();
    match line.first()? {
        b'>' => {
            let quotes = leading(line, |symbol| matches!(symbol, b'>' | b' '));
            Some(quotes - trailing(&line[..quotes], is_space))
        }
        b'*' | b'-' | b'+' | b'%' if run <= 2 && is_space(*line.get(run)?) => Some(run),
        b'*' => Some(1),
        0x80.. => {
            (is_space(*line.get(1)?) && contains_row(line) && !is_numbered_title(Span::of(line))).then_some(1)
        }
        _ => list_number_length(line),
    }
}

/// Guess: `1. `, `1.10110`, `1) ` and `(1) ` are list numbers, but `1.011` and `[1] [0] [1] [1] [0]` are rows.
fn list_number_length(line: &[u8]) -> Option<usize> {
    let opening = usize::from(line.starts_with(b"["));
    let digits = leading(&line[opening..], is_digit);
    let (&closing, rest) = line[opening + digits..].split_first()?;
    let is_separated = rest.first().is_some_and(|&symbol| is_space(symbol)) || leading(rest, is_cell) == 5;
    let is_number = match closing {
        b'.' => opening == 0 && (is_separated || rest.is_empty()),
        b']' => {
            is_separated
                && count(rest, is_content) >= 4
                && !matches!(rest.trim_ascii(), [b']' | b',', ..] | [b'[', _, b']', ..])
        }
        _ => false,
    };
    // `1000.` is a row too.
    let is_short = digits <= 3 || digits <= 6 && matches!(count(rest, is_content), 24 | 25);
    (is_number && digits > 0 && is_short).then_some(opening + digits + 1)
}

/// Whether the marker would complete the row, as in `>1011`, `* 1 0 1 1` and `- # # - #`.
fn could_be_cell(marker: u8, rest: Span) -> bool {
    let cells = rest.cells();
    let is_spaced = || !rest.symbols().windows(2).any(|pair| is_content(pair[0]) && is_content(pair[1]));
    let is_clean = !rest.has(is_non_board);
    let completes_rows = match marker {
        b'*' if leading(rest.symbols(), is_space) == 0 => cells != 5 || !is_clean,
        b'*' => is_clean && cells > 1 && !cells.is_multiple_of(5) && is_spaced(),
        _ => false,
    };
    let length = count(rest.symbols(), is_content);
    let is_whole_row = has_spare_space(rest) && !is_spaced();
    completes_rows
        || if is_clean { length == 4 && !is_whole_row } else { matches!(length, 3 | 4) && is_spaced() }
}

/// Erases the stars of Markdown bold, as in `**10110**`.
pub fn remove_bold(line: &mut [u8]) {
    let (start, end) = (leading(line, is_space), line.len() - trailing(line, is_space));
    if let Some([b'*', b'*', inside @ .., b'*', b'*']) = line.get(start..end)
        && contains_row(inside)
    {
        line[start..start + 2].fill(ERASED);
        line[end - 2..end].fill(ERASED);
    }
}
