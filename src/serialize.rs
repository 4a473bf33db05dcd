//! Serde support: boards and squares are strings, and a note includes its code and message.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Assumption, Board, Square};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// ```
/// use knights_puzzle::Board;
/// use serde::Deserialize;
/// use serde::de::value::{Error, StrDeserializer};
///
/// let read = |text| Board::deserialize(StrDeserializer::<Error>::new(text));
/// assert_eq!(read("11111/01111/00*11/00001/00000"), Ok(Board::GOAL));
/// assert!(read("11111/01111/00111/00001/00000").is_err());
/// ```
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Something left out or restored while reading, which the user should be told.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
struct Note {
    code: &'static str,
    message: String,
    line: usize,
    details: Assumption,
}

impl Serialize for crate::Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (code, details) = (self.assumption.code(), self.assumption.clone());
        Note { code, message: self.to_string(), line: self.line, details }.serialize(serializer)
    }
}
