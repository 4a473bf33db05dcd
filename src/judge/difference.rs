//! Classifies how a line of a program's output differs from the judge's.

use super::Format;
use super::claim::Claim;

/// A line on which two outputs differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Difference {
    /// The number of the case, from 1.
    pub case: usize,
    /// How it differs.
    pub slip: Slip,
    /// The judge's line.
    pub expected: String,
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
    /// The answer is right, and the words are not the judge's.
    Wording,
    /// The judge's line is followed by more text, such as the moves.
    TrailingText,
    /// Both the answer and the words are wrong.
    NumberAndWording,
    /// Only spaces or invisible characters differ.
    Spacing,
    /// The program's output has no line for the case.
    Missing,
    /// No answer can be read in the case's line.
    Unreadable,
}

/// Classifies the difference between two unequal lines for case `number`. `claim` is the answer in `found`.
pub(super) fn classify(format: Format, number: usize, expected: &str, found: &str, claim: Claim) -> Slip {
    let looks_like = |line: &str| visible_chars(found).eq(visible_chars(line));
    if looks_like(expected) {
        Slip::Spacing
    } else if Some(claim) != Claim::parse(expected) {
        if looks_like(&format.verdict(number, claim.moves())) { Slip::Number } else { Slip::NumberAndWording }
    } else if found.strip_prefix(expected).is_some_and(|rest| rest.starts_with([' ', '\t', ':'])) {
        Slip::TrailingText
    } else {
        Slip::Wording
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
