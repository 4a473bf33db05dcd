//! Detects which judge a text was written for.

use super::Format;

/// Keywords that a pasted problem page may contain. The first match wins, so the most specific come first.
const KEYWORDS: [(&str, Format); 11] = [
    ("lightoj", Format::Lightoj),
    (": solvable in", Format::Lightoj),
    (": unsolvable in", Format::Lightoj),
    ("solvable in", Format::Uva),
    ("uva", Format::Uva),
    ("kattis", Format::Uva),
    ("scoi", Format::Scoi),
    ("bzoj", Format::Scoi),
    ("luogu", Format::Scoi),
    ("p2324", Format::Scoi),
    ("骑士精神", Format::Scoi),
];

/// The judge that `text` names or quotes, if any.
pub fn by_keywords(text: &str) -> Option<Format> {
    let text = text.to_ascii_lowercase();
    KEYWORDS.iter().find(|(keyword, _)| text.contains(keyword)).map(|&(_, format)| format)
}

/// Detects the format from the symbol for the empty square, which is `None` unless each row has its own line.
pub fn by_empty_symbol(symbol: Option<char>) -> Format {
    match symbol {
        Some(' ') => Format::Uva,
        Some(_) => Format::Scoi,
        None => Format::Exact,
    }
}
