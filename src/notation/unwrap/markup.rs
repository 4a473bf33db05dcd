//! Removes HTML tags, and decodes HTML entities.

use crate::notation::symbols::{
    ERASED, contains_row, is_digit, leading, max_knight_run, symbol_for, trailing,
};

/// Tags that end a line. Any other is just erased.
const BREAKS: &str = "br p div pre li tr table blockquote h1 h2 h3 h4 h5 h6 dd dt hr textarea section";
const ENTITIES: [(&[u8], u8); 13] = [
    (b"nbsp", b' '),
    (b"ensp", b' '),
    (b"emsp", b' '),
    (b"ast", b'*'),
    (b"midast", b'*'),
    (b"lowast", b'*'),
    (b"lowbar", b'_'),
    (b"period", b'.'),
    (b"quot", b'"'),
    (b"apos", b'"'),
    (b"gt", b'>'),
    (b"lt", b'<'),
    (b"amp", b'&'),
];

#[derive(Clone, Copy, PartialEq)]
enum Table {
    Outside,
    /// Between the cells of a row, where whitespace is ignored.
    Row,
    /// In a cell, which may hold lines of its own.
    Cell {
        has_lines: bool,
    },
}

pub fn remove(symbols: &mut [u8]) {
    let (mut at, mut table) = (0, Table::Outside);
    while let Some(&symbol) = symbols.get(at) {
        let (before, rest) = symbols.split_at(at);
        let replacement = match symbol {
            b'<' => tag(rest).map(|tag| (tag.length, tag.symbol(&mut table))),
            b'&' => entity(rest),
            b'\n' | b' ' | b'\t' if table == Table::Row => Some((1, ERASED)),
            _ => None,
        };
        let (length, symbol) = replacement.unwrap_or((1, symbol));
        let ends_heading = matches!(rest, [b'<', b'/', b'h' | b'H', b'1'..=b'6', b'>', ..]);
        let ends_numbered_heading = ends_heading && (1..=3).contains(&trailing(before, is_digit));
        symbols[at..at + length].fill(ERASED);
        symbols[at] = symbol;
        if ends_numbered_heading {
            // The colon makes `<h2>2</h2>` a title, and not a count.
            symbols[at..at + 2].copy_from_slice(b":\n");
        }
        at += length;
    }
}

struct Tag {
    name: String,
    closes: bool,
    length: usize,
}

/// Parses the tag at the start of `rest`. A tag with a board in an attribute is kept, to be parsed as a string.
fn tag(rest: &[u8]) -> Option<Tag> {
    let length = 2 + leading(&rest[1..], |symbol| !matches!(symbol, b'<' | b'>'));
    let inside = rest.get(1..length)?.strip_suffix(b">")?;
    let closes = inside.starts_with(b"/");
    let inside = &inside[usize::from(closes)..];
    let (name, attributes) =
        inside.split_at(leading(inside, |symbol| symbol.is_ascii_alphanumeric() || symbol == b'-'));
    let is_tag = name.first()?.is_ascii_alphabetic()
        && attributes.first().is_none_or(|&symbol| symbol.is_ascii_whitespace() || symbol == b'/')
        && match inside.contains(&b'\n') {
            true => attributes.contains(&b'=') && !contains_row(attributes),
            false => max_knight_run(inside) < 20,
        };
    is_tag.then(|| Tag {
        name: name.iter().map(|letter| char::from(letter.to_ascii_lowercase())).collect(),
        closes,
        length,
    })
}

impl Tag {
    fn symbol(&self, table: &mut Table) -> u8 {
        let (symbol, next) = match (&*self.name, self.closes, *table) {
            ("tr", false, _) => (b'\n', Table::Row),
            ("tr" | "table", true, _) => (b'\n', Table::Outside),
            ("td" | "th", false, _) => (ERASED, Table::Cell { has_lines: false }),
            ("td" | "th", true, Table::Cell { has_lines: true }) => (b'\n', Table::Row),
            ("td" | "th", true, _) => (b'|', Table::Row),
            ("br" | "pre", _, Table::Cell { .. }) => (b'\n', Table::Cell { has_lines: true }),
            (_, _, Table::Cell { has_lines: false }) => (ERASED, *table),
            (name, ..) if BREAKS.split(' ').any(|other| other == name) => (b'\n', *table),
            _ => (ERASED, *table),
        };
        *table = next;
        symbol
    }
}

/// The length and the symbol of the entity that `rest` starts with.
fn entity(rest: &[u8]) -> Option<(usize, u8)> {
    let name = &rest[1..1 + leading(&rest[1..], |symbol| symbol.is_ascii_alphanumeric() || symbol == b'#')];
    let coded = |digits, radix| {
        let code = u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok()?;
        Some(symbol_for(char::from_u32(code)?).unwrap_or(ERASED))
    };
    let symbol = match name {
        [b'#', b'x' | b'X', digits @ ..] => coded(digits, 16)?,
        [b'#', digits @ ..] => coded(digits, 10)?,
        _ => ENTITIES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?.1,
    };
    (rest.get(name.len() + 1) == Some(&b';')).then_some((name.len() + 2, symbol))
}
