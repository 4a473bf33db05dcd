//! Boards and moves: the rules of the puzzle.

use std::fmt;

use crate::square::JUMPS;
use crate::{Problem, PuzzleError, Square};

/// The colour of a knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Color {
    /// Written `0`.
    White,
    /// Written `1`.
    Black,
}

/// A legal position: 12 black knights, 12 white knights and one empty square.
///
/// It displays in the canonical form, `11111/01111/00*11/00001/00000`, and
/// parses from any format that [`parse_one`](crate::parse_one) reads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// Bits 0..25 mark the black knights in reading order; the bits above hold the empty square.
pub struct Board(u32);

/// One knight's jump into the empty square. It displays as `e5-c4`, which [`Board::replay`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Move {
    /// The square that the knight leaves.
    pub from: Square,
    /// The square that it lands on.
    pub to: Square,
    /// Its colour.
    pub knight: Color,
    /// The board after the move.
    pub board: Board,
}

impl Board {
    /// The goal of the contest problems UVa 10422 and SCOI2005.
    pub const GOAL: Self = Self::from_parts(0b00000_10000_11000_11110_11111, Square::at(12));

    /// The board with these cells in reading order, `None` being the empty square.
    ///
    /// # Errors
    /// [`Problem::Pieces`] unless there are 12 knights of each colour.
    pub fn from_cells(cells: [Option<Color>; 25]) -> Result<Self, PuzzleError> {
        let mask_of = |wanted| cells.iter().rfold(0u32, |bits, &cell| bits << 1 | u32::from(cell == wanted));
        let (black, empty) = (mask_of(Some(Color::Black)), mask_of(None));
        match (black.count_ones(), empty.count_ones()) {
            (12, 1) => Ok(Self::from_parts(black, Square::at(empty.trailing_zeros()))),
            (black, empty) => Err(Problem::Pieces { black, white: 25 - black - empty, empty }.into()),
        }
    }

    /// Builds a board without validation. `black` must have exactly 12 bits set, none of them for `empty`.
    pub(crate) const fn from_parts(black: u32, empty: Square) -> Self {
        debug_assert!(black.count_ones() == 12 && black >> 25 == 0 && black >> empty.index() & 1 == 0);
        Self(black | (empty.index() as u32) << 25)
    }

    /// A mask of the black knights. Bit 0 is a5, the top left square.
    pub(crate) const fn black(self) -> u32 {
        self.0 & ((1 << 25) - 1)
    }

    /// A unique number for this board.
    pub(crate) const fn key(self) -> u32 {
        self.0
    }

    /// The empty square.
    pub const fn empty(self) -> Square {
        Square::at(self.0 >> 25)
    }

    /// The knight on `square`, or `None` on the empty square.
    pub fn knight_at(self, square: Square) -> Option<Color> {
        (square != self.empty()).then(|| self.color_at(square))
    }

    /// Every legal move, ordered by the square moved from, in reading order.
    pub fn neighbors(self) -> impl Iterator<Item = Move> {
        self.empty().jumps().map(move |from| self.jump(from))
    }

    /// Moves the knight on `from`, if it is one knight's move from the empty square.
    pub fn play(self, from: Square) -> Option<Move> {
        (JUMPS[self.empty().index()] >> from.index() & 1 == 1).then(|| self.jump(from))
    }

    fn color_at(self, square: Square) -> Color {
        if self.0 >> square.index() & 1 == 1 { Color::Black } else { Color::White }
    }

    fn jump(self, from: Square) -> Move {
        let to = self.empty();
        let is_black = self.0 >> from.index() & 1;
        let black = self.black() ^ is_black << from.index() ^ is_black << to.index();
        Move { from, to, knight: self.color_at(from), board: Self::from_parts(black, from) }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Write the text in one call, for speed: a listing can have millions of boards.
        let (mut text, empty) = ([b'/'; 29], self.empty().index());
        for index in 0..25 {
            text[index + index / 5] = b'0' + (self.0 >> index & 1) as u8;
        }
        text[empty + empty / 5] = b'*';
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}
