//! What the reader assumed, which the user should be told.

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
}

/// The content of a [`Note`], with all that a translation needs to write its own sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Assumption {
    /// A four-cell row was read as ending in the empty `square`.
    TrimmedRow { square: Square },
}

impl Assumption {
    /// The stable name of this class of note, such as `"trimmed-row"`.
    pub fn code(&self) -> &'static str {
        match self {
            Self::TrimmedRow { .. } => "trimmed-row",
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line {}: ", self.line)?;
        match self.assumption {
            Assumption::TrimmedRow { square } => {
                write!(f, "This row has four cells, so {square} was taken to be the empty square.")
            }
        }
    }
}
