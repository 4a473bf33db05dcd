//! Notes: warnings that tell the user what the parser assumed.

use std::fmt;

use crate::Square;

/// Something assumed while reading a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What was assumed.
    pub assumption: Assumption,
    /// The line of the user's text, from 1.
    pub line: usize,
    /// The index of the board that depends on the assumption, from 0. `None` for ignored text.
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
    /// A space before or after a whole board was read as the empty `square`.
    EdgeSpace { square: Square },
    /// A line that contains cell-like symbols was treated as a title.
    IgnoredLine,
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
            Self::EdgeSpace { .. } => "edge-space",
            Self::IgnoredLine | Self::IgnoredText | Self::BeforeCount | Self::CommentedBoard => {
                "ignored-text"
            }
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}: ", self.line)?;
        match self.assumption {
            Assumption::TrimmedRow { square } => write!(
                f,
                "This row has four cells, so {square} was taken to be the empty square. That is a guess; \
                 if this is a SCOI board that lost its *, put the * back."
            ),
            Assumption::EdgeSpace { square } => write!(
                f,
                "The space at the edge of this board was taken to be the empty square, {square}. That is a guess."
            ),
            Assumption::IgnoredLine => write!(f, "This line was taken to be a title, and left out."),
            Assumption::IgnoredText => write!(f, "The text from here on was left out."),
            Assumption::BeforeCount => write!(f, "The text from here to the count was left out."),
            Assumption::CommentedBoard => write!(f, "This board is in a comment, and was left out."),
        }
    }
}
