//! Sets of squares as bits.

use crate::{Board, Square};

/// The indices of the set bits, lowest first.
#[inline(always)]
pub fn ones(bits: u32) -> Ones {
    Ones(bits)
}

pub struct Ones(u32);

impl Iterator for Ones {
    type Item = usize;

    // The wasm is optimised for size, which would leave a call in the innermost loops.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let bits = self.0;
        self.0 &= bits.wrapping_sub(1);
        if bits == 0 { None } else { Some(bits.trailing_zeros() as usize) }
    }
}

/// `black` after the knight on `from` has jumped to `to`.
#[inline(always)]
pub fn jumped(black: u32, from: usize, to: usize) -> u32 {
    let knight = black >> from & 1;
    black ^ knight << from ^ knight << to
}

/// The board with knights on `black` and `to` empty, after the knight on `from` has jumped.
#[inline(always)]
pub fn after(black: u32, from: usize, to: usize) -> Board {
    Board::from_parts(jumped(black, from, to), Square::at(from as u32))
}

/// A bit for each white knight.
#[inline(always)]
pub fn white(board: Board) -> u32 {
    board.black() ^ 1 << board.empty().index() ^ ((1 << 25) - 1)
}

/// A multiplicative hash, whose high bits are the best mixed. The factor is odd, so no two boards share a hash.
#[inline(always)]
pub fn hash(board: Board) -> u32 {
    board.key().wrapping_mul(0x9E37_79B1)
}
