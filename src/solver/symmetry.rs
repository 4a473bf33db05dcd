//! The eight rotations and reflections of the board. All of them preserve distances.

use super::bits::ones;
use crate::{Board, Square};

/// Bit 0 mirrors the files, bit 1 mirrors the ranks, and bit 2 then swaps files with ranks.
#[derive(Clone, Copy)]
pub struct Symmetry(u32);

impl Symmetry {
    pub const NONE: Self = Self(0);

    /// The symmetry that maps `goal` to the standard goal, or the identity if there is none. Swapping the colours would
    /// add no more goals, since it has the same effect on the standard one as a 180° rotation.
    pub fn standardising(goal: Board) -> Self {
        (0..8).map(Self).find(|symmetry| symmetry.apply(goal) == Board::GOAL).unwrap_or(Self::NONE)
    }

    pub fn apply(self, board: Board) -> Board {
        if self.0 == 0 {
            return board;
        }
        Board::from_parts(self.squares(board.black()), Square::at(self.square(board.empty().index() as u32)))
    }

    /// Applies the inverse symmetry to a set of squares.
    pub fn undo(self, squares: u32) -> u32 {
        // The inverse swaps first and mirrors last, which is the same as mirroring the other axis first.
        let inverse = Self(if self.0 == 5 || self.0 == 6 { self.0 ^ 3 } else { self.0 });
        inverse.squares(squares)
    }

    fn squares(self, squares: u32) -> u32 {
        if self.0 == 0 {
            return squares;
        }
        ones(squares).fold(0, |images, square| images | 1 << self.square(square as u32))
    }

    fn square(self, square: u32) -> u32 {
        let file = if self.0 & 1 == 0 { square % 5 } else { 4 - square % 5 };
        let rank = if self.0 & 2 == 0 { square / 5 } else { 4 - square / 5 };
        if self.0 & 4 == 0 { rank * 5 + file } else { file * 5 + rank }
    }
}
