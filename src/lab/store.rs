//! The tables of the searches that store every board. Both grow in small pieces, so that no single step is slow.

use rustc_hash::FxHashMap;

use super::Failure;
use super::memory::Memory;
use crate::{Board, Move};

const CHUNK: usize = 4096;
const SHARD_BITS: u32 = 6;

/// Boards numbered in the order in which they were added, each with the number of its parent. The root is 0.
#[derive(Default)]
pub(super) struct Tree {
    chunks: Vec<Vec<(Board, u32)>>,
    len: u32,
}

impl Tree {
    pub fn len(&self) -> u32 {
        self.len
    }

    /// Adds a board, and returns its number.
    pub fn add(&mut self, board: Board, parent: u32, memory: &Memory) -> Result<u32, Failure> {
        let (number, chunk) = (self.len, self.len as usize / CHUNK);
        self.len = number.checked_add(1).ok_or(Failure::OutOfMemory)?;
        if chunk == self.chunks.len() {
            let mut entries = Vec::new();
            memory.grow(0, CHUNK * size_of::<(Board, u32)>(), || {
                entries.try_reserve_exact(CHUNK).and(self.chunks.try_reserve(1))
            })?;
            self.chunks.push(entries);
        }
        self.chunks[chunk].push((board, parent));
        Ok(number)
    }

    pub fn board(&self, number: u32) -> Board {
        self.entry(number).0
    }

    /// The boards from the root down to this one.
    pub fn path(&self, number: u32) -> Vec<Board> {
        let ancestors =
            std::iter::successors(Some(number), |&child| (child > 0).then(|| self.entry(child).1));
        let mut boards: Vec<Board> = ancestors.map(|ancestor| self.board(ancestor)).collect();
        boards.reverse();
        boards
    }

    pub fn entry(&self, number: u32) -> (Board, u32) {
        self.chunks[number as usize / CHUNK][number as usize % CHUNK]
    }
}

/// The moves that lead along a path of boards.
pub(super) fn moves_along(path: impl IntoIterator<Item = Board>) -> Vec<Move> {
    let boards: Vec<Board> = path.into_iter().collect();
    boards.windows(2).filter_map(|pair| pair[0].play(pair[1].empty())).collect()
}

/// A hash table of the boards seen; with no values, a hash set.
pub(super) struct Seen<V = ()>(Vec<FxHashMap<u32, V>>);

impl<V: Copy> Seen<V> {
    pub fn new() -> Self {
        Self(vec![FxHashMap::default(); 1 << SHARD_BITS])
    }

    pub fn get(&self, board: Board) -> Option<V> {
        let (shard, key) = locate(board);
        self.0[shard].get(&key).copied()
    }

    pub fn contains(&self, board: Board) -> bool {
        self.get(board).is_some()
    }

    pub fn insert(&mut self, board: Board, value: V, memory: &Memory) -> Result<(), Failure> {
        let (shard, key) = locate(board);
        let table = &mut self.0[shard];
        let capacity = table.capacity();
        if table.len() == capacity {
            // A table is full at seven eighths, has a control byte for each slot, and then doubles.
            let bytes = capacity / 7 * 8 * (size_of::<(u32, V)>() + 1);
            memory.grow(bytes, 2 * bytes, || table.try_reserve(1))?;
        }
        table.insert(key, value);
        Ok(())
    }
}

/// A board's shard and unique key. The bits are scrambled because boards in one search are similar, and would collide.
fn locate(board: Board) -> (usize, u32) {
    let scrambled = board.key().wrapping_mul(0x9e37_79b9);
    ((scrambled >> (32 - SHARD_BITS)) as usize, scrambled ^ scrambled >> 15)
}
