//! Breadth-first search over the whole space, on 512 boards per operation.
//!
//! A step fixes the knights on all twelve minor squares, and takes every board with those knights and an empty major
//! square: the *middle* boards. All their neighbours are in just twelve rows, one for each minor square that a knight can
//! leave. If that knight is white the neighbour has the middle board's own column; if it is black, the major square's bit
//! is added. So a move is a shift of a whole row. The step collects the middle boards adjacent to the last level, and
//! marks their unmarked neighbours as the next level.

use bytemuck::pod_read_unaligned;
use wide::u64x2;

use super::layout::{BLOCKS, Block, COLUMNS, LINKS, MAJORS, MINORS, ROWS, Row, mirrored, row};
use super::mark_of;
use super::rows::Rows;
use crate::solver::bits::ones;

/// The budget for a step that finds nothing to do, and for each row that a step reads or marks.
const IDLE_COST: u64 = 1;
const ROW_COST: u64 = 6;

/// The budget for a new row, which is mostly the operating system's work to provide the memory.
const NEW_ROW_COST: u64 = 32;

/// The number of *narrow* majors, whose shift is less than a byte. Each has a second, shifted line.
const NARROW: usize = 3;

/// The major that has no bit in the column, so that its moves shift nothing.
const IMPLIED: usize = MAJORS - 1;

/// One bit for each column, with no alignment requirement.
type Line = [[u8; size_of::<Block>()]; BLOCKS];

/// `N` blocks that hold lines, so that shifting a line by whole bytes is only reading from another address.
struct Lines<const N: usize>([Block; N]);

impl<const N: usize> Lines<N> {
    /// The line that begins `shift` bytes after block `start`.
    #[inline(always)]
    fn at(&self, start: usize, shift: isize) -> &Line {
        let bytes: &[u8] = bytemuck::cast_slice(&self.0);
        bytemuck::from_bytes(
            &bytes[(start * size_of::<Block>()).wrapping_add_signed(shift)..][..size_of::<Line>()],
        )
    }
}

/// The first block of a middle line. Half a line of zeros precedes each, so that shifted reads get zeros.
const fn middle(line: usize) -> usize {
    line * (BLOCKS / 2 + BLOCKS) + BLOCKS / 2
}

/// Reading this in place of a missing line is quicker than a loop of varying length.
static BLANK: Line = [[0; _]; _];

#[inline(always)]
fn read(line: &Line, block: usize) -> Block {
    pod_read_unaligned(&line[block])
}

/// The bytes by which a black knight on `major` shifts a line.
fn byte_shift(major: usize) -> isize {
    ((1 << major) % COLUMNS / 8) as isize
}

/// The low and the high bit of `mark`, in every column.
#[inline(always)]
fn filled(mark: u32) -> [Block; 2] {
    // `Block::splat` is a loop through memory when optimised for size, and the result takes four registers.
    let all = |bit: u32| u64x2::splat(u64::from(bit & 1).wrapping_neg());
    let (low, high) = (all(mark), all(mark >> 1));
    bytemuck::cast([low, low, low, low, high, high, high, high])
}

/// Prefetches a row into the CPU cache. With nothing else between these loads, the processor runs many in parallel.
#[inline(always)]
fn prefetch(row: &Row) {
    let [a, b, c, d, e, f, g, h] = row;
    let two = |[low, high]: &[Block; 2]| low.as_array()[0] | high.as_array()[0];
    std::hint::black_box(two(a) | two(b) | two(c) | two(d) | two(e) | two(f) | two(g) | two(h));
}

/// Exchanges the bits of `mask` in each word with those `shift` places higher.
#[inline(always)]
fn exchanged(block: Block, mask: u64, shift: u32) -> Block {
    let mask = u64x2::splat(mask);
    let differing = (block ^ block >> shift) & bytemuck::cast::<_, Block>([mask, mask, mask, mask]);
    block ^ differing ^ differing << shift
}

/// The pairs of words in a line that are each other's mirror images.
static MIRRORED_WORDS: [(u8, u8); 28] = {
    let (mut pairs, mut found, mut word) = ([(0, 0); 28], 0, 0);
    while word < 64 {
        if word < mirrored(word) % 64 {
            pairs[found] = (word as u8, (mirrored(word) % 64) as u8);
            found += 1;
        }
        word += 1;
    }
    pairs
};

pub struct Sweep {
    /// The last complete level, which is the one being expanded.
    level: u8,
    /// The black knights on the minor squares in the next step.
    minors: u32,
    /// For each row, one more than the highest level in it; 0 for none.
    highest: Vec<u8>,
    /// Whether the level being built has any board yet. Just after a level is completed, whether that one has.
    pub has_grown: bool,
    /// For each major, the columns of a block where it has no black knight. For the implied major that depends on parity,
    /// so it has two entries: even, then odd.
    vacant: [Block; MAJORS + 1],
    /// This step's boards of the level being expanded, by minor, with padding for reads past the last.
    sources: Lines<{ (MINORS + 1) * BLOCKS }>,
    /// The middle boards adjacent to `sources`, by major, followed by the shifted lines of the narrow majors.
    middles: Lines<{ middle(MAJORS + NARROW) }>,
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
            highest: vec![0; ROWS],
            has_grown: true,
            vacant: bytemuck::cast(vacant),
            sources: Lines([Block::ZERO; _]),
            middles: Lines([Block::ZERO; _]),
        }
    }

    /// Records that `row` contains a board of level 0.
    pub fn start_from(&mut self, row: usize) {
        self.highest[row] = 1;
    }

    pub fn level(&self) -> u32 {
        self.level.into()
    }

    /// Runs the next step, and returns its cost.
    // JavaScript engines optimise a hot wasm function only from its next call on, so this must not be inlined.
    #[inline(never)]
    pub fn step(&mut self, rows: &mut Rows) -> u64 {
        self.has_grown &= self.minors != 0;
        // Skip a step that has only mirrored rows, because another step covers its mirror image.
        let is_redundant = rows.is_mirrored(self.minors.count_ones().saturating_sub(1));
        let cost = if is_redundant { 0 } else { self.expand(rows) };
        self.minors = (self.minors + 1) % (1 << MINORS);
        self.level += u8::from(self.minors == 0);
        IDLE_COST + cost
    }

    #[inline(always)]
    fn expand(&mut self, rows: &mut Rows) -> u64 {
        // The row that a white knight leaves has one black knight more than the row that a black one leaves.
        let unstored = if rows.is_mirrored(self.minors.count_ones()) { !self.minors } else { 0 };
        let (mut sources, mut middles, mut targets, rows_before) = (0u32, 0, 0, rows.len());
        let mut source_rows = [rows.get(0); MINORS];
        for minor in 0..MINORS {
            let is_mirrored = unstored >> minor & 1 == 1;
            let row = if is_mirrored {
                row(mirrored(self.minors) & 0xfff, minor ^ 1)
            } else {
                row(self.minors, minor)
            };
            if self.highest[row] > self.level {
                source_rows[minor] = rows.get(row);
                prefetch(source_rows[minor]);
                sources |= 1 << minor;
                middles |= LINKS[MAJORS + minor];
            }
        }
        for minor in ones(sources) {
            self.read_source(minor, source_rows[minor]);
            if unstored >> minor & 1 == 1 {
                self.mirror_source(minor);
            }
        }
        for major in ones(middles) {
            let linked = LINKS[major] >> MAJORS;
            if major < NARROW {
                self.gather_narrow(major, linked & sources);
            } else {
                self.gather(major, linked & sources);
            }
            targets |= linked & !unstored;
        }
        for minor in ones(targets) {
            let row = row(self.minors, minor);
            if self.mark_next_level(minor, LINKS[MAJORS + minor] & middles, rows.get_mut(row)) {
                self.highest[row] = self.level + 2;
                self.has_grown = true;
            }
        }
        ROW_COST * u64::from(sources.count_ones() + targets.count_ones())
            + NEW_ROW_COST * (rows.len() - rows_before) as u64
    }

    /// Moves each board of a source to its mirror image's column. In each pair of slots, that swaps "both black" with
    /// "both white" and leaves the rest. Three pairs select a column's word, and three its bit.
    #[inline(never)]
    fn mirror_source(&mut self, minor: usize) {
        let line = &mut self.sources.0[minor * BLOCKS..][..BLOCKS];
        for block in line.iter_mut() {
            *block = exchanged(exchanged(*block, 0x1111_1111_1111_1111, 3), 0x000f_000f_000f_000f, 12);
            *block = exchanged(*block, 0xffff, 48);
        }
        let words: &mut [u64] = bytemuck::cast_slice_mut(line);
        for &(word, image) in &MIRRORED_WORDS {
            words.swap(usize::from(word % 64), usize::from(image % 64));
        }
    }

    /// Older levels with the same mark are copied too, which is harmless: their neighbours are all marked.
    #[inline(always)]
    fn read_source(&mut self, minor: usize, row: &Row) {
        let [flip_low, flip_high] = filled(!mark_of(self.level.into()));
        for (source, &[low, high]) in self.sources.0[minor * BLOCKS..][..BLOCKS].iter_mut().zip(row) {
            *source = (low ^ flip_low) & (high ^ flip_high);
        }
    }

    #[inline(always)]
    fn is_black(&self, minor: usize) -> usize {
        self.minors as usize >> minor & 1
    }

    /// Finds the middle boards with `major` empty that are a move from the lines of `sources`.
    #[inline(always)]
    fn gather(&mut self, major: usize, sources: u32) {
        let mut lines = [&BLANK; 8];
        for (index, minor) in ones(sources).enumerate() {
            lines[index % 8] =
                self.sources.at(minor * BLOCKS, self.is_black(minor) as isize * byte_shift(major));
        }
        let [a, b, c, d, e, f, g, h] = lines;
        // A bit for each block: whether it has an odd number of black knights, with the minor squares'.
        let odd =
            if major == IMPLIED { 0b1001_0110 ^ (self.minors.count_ones() % 2 * 0xff) as usize } else { 0 };
        let occupied = byte_shift(major) as usize / size_of::<Block>();
        for (block, middle) in self.middles.0[middle(major)..][..BLOCKS].iter_mut().enumerate() {
            if block & occupied == 0 {
                let mut near = read(a, block) | read(b, block) | read(c, block) | read(d, block);
                if sources.count_ones() > 4 {
                    near |= read(e, block) | read(f, block) | read(g, block) | read(h, block);
                }
                *middle = near & self.vacant[major + (odd >> block & 1)];
            }
        }
    }

    /// Like `gather`, for a narrow major. That is a corner, so it has one source or two.
    #[inline(always)]
    fn gather_narrow(&mut self, major: usize, sources: u32) {
        let (first, second) = (sources.trailing_zeros() as usize, sources.ilog2() as usize);
        let (a, b) = (self.sources.at(first * BLOCKS, 0), self.sources.at(second * BLOCKS, 0));
        let (shift_a, shift_b) = (self.is_black(first) << major, self.is_black(second) << major);
        let vacant = self.vacant[major];
        for block in 0..BLOCKS {
            let near = (read(a, block) >> shift_a as u32 | read(b, block) >> shift_b as u32) & vacant;
            self.middles.0[middle(major) + block] = near;
            self.middles.0[middle(MAJORS + major) + block] = near << (1u32 << major);
        }
    }

    /// Marks the boards of `row` that are a move from the lines of `middles`, and returns whether any is new.
    #[inline(always)]
    fn mark_next_level(&self, minor: usize, middles: u32, row: &mut Row) -> bool {
        let (mut lines, is_black) = ([&BLANK; 8], self.is_black(minor));
        for (index, major) in ones(middles).enumerate() {
            let line = major + is_black * usize::from(major < NARROW) * MAJORS;
            lines[index % 8] = self.middles.at(middle(line), -(is_black as isize) * byte_shift(major));
        }
        let [a, b, c, d, e, f, ..] = lines;
        let [set_low, set_high] = filled(mark_of(u32::from(self.level) + 1));
        let mut any = Block::ZERO;
        for (block, [low, high]) in row.iter_mut().enumerate() {
            let mut near = read(a, block) | read(b, block) | read(c, block);
            if middles.count_ones() > 3 {
                near |= read(d, block) | read(e, block) | read(f, block);
            }
            let new = near & !(*low | *high);
            *low |= new & set_low;
            *high |= new & set_high;
            any |= new;
        }
        any != Block::ZERO
    }
}
