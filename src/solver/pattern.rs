//! One pattern database: a simplified puzzle, small enough to solve completely.
//!
//! A pattern splits the squares into groups. Its *states* keep only the empty square and the number of black knights in
//! each group. Every real move is also a move between states, so a state's distance is never too high.

use bytemuck::{cast_slice, cast_slice_mut, pod_read_unaligned};
use wide::u8x16;

use super::bits::{ones, white};
use super::spend;
use crate::Board;
use crate::square::JUMPS;

/// How to make a pattern for any goal: an order of the squares, and two lists of sizes. The squares where the goal has
/// black knights are taken in that order and split into groups by the first list, and those with white knights by the
/// second. The squares left over form one more group.
pub type PatternSpec = ([u8; 25], [[u8; 6]; 2]);

/// Trying one jump in this many states costs one unit of budget.
const STATES_PER_UNIT: usize = 256;

const UNSEEN: u8 = u8::MAX;

/// A byte for each of 16 states.
type Bytes = [u8; 16];

pub struct Pattern {
    /// A weight for each square. A board's *sum* is the total weight of its black knights' squares.
    pub weights: [u32; 25],
    /// The length of a line, which is greater than any sum.
    pub width: usize,
    /// A line for each empty square, with the fewest moves found for each sum. There is a padding line at each end.
    lines: Vec<u8>,
    groups: [u8; 25],
    sizes: [u8; 13],
    /// A line for each group, with its black knights for each sum.
    counts: Vec<u8>,
    /// The empty squares whose line needs updating, because the line of a square one jump away has improved.
    stale: u32,
    /// The empty square whose line was updated last.
    last: usize,
}

impl Pattern {
    /// A pattern in which only the goal has a distance so far.
    pub fn new(&(order, group_sizes): &PatternSpec, goal: Board) -> Self {
        // Group 0 is the rest. Its count follows from the others, so it has no weight.
        let (mut groups, mut sizes, mut weights) = ([0; 25], [0; 13], [0; 25]);
        let (mut group, mut weight) = (0, 1);
        sizes[0] = 25;
        for (knights, split_sizes) in [goal.black(), white(goal)].into_iter().zip(group_sizes) {
            let mut squares = order.iter().filter(|&&square| knights >> square & 1 == 1);
            for size in split_sizes {
                group += 1;
                for &square in squares.by_ref().take(size.into()) {
                    (groups[usize::from(square)], weights[usize::from(square)]) = (group, weight);
                    sizes[usize::from(group)] += 1;
                    sizes[0] -= 1;
                }
                weight *= u32::from(sizes[usize::from(group)]) + 1;
            }
        }
        let (width, empty) = ((weight as usize).next_multiple_of(size_of::<Bytes>()), goal.empty().index());
        let mut lines = vec![UNSEEN; 27 * width];
        lines[(empty + 1) * width
            + ones(goal.black()).map(|square| weights[square] as usize).sum::<usize>()] = 0;
        let counts = counts(&sizes, width);
        Self { weights, width, lines, groups, sizes, counts, stale: JUMPS[empty], last: empty }
    }

    /// The distances, indexed by `width` times the empty square plus the sum.
    pub fn moves(&self) -> &[u8] {
        &self.lines[self.width..][..25 * self.width]
    }

    /// Updates each line from its neighbours until none improves, and returns whether that point was reached. This takes
    /// more steps than breadth-first search, but runs 16 at a time and without branches.
    pub fn build(&mut self, budget: &mut u64) -> bool {
        let mut line = vec![0; self.width];
        while self.stale != 0 && *budget > 0 {
            self.last = (self.last + 1) % 25;
            if self.stale >> self.last & 1 == 0 {
                continue;
            }
            let range = (self.last + 1) * self.width..(self.last + 2) * self.width;
            line.copy_from_slice(&self.lines[range.clone()]);
            let mut has_improved = false;
            for from in ones(JUMPS[self.last]) {
                has_improved |= self.improve(cast_slice_mut(&mut line), from, self.last);
                spend(budget, self.width.div_ceil(STATES_PER_UNIT) as u64);
            }
            self.lines[range].copy_from_slice(&line);
            self.stale = self.stale ^ 1 << self.last | if has_improved { JUMPS[self.last] } else { 0 };
        }
        self.stale == 0
    }

    /// Tries the jump from `from` in every state of `line`, where `to` is empty, and returns whether any improved. States
    /// that match no board get distances too, but no move leads to them.
    #[inline(never)]
    fn improve(&self, line: &mut [Bytes], from: usize, to: usize) -> bool {
        let group = usize::from(self.groups[from]);
        let knights = self.sizes[group] - u8::from(self.groups[from] == self.groups[to]);
        let start = (from + 1) * self.width;
        let shifted = start + self.weights[to] as usize - self.weights[from] as usize;
        let line_at = |start: usize| cast_slice::<_, Bytes>(&self.lines[start..][..self.width]);
        let counts = cast_slice::<_, Bytes>(&self.counts[group * self.width..][..self.width]);
        let (all, one, mut gains) = (u8x16::splat(knights), u8x16::splat(1), u8x16::ZERO);
        let inputs = line_at(start).iter().zip(line_at(shifted)).zip(counts);
        for (moves, ((after_white, after_black), black)) in line.iter_mut().zip(inputs) {
            // A true comparison sets all bits, which is `UNSEEN`.
            let by_white = read(after_white) | read(black).simd_eq(all);
            let by_black = read(after_black) | read(black).simd_eq(u8x16::ZERO);
            let best = read(moves).min(by_white.min(by_black).saturating_add(one));
            gains |= best ^ read(moves);
            *moves = best.to_array();
        }
        gains != u8x16::ZERO
    }
}

#[inline(always)]
fn read(bytes: &Bytes) -> u8x16 {
    pod_read_unaligned(bytes)
}

/// A line for each group, with its black knights for each sum.
fn counts(sizes: &[u8; 13], width: usize) -> Vec<u8> {
    let mut counts = vec![0; sizes.len() * width];
    counts[0] = 12;
    // The sums below `known` have no knight in the later groups, so each group repeats them.
    let mut known = 1;
    for (group, &size) in sizes.iter().enumerate().skip(1) {
        for black in 1..=size {
            let start = usize::from(black) * known;
            for earlier in 0..group {
                counts.copy_within(earlier * width..earlier * width + known, earlier * width + start);
            }
            counts[group * width + start..][..known].fill(black);
            for rest in &mut counts[start..][..known] {
                *rest = rest.wrapping_sub(black);
            }
        }
        known *= usize::from(size) + 1;
    }
    counts
}
