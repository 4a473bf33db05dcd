//! Where each board lies in the table.
//!
//! A jump always joins one of the 13 *major* squares, which share the corners' colour, to one of the 12
//! *minor* squares. Only boards whose empty square is minor are stored. The empty square and the other
//! minor squares choose a row, and twelve major squares a column; the last knight's colour follows.

use wide::u64x8;

use crate::Board;
use crate::solver::bits::ones;
use crate::square::JUMPS;

pub const MAJORS: usize = 13;
pub const MINORS: usize = 12;
pub const ROWS: usize = MINORS << (MINORS - 1);
pub const COLUMNS: usize = 1 << (MAJORS - 1);

/// One bit for each of 512 columns.
pub type Block = u64x8;
pub const BLOCKS: usize = COLUMNS / 512;

/// The low and the high bits of each column's mark.
pub type Row = [[Block; 2]; BLOCKS];

/// The squares by *slot*, majors first. Slots 0 to 2 and 12 are the dearest to sweep, so they go to the
/// corners, which have the fewest jumps; slots 9 to 11 are the cheapest, so one goes to the centre.
pub const SQUARES: [usize; 25] =
    [0, 4, 20, 2, 6, 8, 10, 14, 16, 18, 22, 12, 24, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23];

const SLOTS: [u8; 25] = {
    let mut slots = [0; 25];
    let mut slot = 0;
    while slot < 25 {
        slots[SQUARES[slot]] = slot as u8;
        slot += 1;
    }
    slots
};

/// For each slot, a bit for every slot a jump away. The spare entries save a bounds check.
pub static LINKS: [u32; 32] = {
    let mut links = [0; 32];
    let mut pair = 0;
    while pair < 25 * 25 {
        let (a, b) = (pair / 25, pair % 25);
        links[a] |= (JUMPS[SQUARES[a]] >> SQUARES[b] & 1) << b;
        pair += 1;
    }
    links
};

/// The slots of the black knights, and the empty slot.
pub fn slots(board: Board) -> (u32, usize) {
    let mut black = 0;
    for square in ones(board.black()) {
        black |= 1 << SLOTS[square];
    }
    (black, SLOTS[board.empty().index()].into())
}

/// The row for black knights on `minors` and the minor square `empty`, whose own bit is ignored.
#[inline(always)]
pub fn row(minors: u32, empty: usize) -> usize {
    let below = (1 << empty) - 1;
    empty << (MINORS - 1) | (minors & below | minors >> 1 & !below) as usize
}

/// The row, the block in it, the word in that and the bit in that, for a board whose empty slot is minor.
#[inline(always)]
pub fn place(black: u32, empty: usize) -> (usize, usize, usize, usize) {
    let column = black as usize % COLUMNS;
    (row(black >> MAJORS, empty - MAJORS), column / 512, column / 64 % 8, column % 64)
}
