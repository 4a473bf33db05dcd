//! Parses the answer in a line of a program's output, however the line is worded.

/// The answer that a program printed for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A number of moves. A fraction, or a number that overflows, is stored as `i64::MAX`.
    Moves(i64),
    /// More moves than the limit.
    Unsolvable,
}

impl Claim {
    /// The answer that a correct program prints. A `distance` of `None` means beyond the limit.
    pub fn from_distance(distance: Option<u32>) -> Self {
        distance.map_or(Self::Unsolvable, |moves| Self::Moves(moves.into()))
    }

    /// Looks for a word that means "unsolvable", and otherwise takes the last number after any `Case 1:`.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.to_ascii_lowercase().replace('−', "-");
        // The number in a pasted shell command, such as `$ ./a.out < 1.in`, is not an answer.
        if ["./", ".\\", ".exe", "$ "].iter().any(|part| line.contains(part)) {
            return None;
        }
        if ["unsol", "not", "impossible", "less"].iter().any(|word| line.contains(word)) {
            return Some(Self::Unsolvable);
        }
        let mut words = line.rsplit(':').next()?.rsplit(|c: char| !matches!(c, '0'..='9' | '-' | '.'));
        let number = words.find(|word| word.contains(|c: char| c.is_ascii_digit()))?.trim_matches('.');
        let whole = match number.split_once('.') {
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
            _ => number,
        };
        Some(match whole.parse().unwrap_or(i64::MAX) {
            -1 if !line.contains("solvable") => Self::Unsolvable,
            moves => Self::Moves(moves),
        })
    }

    pub fn moves(self) -> Option<i64> {
        match self {
            Self::Moves(moves) => Some(moves),
            Self::Unsolvable => None,
        }
    }
}
