//! Removes the line prefixes of quotes, lists and comments: `>`, `-`, `•`, `1.`, `(2)`, `*`.
//!
//! A marker could also be a cell, as in `*1011`, or a typo for one, as in `>1011`. So consecutive rows with the same
//! marker form a list, and the markers of a list are removed only if one of its rows is complete without its marker.

use crate::notation::damage::{is_numbered_title, is_row_wide};
use crate::notation::span::Span;
use crate::notation::symbols::{
    ERASED, contains_row, count, is_cell, is_content, is_digit, is_knight, is_space, leading, trailing,
};

/// A line, split after its marker.
#[derive(Clone, Copy)]
struct Item<'a> {
    prefix: Span<'a>,
    rest: Span<'a>,
}

impl Item<'_> {
    /// The last symbol of the marker, which all the numbers of a list share.
    fn marker(&self) -> Option<&u8> {
        self.prefix.symbols().last()
    }

    fn has_space(&self) -> bool {
        self.rest.symbols().first().is_some_and(|&symbol| is_space(symbol))
    }

    /// Whether the marker cannot be a cell: whole rows follow it, or a space and then cells that have none between them.
    fn is_complete(&self) -> bool {
        let has_whole_rows = if self.marker() == Some(&b'*') {
            self.rest.cells().is_multiple_of(5)
        } else {
            self.rest.width() > 4
        };
        has_whole_rows || self.has_space() && self.rest.first_run(is_cell).len() > 1
    }

    /// Whether the next line is indented to match, in place of a marker of its own.
    fn has_hanging_indent(&self) -> bool {
        let below = self.rest.text.get(self.rest.end + 1..).unwrap_or_default();
        let indent = leading(below, |symbol| symbol == b' ');
        self.rest.cells() <= 5
            && indent > self.prefix.len()
            && below.get(indent).is_some_and(|&next| is_cell(next))
    }
}

/// Removes one prefix from each line.
pub fn remove(symbols: &mut [u8]) {
    let (mut rows, mut edits) = (Vec::new(), Vec::new());
    for line in Span::of(symbols).split(b"\n") {
        let item = item(line);
        if line.cells() >= 4 && line.has(is_knight) {
            // One entry without a marker is enough to end a list.
            if item.is_some() || rows.last().is_some_and(Option::is_some) {
                rows.push(item);
            }
        } else if let Some(Item { prefix, .. }) =
            item.filter(|item| !is_row_wide(line) || item.rest.width() > 4)
        {
            edits.push((prefix.start..prefix.end, ERASED));
        }
    }
    let marker = |item: &Option<Item>| item.and_then(|item| item.marker().copied());
    for list in rows.chunk_by(|above, below| marker(above) == marker(below)) {
        let items = || list.iter().flatten();
        // Alone, the star of `* 1 0 1 1 0` is a sixth cell.
        let is_sixth_cell =
            |item: &Item| item.marker() == Some(&b'*') && item.rest.cells() == 5 && list.len() <= 2;
        if !items().any(|item| item.is_complete() && !is_sixth_cell(item) || item.has_hanging_indent()) {
            continue;
        }
        let space = usize::from(items().all(Item::has_space));
        for item in items() {
            let replacement = if item.has_hanging_indent() { b' ' } else { ERASED };
            edits.push((item.prefix.start..item.prefix.end + space, replacement));
        }
    }
    for (range, replacement) in edits {
        symbols[range].fill(replacement);
    }
}

fn item(line: Span) -> Option<Item> {
    let trimmed = line.skip_to(|symbol| !is_space(symbol));
    let end = trimmed.start + marker_length(trimmed.symbols())?;
    Some(Item { prefix: line.before(end), rest: line.after(end) })
}

fn marker_length(line: &[u8]) -> Option<usize> {
    let run = line.iter().take_while(|&symbol| Some(symbol) == line.first()).count();
    match line.first()? {
        b'>' => {
            let quotes = leading(line, |symbol| matches!(symbol, b'>' | b' '));
            Some(quotes - trailing(&line[..quotes], is_space))
        }
        b'*' | b'-' | b'+' | b'%' if run <= 2 && line.get(run).is_none_or(|&next| is_space(next)) => {
            Some(run)
        }
        b'*' => Some(1),
        0x80.. => {
            (is_space(*line.get(1)?) && contains_row(line) && !is_numbered_title(Span::of(line))).then_some(1)
        }
        _ => list_number_length(line),
    }
}

/// `1. `, `1.10110`, `1) ` and `(1) ` are list numbers, but `1.011`, `1000.` and `[1] [0] [1] [1] [0]` are rows.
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
    let is_short = digits <= 3 || digits <= 6 && matches!(count(rest, is_content), 24 | 25);
    (is_number && digits > 0 && is_short).then_some(opening + digits + 1)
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
