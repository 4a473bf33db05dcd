//! Which judge a text was written for.

use super::Format;

/// What a pasted page may say, the most telling first.
const CLUES: [(&str, Format); 11] = [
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

/// Goes by the words in `text`, or else by the sign for the empty square in rows that are one to a line.
pub fn guess(text: &str, empty_sign: Option<char>) -> Format {
    let text = text.to_ascii_lowercase();
    match (CLUES.iter().find(|(clue, _)| text.contains(clue)), empty_sign) {
        (Some(&(_, format)), _) => format,
        (None, Some(' ')) => Format::Uva,
        (None, Some(_)) => Format::Scoi,
        (None, None) => Format::Exact,
    }
}
