//! The last tier: two bits for every second board of the whole space, enough to walk straight to the goal.
//!
//! The stored boards lie an even number of moves apart, in *levels* two moves deep. A board's *mark* is its
//! level modulo 3, plus 1; 0 means not reached yet. Two moves change the level by at most 1, so the marks
//! tell which way is down.

#[cfg(test)]
mod census;
mod layout;
mod sweep;

use self::layout::{Block, LINKS, MAJORS, ROWS, Row, SQUARES, place, slots};
use self::sweep::Sweep;
use super::bits::{jumped, ones};
use super::spend;
use crate::Board;

/// The budget for clearing one row, which is mostly the system's work in handing over the memory.
const CLEAR_COST: u64 = 32;

/// The budget for one step down.
const STEP_COST: u64 = 10;

pub struct Table {
    goal: Board,
    goal_slots: (u32, usize),
    rows: Vec<Row>,
    /// The breadth-first search that fills the rows, until it has ended.
    sweep: Option<Box<Sweep>>,
}

/// The mark of `level`.
fn mark_of(level: u32) -> u32 {
    level % 3 + 1
}

/// The mark one level down.
fn below(mark: u32) -> u32 {
    if mark == 1 { 3 } else { mark - 1 }
}

/// The empty slots of the stored boards nearest to a board: its own if it is stored, else its neighbours'.
#[inline(always)]
fn nearest_stored(empty: usize) -> u32 {
    if empty < MAJORS { LINKS[empty] } else { 1 << empty }
}

impl Table {
    /// An unfilled table, in the memory of `old` if there is one.
    pub fn new(goal: Board, old: Option<Self>) -> Self {
        let mut rows = old.map_or_else(|| Vec::with_capacity(ROWS), |old| old.rows);
        rows.clear();
        Self { goal, goal_slots: slots(goal), rows, sweep: Some(Box::new(Sweep::new())) }
    }

    pub fn is_full(&self) -> bool {
        self.sweep.is_none()
    }

    /// Goes on filling the table until it is full or `budget` is spent.
    pub fn fill(&mut self, budget: &mut u64) {
        let Some(sweep) = &mut self.sweep else { return };
        while self.rows.len() < ROWS {
            if *budget == 0 {
                return;
            }
            spend(budget, CLEAR_COST);
            self.rows.push([[Block::ZERO; 2]; _]);
            if self.rows.len() == ROWS {
                // Level 0 is the goal if that is stored, and otherwise its neighbours.
                let (black, empty) = self.goal_slots;
                for from in ones(nearest_stored(empty)) {
                    let (row, block, word, bit) = place(jumped(black, from, empty), from);
                    bytemuck::cast_mut::<_, [u64; 8]>(&mut self.rows[row][block][0])[word] |= 1 << bit;
                    sweep.start_from(row);
                }
            }
        }
        while *budget > 0 {
            spend(budget, sweep.step(&mut self.rows));
            if sweep.has_ended() {
                self.sweep = None;
                return;
            }
        }
    }

    /// The fewest moves from `board` to the goal, or some number over `limit` if that is more.
    #[inline(never)]
    pub fn distance(&self, board: Board, limit: u32, budget: &mut u64) -> u32 {
        if board == self.goal {
            return 0;
        }
        let (mut black, mut empty) = slots(board);
        let mut moves = self.last_move();
        if empty < MAJORS {
            (black, empty) = self.lowest_neighbor(black, empty);
            moves += 1;
        }
        let mut mark = self.mark(black, empty);
        'walk: while moves <= limit && !self.is_at_level_0(black, empty) {
            spend(budget, STEP_COST);
            moves += 2;
            mark = below(mark);
            for middle in self.likeliest_first(black, empty, LINKS[empty % 32], 0) {
                let halfway = jumped(black, middle, empty);
                for from in self.likeliest_first(halfway, middle, LINKS[middle % 32] ^ 1 << empty, MAJORS) {
                    let next = jumped(halfway, from, middle);
                    if self.mark(next, from) == mark {
                        (black, empty) = (next, from);
                        continue 'walk;
                    }
                }
            }
            unreachable!("every level but 0 has a way down");
        }
        moves
    }

    /// The squares from which a move leads nearer, for a `board` that needs `moves`, which is not 0.
    #[inline(never)]
    pub fn best_moves(&self, board: Board, moves: u32, budget: &mut u64) -> u32 {
        spend(budget, 2 * STEP_COST);
        if moves == 1 {
            return 1 << self.goal.empty().index();
        }
        let (black, empty) = slots(board);
        // The level of the first stored boards on the way down.
        let wanted = mark_of((moves - 1 - self.last_move()) / 2);
        let mut best = 0;
        for from in ones(LINKS[empty]) {
            let next = jumped(black, from, empty);
            for second in ones(nearest_stored(from) & !(1 << empty)) {
                best |= u32::from(self.mark(jumped(next, second, from), second) == wanted) << SQUARES[from];
            }
        }
        best
    }

    /// The slots of `movers`, which all lie within 16 from `first`: those whose jump to `to` puts a misplaced
    /// knight right, then those that change nothing, then the rest. Each look at the table is likely to miss
    /// the cache, and this order saves over half of them.
    #[inline(always)]
    fn likeliest_first(
        &self,
        black: u32,
        to: usize,
        movers: u32,
        first: usize,
    ) -> impl Iterator<Item = usize> {
        let (goal, goal_empty) = self.goal_slots;
        let misplaced = black ^ goal | 1 << goal_empty;
        let fitting = if to == goal_empty { 0 } else { black ^ (goal >> to & 1).wrapping_sub(1) };
        let class = |slots: u32| u64::from((slots & movers) >> first);
        let mut classes = class(misplaced & fitting)
            | class(misplaced ^ fitting) << 16
            | class(!(misplaced | fitting)) << 32;
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let rest = classes;
                classes &= rest.wrapping_sub(1);
                if rest == 0 { None } else { Some(first + rest.trailing_zeros() as usize % 16) }
            },
        )
    }

    #[inline(always)]
    fn is_at_level_0(&self, black: u32, empty: usize) -> bool {
        let (goal, goal_empty) = self.goal_slots;
        nearest_stored(goal_empty) >> empty & 1 == 1 && black == jumped(goal, empty, goal_empty)
    }

    /// The moves from level 0 to the goal.
    fn last_move(&self) -> u32 {
        u32::from(self.goal_slots.1 < MAJORS)
    }

    /// A neighbour nearer to the goal, for a board that is not stored. Its neighbours span two levels at most.
    fn lowest_neighbor(&self, black: u32, empty: usize) -> (u32, usize) {
        let (mut lowest, mut least) = (0, 0);
        for from in ones(LINKS[empty]) {
            let mark = self.mark(jumped(black, from, empty), from);
            if least == 0 || mark == below(least) {
                (lowest, least) = (from, mark);
            }
        }
        (jumped(black, lowest, empty), lowest)
    }

    #[inline(always)]
    fn mark(&self, black: u32, empty: usize) -> u32 {
        let (row, block, word, bit) = place(black, empty);
        let [low, high] = &self.rows[row][block];
        (low.as_array()[word] >> bit & 1 | (high.as_array()[word] >> bit & 1) << 1) as u32
    }
}

#[test]
fn the_marks_add_up_to_the_census() {
    let mut table = Table::new(Board::GOAL, None);
    table.fill(&mut { u64::MAX });
    let count = |block: Block| block.to_array().iter().map(|word| word.count_ones() as usize).sum::<usize>();
    let mut found = [0; 3];
    for &[low, high] in table.rows.as_flattened() {
        for (sum, marked) in found.iter_mut().zip([low & !high, !low & high, low & high]) {
            *sum += count(marked);
        }
    }
    // The stored boards are those an odd number of moves away.
    assert_eq!(found, [1, 3, 5].map(|first| census::CENSUS[first..].iter().step_by(6).sum::<usize>()));
}
