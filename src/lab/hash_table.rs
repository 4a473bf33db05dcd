//! A chained hash table of boards, as contest programs write it, and the lengths of its chains.

use super::Failure;
use super::context::SearchContext;
use super::memory::Memory;
use super::state::Comparisons;
use super::store::Tree;
use crate::{Board, Color, Square};

const BUCKETS: u32 = 3_000_000;

choices! {
    /// A hash of a board's 25 characters in reading order: `0`, `1`, and a space for the empty square.
    pub enum Hash {
        /// `h = h * 131 + character`.
        Bkdr = "bkdr",
        /// `h = h * 10 + character`.
        Decimal = "decimal",
        /// `h = h + character`. Every board has the same characters, so all are in one chain.
        Sum = "sum",
    }
}

impl Hash {
    fn bucket(self, board: Board) -> u32 {
        let factor = match self {
            Self::Bkdr => 131,
            Self::Decimal => 10,
            Self::Sum => 1,
        };
        let characters = Square::all().map(|square| match board.knight_at(square) {
            Some(Color::White) => b'0',
            Some(Color::Black) => b'1',
            None => b' ',
        });
        let hash = characters.fold(0u32, |hash, code| hash.wrapping_mul(factor).wrapping_add(code.into()));
        (hash & 0x7fff_ffff) % BUCKETS
    }
}

/// The search for one board in the table.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub(super) struct Lookup {
    pub bucket: u32,
    /// The boards that it was compared with. For a new board, that is the whole chain.
    pub comparisons: u32,
}

/// Each bucket is a linked list, newest board first. A link is an entry's number plus 1, and 0 ends the list.
pub(super) struct ChainedTable {
    hash: Hash,
    heads: Vec<u32>,
    /// Each board, with the link to the next in place of a parent.
    entries: Tree,
}

impl ChainedTable {
    pub fn new(hash: Hash, memory: &Memory) -> Result<Self, Failure> {
        let (mut heads, buckets) = (Vec::new(), BUCKETS as usize);
        memory.grow(0, buckets * size_of::<u32>(), || heads.try_reserve_exact(buckets))?;
        heads.resize(buckets, 0);
        Ok(Self { hash, heads, entries: Tree::default() })
    }

    /// Adds `board` unless it is there already, and returns whether it is new.
    pub fn insert(&mut self, board: Board, context: &SearchContext) -> Result<bool, Failure> {
        let mut lookup = Lookup { bucket: self.hash.bucket(board), comparisons: 0 };
        let head = &mut self.heads[lookup.bucket as usize];
        let (mut link, mut is_new) = (*head, true);
        while link != 0 && is_new {
            let (stored, next) = self.entries.entry(link - 1);
            lookup.comparisons += 1;
            (link, is_new) = (next, stored != board);
        }
        context.comparisons.set(Comparisons { sorting: 0, lookup: Some(lookup) });
        if is_new {
            *head = self.entries.add(board, *head, &context.memory)? + 1;
        }
        Ok(is_new)
    }
}

/// The chained table of a search that has a [`Hash`](enum@Hash).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TableState {
    /// How many buckets there are.
    pub buckets: u32,
    /// How many of them hold a board.
    pub used: u32,
    /// The most boards in one bucket.
    pub longest_chain: u32,
    /// The boards compared in all lookups.
    pub comparisons: u64,
    /// The lengths that chains have, shortest first. Empty buckets are left out.
    pub chains: Vec<Chains>,
}

/// The chains of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chains {
    /// The boards in each.
    pub length: u32,
    /// How many buckets hold such a chain.
    pub buckets: u32,
}

impl TableState {
    pub(super) const EMPTY: Self =
        Self { buckets: BUCKETS, used: 0, longest_chain: 0, comparisons: 0, chains: Vec::new() };

    /// Counts a lookup. If its board `is_new`, the chain that was searched has grown by one.
    pub(super) fn count(&mut self, Lookup { comparisons: old, .. }: Lookup, is_new: bool) {
        self.comparisons += u64::from(old);
        if !is_new {
            return;
        }
        self.used += u32::from(old == 0);
        self.longest_chain = self.longest_chain.max(old + 1);
        match self.chains.binary_search_by_key(&(old + 1), |chains| chains.length) {
            Ok(index) => self.chains[index].buckets += 1,
            Err(index) => self.chains.insert(index, Chains { length: old + 1, buckets: 1 }),
        }
        self.chains.retain_mut(|chains| {
            chains.buckets -= u32::from(chains.length == old);
            chains.buckets > 0
        });
    }
}
