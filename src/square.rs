//! The 25 squares and the knight's jumps between them.

use std::fmt;
use std::str::FromStr;

/// One of the 25 squares, named as in chess. Squares are ordered as a board is read: a5 first, e1 last.
///
/// ```
/// use knights_puzzle::Square;
///
/// let square: Square = "b5".parse()?;
/// assert_eq!((square.file(), square.rank(), square.index()), ('b', 5, 1));
/// assert!("f1".parse::<Square>().is_err());
/// # Ok::<(), knights_puzzle::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// The error returned when a string is not the name of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This is not a square; write one from a1 to e5.")]
#[non_exhaustive]
pub struct ParseSquareError;

/// For each square, a bit for every square a knight's jump away.
pub(crate) const JUMPS: [u32; 25] = {
    let mut jumps = [0; 25];
    let mut pair = 0i32;
    while pair < 25 * 25 {
        let (a, b) = (pair / 25, pair % 25);
        if ((a / 5 - b / 5) * (a % 5 - b % 5)).abs() == 2 {
            jumps[a as usize] |= 1 << b;
        }
        pair += 1;
    }
    jumps
};

impl Square {
    /// The square at `index` in reading order, if that is below 25.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 25 { Some(Self(index as u8)) } else { None }
    }

    /// Builds a square without validation. `index` must be below 25.
    pub(crate) const fn at(index: u32) -> Self {
        debug_assert!(index < 25);
        Self(index as u8)
    }

    /// The square with a name such as `c3`, in either letter case.
    pub(crate) fn from_bytes(name: &[u8]) -> Option<Self> {
        let &[file, rank @ b'1'..=b'5'] = name else { return None };
        let file = file.to_ascii_lowercase();
        matches!(file, b'a'..=b'e').then(|| Self((b'5' - rank) * 5 + (file - b'a')))
    }

    /// Every square, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..25).map(Self)
    }

    /// The index in reading order, from 0 (a5) to 24 (e1).
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column, from `'a'` on the left to `'e'`.
    pub const fn file(self) -> char {
        (b'a' + self.0 % 5) as char
    }

    /// The row, from 1 at the bottom to 5.
    pub const fn rank(self) -> u8 {
        5 - self.0 / 5
    }

    /// The squares a knight's jump away, in reading order.
    pub fn jumps(self) -> impl Iterator<Item = Self> {
        let mut rest = JUMPS[self.index()];
        std::iter::from_fn(move || {
            let next = (rest != 0).then(|| Self::at(rest.trailing_zeros()));
            rest &= rest.wrapping_sub(1);
            next
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), char::from(b'0' + self.rank()))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads a name such as `c3`, in either letter case.
    fn from_str(name: &str) -> Result<Self, ParseSquareError> {
        Self::from_bytes(name.as_bytes()).ok_or(ParseSquareError)
    }
}
