//! The solver's lower bound on a distance.

use wide::i32x4;

use super::bits::{ones, white};
use super::pattern::{Pattern, PatternSpec};
use super::pattern_specs::{GENERAL, STANDARD};
use super::symmetry::Symmetry;
use crate::Board;

/// The solver's estimate of the moves left to one goal. It never exceeds the true distance.
pub struct Estimate {
    pub(super) symmetry: Symmetry,
    pub(super) goal: Board,
    pub(super) patterns: Patterns,
}

super::debug_as_name!(Estimate);

impl Estimate {
    /// Builds the tables for `goal`.
    pub fn new(goal: Board) -> Self {
        let symmetry = Symmetry::standardising(goal);
        let goal = symmetry.apply(goal);
        let mut patterns = Patterns::new(goal);
        patterns.build(&mut { u64::MAX });
        Self { symmetry, goal, patterns }
    }

    /// For the project's pattern finder: the estimate from a single spec, which is an order of the squares and the sizes
    /// of the black and of the white groups.
    #[doc(hidden)]
    pub fn from_spec(goal: Board, spec: PatternSpec) -> Self {
        let mut patterns = Patterns::from_specs(goal, &[spec]);
        patterns.build(&mut { u64::MAX });
        Self { symmetry: Symmetry::NONE, goal, patterns }
    }

    /// A lower bound on the moves that `board` needs.
    pub fn of(&self, board: Board) -> u32 {
        let board = self.symmetry.apply(board);
        let by_patterns = self.patterns.bound(self.patterns.sums(board.black()), board.empty().index());
        with_parity(by_patterns.max(misplaced(board, self.goal)), board, self.goal)
    }
}

/// The number of knights that are not on a goal square of their colour. A move fixes at most one.
#[inline(always)]
pub fn misplaced(board: Board, goal: Board) -> u32 {
    (board.black() & !goal.black() | white(board) & !white(goal)).count_ones()
}

/// Rounds a lower bound up. Each move flips the empty square's colour, so the distance's parity is known.
pub fn with_parity(bound: u32, board: Board, goal: Board) -> u32 {
    bound + (bound + (board.empty().index() + goal.empty().index()) as u32) % 2
}

/// One goal's pattern databases. A board is looked up four times, once in each lane of a SIMD vector.
pub struct Patterns {
    goal: Board,
    specs: Vec<PatternSpec>,
    /// The pattern being built.
    next: Option<Pattern>,
    /// How many patterns are built. Their tables are concatenated in `moves`.
    built: usize,
    pub moves: Vec<u8>,
    /// A lookup's index in `moves` is the empty square's base plus the black knights' weights.
    pub weights: [i32x4; 32],
    bases: [i32x4; 32],
}

impl Patterns {
    /// Patterns that are still to be built.
    pub fn new(goal: Board) -> Self {
        Self::from_specs(goal, if goal == Board::GOAL { &STANDARD } else { &GENERAL })
    }

    /// There is room for two specs for the standard goal, and four for any other.
    fn from_specs(goal: Board, specs: &[PatternSpec]) -> Self {
        let (weights, bases) = ([i32x4::ZERO; 32], [i32x4::ZERO; 32]);
        Self { goal, specs: specs.to_vec(), next: None, built: 0, moves: Vec::new(), weights, bases }
    }

    pub fn is_built(&self) -> bool {
        self.built == self.specs.len()
    }

    /// Continues building until all patterns are built or `budget` is spent.
    pub fn build(&mut self, budget: &mut u64) {
        while let Some(spec) = self.specs.get(self.built) {
            let mut pattern = self.next.take().unwrap_or_else(|| Pattern::new(spec, self.goal));
            if !pattern.build(budget) {
                self.next = Some(pattern);
                return;
            }
            self.add(&pattern);
        }
    }

    /// Assigns a built pattern to its lanes, and to all later lanes too, so that no lane is ever unset.
    fn add(&mut self, pattern: &Pattern) {
        // The standard goal is unchanged by a 180° rotation with the colours swapped, which allows a second lookup.
        let lookups = if self.goal == Board::GOAL { 2 } else { 1 };
        let total = pattern.weights.iter().sum::<u32>() as i32;
        for lane in self.built * lookups..4 {
            for (square, &weight) in pattern.weights.iter().enumerate() {
                let (weight, base) = (weight as i32, (self.moves.len() + square * pattern.width) as i32);
                let (square, weight, base) = match lane % lookups {
                    0 => (square, weight, base),
                    // This lookup sums the white knights' weights: all squares, less the empty one and the black knights.
                    _ => (24 - square, -weight, base + total - weight),
                };
                self.weights[square].as_mut_array()[lane] = weight;
                self.bases[square].as_mut_array()[lane] = base;
            }
        }
        self.moves.reserve_exact(pattern.moves().len());
        self.moves.extend_from_slice(pattern.moves());
        self.built += 1;
    }

    /// For each lane, the sum of the weights of the knights on `black`.
    pub fn sums(&self, black: u32) -> i32x4 {
        ones(black).fold(i32x4::ZERO, |sums, square| sums + self.weights[square % 32])
    }

    /// `sums` after the knight on `from` has jumped to `to`.
    #[inline(always)]
    pub fn moved(&self, sums: i32x4, black: u32, from: usize, to: usize) -> i32x4 {
        let is_black = i32x4::splat(-((black >> from & 1) as i32));
        sums + ((self.weights[to % 32] - self.weights[from % 32]) & is_black)
    }

    /// The four values looked up.
    #[inline(always)]
    pub fn values(&self, sums: i32x4, empty: usize) -> [u32; 4] {
        let [a, b, c, d] = (sums + self.bases[empty % 32]).to_array();
        let read = |index: i32| u32::from(self.moves[index as usize]);
        [read(a), read(b), read(c), read(d)]
    }

    /// The highest of them.
    #[inline(always)]
    pub fn bound(&self, sums: i32x4, empty: usize) -> u32 {
        let [a, b, c, d] = self.values(sums, empty);
        a.max(b).max(c.max(d))
    }
}
