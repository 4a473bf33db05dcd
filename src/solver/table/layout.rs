//! Maps each board to a row and a column of the table.
//!
//! A jump always joins one of the 13 *major* squares, which share the corners' colour, to one of the 12 *minor* squares.
//! Only boards whose empty square is minor are stored. The empty square and the other minor squares select a row, and
//! twelve major squares a column. The last knight's colour is implied by the rest.

use wide::u64x8;

use crate::Board;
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

/// The squares by *slot*, majors first. Slots 0 to 2 are the slowest to sweep, so they are corners, which have the fewest
/// jumps. Opposite squares are in adjacent slots, and the centre has the slot with no bit in the column.
pub const SQUARES: [usize; 25] =
    [0, 24, 4, 20, 2, 22, 6, 18, 8, 16, 10, 14, 12, 1, 23, 3, 21, 5, 19, 7, 17, 9, 15, 11, 13];

const SLOTS: [u8; 25] = {
    let mut slots = [0; 25];
    let mut slot = 0;
    while slot < 25 {
        slots[SQUARES[slot]] = slot as u8;
        slot += 1;
    }
    slots
};

/// For each slot, a bit for every slot a jump away. The padding entries avoid a bounds check.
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

/// For each rank and each set of its squares, their slots.
static RANK_SLOTS: [[u32; 32]; 5] = {
    let mut slots = [[0; 32]; 5];
    let mut case = 0;
    while case < 25 * 32 {
        let (square, set) = (case / 32, case % 32);
        slots[square / 5][set] |= (set as u32 >> (square % 5) & 1) << SLOTS[square];
        case += 1;
    }
    slots
};

/// The slots of the black knights, and the empty slot.
#[inline(always)]
pub fn slots(board: Board) -> (u32, usize) {
    let rank = |rank: usize| RANK_SLOTS[rank][board.black() as usize >> (5 * rank) & 31];
    (rank(0) | rank(1) | rank(2) | rank(3) | rank(4), slot(board.empty().index()))
}

#[inline(always)]
pub fn slot(square: usize) -> usize {
    SLOTS[square].into()
}

/// The row for black knights on `minors` and the minor square `empty`, whose own bit is ignored.
#[inline(always)]
pub fn row(minors: u32, empty: usize) -> usize {
    let below = (1 << empty) - 1;
    empty << (MINORS - 1) | (minors & below | minors >> 1 & !below) as usize
}

/// The black knights of the *mirror image*: the board rotated by 180° with the colours swapped. For paired slots only.
#[inline(always)]
pub const fn mirrored(black: u32) -> u32 {
    !((black & 0x5555_5555) << 1 | black >> 1 & 0x5555_5555)
}
