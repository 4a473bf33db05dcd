//! Finds and classifies the first difference between a program's output and the judge's.

use super::Format;
use super::claim::Claim;

/// A line on which two outputs differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Difference {
    /// The line, from 1, which is also the number of the case.
    pub line: usize,
    /// How it differs.
    pub slip: Slip,
    /// The judge's line, if it has one.
    pub expected: Option<String>,
    /// The program's line, if it has one, cut to 200 characters.
    pub found: Option<String>,
}

/// How a line differs from the judge's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Slip {
    /// The answer is wrong, and worded as the judge would word it.
    Number,
    /// The answer is right or absent, and the words are not the judge's.
    Wording,
    /// Both the answer and the words are wrong.
    NumberAndWording,
    /// Only spaces or invisible characters differ, or the line is blank.
    Spacing,
    /// The program's output ends too early or, in a review, its line contains no answer.
    Missing,
    /// The program's output continues after the last case.
    Extra,
}

/// The first line on which a program's output differs from the judge's. Line ends may be CRLF, and the last may
/// be missing, since copying changes both. [`ReviewJob`](super::ReviewJob) finds every wrong case.
pub fn compare(format: Format, expected: &str, found: &str) -> Option<Difference> {
    let (mut expected, mut found) = (expected.lines(), found.lines());
    let mut line = 0;
    loop {
        line += 1;
        let (expected, found) = (expected.next(), found.next());
        let slip = match (expected, found) {
            (None, None) => return None,
            _ if expected == found => continue,
            (Some(expected), Some(found)) => classify_difference(format, line, expected, found),
            (Some(_), None) => Slip::Missing,
            (None, Some(_)) => Slip::Extra,
        };
        return Some(Difference {
            line,
            slip,
            expected: expected.map(truncated),
            found: found.map(truncated),
        });
    }
}

/// Classifies the difference between two unequal lines for case `number`.
pub(super) fn classify_difference(format: Format, number: usize, expected: &str, found: &str) -> Slip {
    let found_chars = || visible_chars(found);
    if found_chars().next().is_none() || found_chars().eq(visible_chars(expected)) {
        return Slip::Spacing;
    }
    match Claim::parse(found) {
        Some(claim) if Some(claim) != Claim::parse(expected) => {
            let is_well_worded = found_chars().eq(visible_chars(&format.verdict(number, claim.moves())));
            if is_well_worded { Slip::Number } else { Slip::NumberAndWording }
        }
        _ => Slip::Wording,
    }
}

/// The characters of `text` without whitespace, control and zero-width characters.
pub(super) fn visible_chars(text: &str) -> impl Iterator<Item = char> {
    let is_hidden =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    text.chars().filter(move |&c| !is_hidden(c))
}

pub(super) fn truncated(line: &str) -> String {
    line.chars().take(200).collect()
}
