//! Notes: they tell the user what the reader left out or restored.

use std::fmt;

use crate::Square;

/// Something left out or restored while reading a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What was left out or restored.
    pub assumption: Assumption,
    /// The line of the user's text, from 1.
    pub line: usize,
    /// The index of the board whose row was restored, from 0. `None` for ignored text.
    pub board_index: Option<usize>,
}

/// The content of a [`Note`], with the data that a translated message needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Assumption {
    /// A four-cell row was read as ending in the empty `square`.
    TrimmedRow { square: Square },
    /// The text from this line on, such as a sample's answers, was left out.
    IgnoredText,
    /// The text from this line to the count, which holds a board or a number, was left out.
    BeforeCount,
    /// A board in a comment was left out.
    CommentedBoard,
}

impl Assumption {
    /// The stable name of this class of note, such as `"trimmed-row"`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TrimmedRow { .. } => "trimmed-row",
            Self::IgnoredText | Self::BeforeCount | Self::CommentedBoard => "ignored-text",
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}: ", self.line)?;
        match self.assumption {
            Assumption::TrimmedRow { square } => {
                write!(f, "This row lost its trailing space, so {square} is the empty square.")
            }
            Assumption::IgnoredText => write!(f, "The text from here on was left out."),
            Assumption::BeforeCount => write!(f, "The text from here to the count was left out."),
            Assumption::CommentedBoard => write!(f, "This board is in a comment, and was left out."),
        }
    }
}
