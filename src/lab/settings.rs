//! Which search to run.

use super::{Hash, Heuristic, MAX_DEPTH};
use crate::Board;

choices! {
    /// A way to search. All of them try moves in [`Board::neighbors`] order.
    pub enum Algorithm {
        /// Breadth-first search.
        Bfs = "bfs",
        /// Breadth-first search from both ends.
        Bidirectional = "bidirectional",
        /// Iterative deepening.
        Iddfs = "iddfs",
        /// A*.
        AStar = "astar",
        /// IDA*.
        Ida = "ida",
        /// Greedy best-first search. Its solution need not be a shortest one.
        Greedy = "greedy",
        /// One depth-first round to the limit, which defaults to 15. Its solution need not be a shortest one.
        Dfs = "dfs",
    }
}

impl Algorithm {
    /// Whether it uses a stack instead of a queue.
    #[inline]
    pub(crate) fn is_depth_first(self) -> bool {
        matches!(self, Self::Iddfs | Self::Ida | Self::Dfs)
    }

    /// The fields of [`Settings`] that it reads, besides the goal, the limit and the memory.
    #[cfg(feature = "wasm")]
    pub(crate) fn options(self) -> &'static [&'static str] {
        match self {
            Self::Bfs => &["dedupe", "hash"],
            Self::Bidirectional => &[],
            Self::Dfs => &["allowUndo"],
            Self::Iddfs => &["allowUndo", "deepening"],
            Self::AStar | Self::Greedy => &["heuristic"],
            Self::Ida => &["heuristic", "ordered", "allowUndo", "deepening"],
        }
    }
}

choices! {
    /// How the bound of a depth-first search is chosen.
    pub enum Deepening {
        /// Raised by one after each failure.
        Linear = "linear",
        /// Found by binary search between 0 and the limit, which defaults to 15.
        Binary = "binary",
    }
}

/// The default limit of the searches that require one. It is the limit in SCOI2005.
const DEFAULT_LIMIT: u32 = 15;

/// An algorithm and its options. Options that do not apply to the algorithm are ignored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The board to reach. Default: [`Board::GOAL`].
    pub goal: Board,
    /// The most moves to look for, inclusive. Default: none; but see [`Self::limit_in_force`].
    pub limit: Option<u32>,
    /// For A*, IDA* and greedy search. Default: `misplaced`.
    pub heuristic: Heuristic,
    /// Whether breadth-first search remembers the boards that it has seen. Default: it does.
    pub dedupe: bool,
    /// Makes it remember them in a chained table with this hash. Default: none, for a library's hash set.
    pub hash: Option<Hash>,
    /// Whether IDA* tries the children with the lowest estimate first. Default: it does not.
    pub ordered: bool,
    /// Whether the depth-first searches also try the move that takes back the last one. Default: they do not.
    pub allow_undo: bool,
    /// For iterative deepening and IDA*. Default: [`Deepening::Linear`].
    pub deepening: Deepening,
    /// The bytes that the search may use before it ends as out of memory. Default: 256 MiB.
    pub memory: usize,
}

impl Settings {
    /// `algorithm` with every default.
    pub fn new(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            goal: Board::GOAL,
            limit: None,
            heuristic: Heuristic::default(),
            dedupe: true,
            hash: None,
            ordered: false,
            allow_undo: false,
            deepening: Deepening::Linear,
            memory: 256 << 20,
        }
    }

    /// The effective limit. Depth-first search and binary deepening always have one: 15 by default, and at most 80.
    pub fn limit_in_force(&self) -> Option<u32> {
        let is_binary = self.algorithm.is_depth_first() && self.deepening == Deepening::Binary;
        if is_binary || self.algorithm == Algorithm::Dfs {
            Some(self.limit.unwrap_or(DEFAULT_LIMIT).min(MAX_DEPTH))
        } else {
            self.limit.filter(|&limit| limit < u32::MAX)
        }
    }

    /// The hash, if the search uses one.
    pub(super) fn hash_in_force(&self) -> Option<Hash> {
        self.hash.filter(|_| self.algorithm == Algorithm::Bfs && self.dedupe)
    }

    /// The effective limit or, if there is none, a number that no search reaches.
    pub(super) fn max_moves(&self) -> u32 {
        self.limit_in_force().unwrap_or(u32::MAX - 1)
    }
}
