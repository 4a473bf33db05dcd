//! Breadth-first search over the whole space, 512 boards an operation.
//!
//! A step fixes the knights on all twelve minor squares, and takes every board with those knights and an
//! empty major square: the *middle* boards. All their neighbours lie in just twelve rows, one for each minor
//! square that a knight can leave. If that knight is white the neighbour has the middle board's own column;
//! if it is black, the major square's bit is added. So a move is a shift of a whole row. The step gathers
//! the middle boards next to the last level, and marks their unmarked neighbours as the next.

use bytemuck::pod_read_unaligned;

use super::layout::{BLOCKS, Block, COLUMNS, LINKS, MAJORS, MINORS, Row, row};
use super::{layout, mark_of};
use crate::solver::bits::ones;

/// The budget for a step that finds nothing to do, and for each row that a step reads or marks.
const IDLE_COST: u64 = 1;
const ROW_COST: u64 = 4;

/// A block's size in bytes.
const BLOCK: usize = size_of::<Block>();

/// A *line* is one bit for each column. Half a line of zeros lies before it, so that a shift by whole bytes
/// is only a read from another address.
const LINE: usize = COLUMNS / 8;
const STRIDE: usize = LINE / 2 + LINE;

/// The majors whose shift is less than a byte. They keep a second, shifted line.
const NARROW: usize = 3;

/// The major that has no bit in the column, so that its moves shift nothing.
const IMPLIED: usize = MAJORS - 1;

/// The first line of: the last level, by minor; the middle boards, by major; those shifted, by narrow major.
const LAST: usize = 0;
const MIDDLE: usize = LAST + MINORS;
const SHIFTED: usize = MIDDLE + MAJORS;

/// Room for the lines. Addresses are taken modulo this, which saves a bounds check.
const SPACE: usize = (STRIDE * (SHIFTED + NARROW + 1)).next_power_of_two();

#[repr(align(64))]
struct Lines([u8; SPACE + LINE]);

pub struct Sweep {
    /// The level being spread from.
    level: u8,
    /// The black knights on the minor squares in the next step.
    minors: u32,
    /// For each row, one more than the highest level in it; 0 for none.
    highest: Vec<u8>,
    /// Whether the next level has any board yet.
    has_grown: bool,
    /// For each major, the columns of a block where it holds no black knight. For the implied major that is
    /// a matter of parity: even, then odd.
    vacant: [Block; MAJORS + 1],
    lines: Lines,
}

fn start(line: usize) -> usize {
    line * STRIDE + LINE / 2
}

/// The bytes by which a black knight on `major` shifts a line.
fn byte_shift(major: usize) -> usize {
    (1 << major) % COLUMNS / 8
}

fn all_or_none(bit: u32) -> Block {
    Block::splat(u64::from(bit & 1).wrapping_neg())
}

impl Lines {
    #[inline(always)]
    fn read(&self, at: usize) -> Block {
        pod_read_unaligned(&self.0[at % SPACE..][..BLOCK])
    }

    #[inline(always)]
    fn write(&mut self, at: usize, block: Block) {
        self.0[at % SPACE..][..BLOCK].copy_from_slice(bytemuck::bytes_of(&block));
    }

    /// The union of one block from each of the lines that begin at `starts`.
    #[inline(always)]
    fn union(&self, starts: &[usize], block: usize) -> Block {
        let mut union = Block::ZERO;
        for start in starts {
            union |= self.read(start + block * BLOCK);
        }
        union
    }
}

impl Sweep {
    pub fn new() -> Self {
        let mut vacant = [[0u64; 8]; MAJORS + 1];
        for column in 0..512usize {
            let holds_black = column | (1 << (column.count_ones() % 2 == 0) as usize) << IMPLIED;
            for (major, words) in vacant.iter_mut().enumerate() {
                words[column / 64] |= (!holds_black as u64 >> major & 1) << (column % 64);
            }
        }
        Self {
            level: 0,
            minors: 0,
            highest: vec![0; layout::ROWS],
            has_grown: true,
            vacant: bytemuck::cast(vacant),
            lines: Lines([0; _]),
        }
    }

    /// Notes that `row` holds a board of level 0.
    pub fn start_from(&mut self, row: usize) {
        self.highest[row] = 1;
    }

    pub fn has_ended(&self) -> bool {
        self.minors == 0 && !self.has_grown
    }

    /// Takes the next step, and gives its cost.
    pub fn step(&mut self, rows: &mut [Row]) -> u64 {
        self.has_grown &= self.minors != 0;
        let (mut sources, mut middles, mut targets) = (0u32, 0, 0);
        for minor in 0..MINORS {
            let row = row(self.minors, minor);
            if self.highest[row] > self.level {
                self.read_last_level(minor, &rows[row]);
                sources |= 1 << minor;
                middles |= LINKS[MAJORS + minor];
            }
        }
        for major in ones(middles) {
            let linked = LINKS[major] >> MAJORS;
            if major < NARROW {
                self.gather_narrow(major, linked & sources);
            } else {
                self.gather(major, linked & sources);
            }
            targets |= linked;
        }
        for minor in ones(targets) {
            let row = row(self.minors, minor);
            if self.mark_next_level(minor, LINKS[MAJORS + minor] & middles, &mut rows[row]) {
                self.highest[row] = self.level + 2;
                self.has_grown = true;
            }
        }
        self.minors = (self.minors + 1) % (1 << MINORS);
        self.level += u8::from(self.minors == 0);
        IDLE_COST + ROW_COST * u64::from(sources.count_ones() + targets.count_ones())
    }

    /// Older levels with the same mark come along, which does no harm: their neighbours are all marked.
    fn read_last_level(&mut self, minor: usize, row: &Row) {
        let mark = mark_of(self.level.into());
        let (flip_low, flip_high) = (all_or_none(!mark), all_or_none(!mark >> 1));
        for (block, &[low, high]) in row.iter().enumerate() {
            self.lines.write(start(LAST + minor) + block * BLOCK, (low ^ flip_low) & (high ^ flip_high));
        }
    }

    fn is_black(&self, minor: usize) -> usize {
        self.minors as usize >> minor & 1
    }

    /// Finds the middle boards with `major` empty that are a move from the last level's lines for `sources`.
    fn gather(&mut self, major: usize, sources: u32) {
        let (mut starts, mut count) = ([0; 8], 0);
        for minor in ones(sources) {
            starts[count] = start(LAST + minor) + self.is_black(minor) * byte_shift(major);
            count += 1;
        }
        for block in 0..BLOCKS {
            if block & (byte_shift(major) / BLOCK) == 0 {
                let odd = (block as u32 ^ self.minors).count_ones() as usize & usize::from(major == IMPLIED);
                let middle = self.lines.union(&starts[..count], block) & self.vacant[major + odd];
                self.lines.write(start(MIDDLE + major) + block * BLOCK, middle);
            }
        }
    }

    /// The same for a narrow major. It is a corner, so it has one source or two.
    fn gather_narrow(&mut self, major: usize, sources: u32) {
        let (first, second) = (sources.trailing_zeros() as usize, sources.ilog2() as usize);
        let (first_shift, second_shift) = (self.is_black(first) << major, self.is_black(second) << major);
        for at in (0..LINE).step_by(BLOCK) {
            let middle = self.vacant[major]
                & (self.lines.read(start(LAST + first) + at) >> first_shift as u32
                    | self.lines.read(start(LAST + second) + at) >> second_shift as u32);
            self.lines.write(start(MIDDLE + major) + at, middle);
            self.lines.write(start(SHIFTED + major) + at, middle << (1u32 << major));
        }
    }

    /// Marks the boards of `row` that are a move from the lines for `middles`, and tells whether any is new.
    fn mark_next_level(&self, minor: usize, middles: u32, row: &mut Row) -> bool {
        let (mut starts, mut count) = ([0; 8], 0);
        for major in ones(middles) {
            let shifted = if major < NARROW { start(SHIFTED + major) } else { start(MIDDLE + major) };
            starts[count] = [start(MIDDLE + major), shifted - byte_shift(major)][self.is_black(minor)];
            count += 1;
        }
        let mark = mark_of(u32::from(self.level) + 1);
        let (set_low, set_high) = (all_or_none(mark), all_or_none(mark >> 1));
        let mut any = Block::ZERO;
        for (block, [low, high]) in row.iter_mut().enumerate() {
            let new = self.lines.union(&starts[..count], block) & !(*low | *high);
            *low |= new & set_low;
            *high |= new & set_high;
            any |= new;
        }
        any != Block::ZERO
    }
}
