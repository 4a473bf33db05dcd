//! The 25 squares and the knight's jumps between them.

use std::fmt;

/// One of the 25 squares, named as in chess. Squares are ordered as a board is read: a5 first, e1 last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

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

    /// For an index that is known to be below 25.
    pub(crate) const fn at(index: u32) -> Self {
        debug_assert!(index < 25);
        Self(index as u8)
    }

    /// The square with a name such as `"c3"`.
    pub fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'e', rank @ b'1'..=b'5'] => Some(Self((b'5' - rank) * 5 + (file - b'a'))),
            _ => None,
        }
    }

    /// Every square, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..25).map(Self)
    }

    /// The place in reading order, from 0 (a5) to 24 (e1).
    pub const fn index(self) -> usize {
        self.0 as usize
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
        write!(f, "{}{}", char::from(b'a' + self.0 % 5), char::from(b'5' - self.0 / 5))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
