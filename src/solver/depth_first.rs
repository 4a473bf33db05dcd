//! One round of IDA*: a depth-first search for a solution of a given length, which can pause anywhere.
//! With a partly built table, it only has to search as far as the boards that are in the table.

use wide::i32x4;

use super::bits::{after, hash, ones};
use super::cache::Lookups;
use super::estimate::{Patterns, misplaced};
use super::table::Table;
use crate::Board;
use crate::square::JUMPS;

/// The cache of failures has 2 to this power slots.
const SLOT_BITS: u32 = 15;

/// A search with fewer expansions than this takes less time than zeroing the cache of failures would.
const EXPANSIONS_WITHOUT_FAILURES: u64 = 200;

/// The budget that one table lookup costs. A lookup is likely to miss the CPU cache.
const LOOKUP_COST: u64 = 1;

/// A board on the path, and the squares that are still worth moving from.
#[derive(Clone, Copy)]
struct Frame {
    board: Board,
    untried: u32,
}

/// A cache of boards that had no solution in the moves left. Without it, moving the empty square among knights of one
/// colour would search the same board by every route. A newer entry overwrites an older one.
#[derive(Default)]
struct Failures(Vec<u32>);

impl Failures {
    /// Records that `board` is being tried with `left` moves, and returns whether that has failed before.
    #[inline(always)]
    fn check_and_record(&mut self, board: Board, left: u32) -> bool {
        // The slot's index and the bits stored in it make up the whole hash, so they identify the board.
        let hash = hash(board);
        let Some(entry) = self.0.get_mut((hash >> (32 - SLOT_BITS)) as usize) else { return false };
        let new = hash << SLOT_BITS | left;
        *entry == new || {
            *entry = new;
            false
        }
    }
}

#[derive(Default)]
pub struct DepthFirst {
    path: Vec<Frame>,
    failures: Failures,
    pub expanded: u64,
    pub generated: u64,
}

impl DepthFirst {
    /// Whether `root`, which is known to need at least `moves`, needs exactly that many. Returns `None` if `budget` ran
    /// out, and the next call must then have the same arguments. All calls must have the same goal. No board on the path
    /// is nearer than the moves left, so undoing a move never helps.
    #[inline(never)]
    pub fn reaches(
        &mut self,
        root: Board,
        goal: Board,
        moves: u32,
        Lookups { patterns, table }: Lookups,
        budget: &mut u64,
    ) -> Option<bool> {
        let radius = table.map_or(0, Table::radius);
        // Whether `board` is within `left` moves of the goal. `left` must not exceed the table's radius.
        let is_within = |board: Board, left: u32, budget: &mut u64| match table {
            Some(table) => table.distance(board, left, budget).is_some_and(|moves| moves <= left),
            None => board == goal,
        };
        if moves <= radius {
            self.abandon();
            return Some(is_within(root, moves, budget));
        }
        let mut frame = self.path.pop().unwrap_or_else(|| self.expand(root, JUMPS[root.empty().index()]));
        let mut sums = patterns.map_or(i32x4::ZERO, |patterns| patterns.sums(frame.board.black()));
        let mut remaining = *budget;
        let answer = loop {
            let (black, to) = (frame.board.black(), frame.board.empty().index());
            let from = if frame.untried == 0 {
                let Some(parent) = self.path.pop() else { break Some(false) };
                frame = parent;
                parent.board.empty().index()
            } else if remaining == 0 {
                self.path.push(frame);
                break None;
            } else {
                let from = frame.untried.trailing_zeros() as usize;
                frame.untried &= frame.untried - 1;
                let board = after(black, from, to);
                let left = moves - 1 - self.path.len() as u32;
                if left <= radius && is_within(board, left, &mut remaining) {
                    self.path.push(frame);
                    self.abandon();
                    break Some(true);
                }
                if left <= radius || self.failures.check_and_record(board, left) {
                    continue;
                }
                self.path.push(frame);
                frame = self.expand(board, JUMPS[from] & !(1 << to));
                remaining = remaining.saturating_sub(frame.untried.count_ones().into());
                if let Some(patterns) = patterns {
                    sums = patterns.moved(sums, black, from, to);
                }
                frame.untried = promising(frame, goal, left, patterns, sums);
                if let Some(table) = table.filter(|_| left - 1 == radius) {
                    remaining = remaining.saturating_sub(LOOKUP_COST * u64::from(frame.untried.count_ones()));
                    frame.untried = table.reached(board, frame.untried);
                }
                continue;
            };
            if let Some(patterns) = patterns {
                sums = patterns.moved(sums, black, from, to);
            }
        };
        *budget = remaining;
        answer
    }

    /// Discards the search in progress, once its result is no longer needed.
    pub fn abandon(&mut self) {
        // The boards on the path were recorded as failures when they were entered, but have not failed.
        while let Some(frame) = self.path.pop() {
            self.failures.check_and_record(frame.board, 0);
        }
    }

    #[inline(always)]
    fn expand(&mut self, board: Board, untried: u32) -> Frame {
        self.expanded += 1;
        self.generated += u64::from(untried.count_ones());
        if self.expanded == EXPANSIONS_WITHOUT_FAILURES {
            self.failures.0 = vec![0; 1 << SLOT_BITS];
        }
        Frame { board, untried }
    }
}

/// The frame's moves that may begin a solution of `left` moves. Testing them together avoids branch mispredictions.
#[inline(always)]
fn promising(frame: Frame, goal: Board, left: u32, patterns: Option<&Patterns>, sums: i32x4) -> u32 {
    let (black, to) = (frame.board.black(), frame.board.empty().index());
    let mut kept = 0;
    for from in ones(frame.untried) {
        let bound = match patterns {
            Some(patterns) => patterns.bound(patterns.moved(sums, black, from, to), from),
            None => misplaced(after(black, from, to), goal),
        };
        kept |= u32::from(bound < left) << from;
    }
    kept
}
