//! The table's memory.

use super::layout::{BLOCKS, Block, MAJORS, MINORS, ROWS, Row, mirrored, row};

const BLANK: Row = [[Block::ZERO; 2]; BLOCKS];

/// Reserved space for every row. All tables reserve the same amount, so that one can reuse another's.
pub struct Memory(Vec<Row>);

impl Memory {
    pub fn reserve() -> Option<Self> {
        let mut rows = Vec::new();
        rows.try_reserve_exact(ROWS + 1).ok()?;
        Some(Self(rows))
    }
}

/// A row uses memory only once it has a mark, because the operating system is slow to provide new pages.
pub struct Rows {
    /// Set if the goal is its own mirror image. Every board then has its image's distance, so half the rows are stored.
    is_halved: bool,
    /// Each row's index in `stored`. Rows with no mark share index 0, which stays blank.
    indices: Vec<u16>,
    stored: Vec<Row>,
}

impl Rows {
    pub fn new(is_halved: bool, Memory(mut stored): Memory) -> Self {
        stored.clear();
        stored.push(BLANK);
        Self { is_halved, indices: vec![0; ROWS], stored }
    }

    pub fn into_memory(self) -> Memory {
        Memory(self.stored)
    }

    /// Whether rows with this many black knights on the minor squares are read through their images.
    #[inline(always)]
    pub fn is_mirrored(&self, black_minors: u32) -> bool {
        self.is_halved & (black_minors >= MINORS as u32 / 2)
    }

    pub fn len(&self) -> usize {
        self.stored.len()
    }

    #[cfg(all(feature = "lab", feature = "wasm"))]
    pub fn count_marks(&self) -> usize {
        let words = self.stored.iter().flatten().flat_map(|&[low, high]| (low | high).to_array());
        words.map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn get(&self, row: usize) -> &Row {
        &self.stored[usize::from(self.indices[row])]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, row: usize) -> &mut Row {
        if self.indices[row] == 0 {
            self.add(row);
        }
        &mut self.stored[usize::from(self.indices[row])]
    }

    #[inline(never)]
    fn add(&mut self, row: usize) {
        self.indices[row] = self.stored.len() as u16;
        self.stored.extend_from_within(..1);
    }

    /// The row and the column of a board whose empty slot is minor.
    #[inline(always)]
    pub fn locate(&self, black: u32, empty: usize) -> (usize, usize) {
        let (minors, column) = (black >> MAJORS, black & 0xfff);
        // Mirror both halves together and without a branch, which would be mispredicted for every second board.
        let both = minors << 12 | column;
        let is_mirrored = self.is_mirrored(minors.count_ones());
        let both = both ^ (both ^ mirrored(both)) & u32::from(is_mirrored).wrapping_neg();
        (row(both >> 12 & 0xfff, (empty - MAJORS) ^ usize::from(is_mirrored)), both as usize & 0xfff)
    }

    #[inline(always)]
    pub fn mark(&self, black: u32, empty: usize) -> u32 {
        let (row, column) = self.locate(black, empty);
        let [low, high] = &self.get(row)[column / 512];
        let bit = |plane: &Block| plane.as_array()[column / 64 % 8] >> (column % 64) & 1;
        (bit(low) | bit(high) << 1) as u32
    }

    /// Sets a board's mark to 1, and returns its row.
    pub fn mark_first(&mut self, black: u32, empty: usize) -> usize {
        let (row, column) = self.locate(black, empty);
        self.get_mut(row)[column / 512][0].as_mut_array()[column / 64 % 8] |= 1 << (column % 64);
        row
    }
}
