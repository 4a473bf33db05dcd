//! The distance table: two bits for every second board of the whole space, enough to reach the goal without search.
//!
//! The stored boards are an even number of moves apart, in *levels* two moves deep. A board's *mark* is its level modulo
//! 3, plus 1; 0 means not reached yet. Two moves change the level by at most 1, so the marks show which boards are one
//! level nearer to the goal. The table grows a level at a time, and can be read at any point.

mod layout;
mod rows;
mod sweep;

pub use self::rows::Memory;

use self::layout::{LINKS, MAJORS, SQUARES, slot, slots};
use self::rows::Rows;
use self::sweep::Sweep;
use super::bits::{jumped, ones};
use super::spend;
use crate::Board;

/// The budget that going down one level costs.
const STEP_COST: u64 = 10;

pub struct Table {
    goal: Board,
    goal_slots: (u32, usize),
    pub rows: Rows,
    /// The breadth-first search that fills the rows, until it has ended.
    sweep: Option<Box<Sweep>>,
    /// The budget spent on the last level, and on the next so far.
    costs: [u64; 2],
}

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
    /// A table that contains only level 0.
    pub fn new(goal: Board, memory: Memory) -> Self {
        let (mut rows, mut sweep) = (Rows::new(goal == Board::GOAL, memory), Sweep::new());
        // Level 0 is the goal if that is stored, and otherwise its neighbours.
        let (black, empty) = slots(goal);
        for from in ones(nearest_stored(empty)) {
            sweep.start_from(rows.mark_first(jumped(black, from, empty), from));
        }
        Self { goal, goal_slots: (black, empty), rows, sweep: Some(Box::new(sweep)), costs: [0; 2] }
    }

    pub fn into_memory(self) -> Memory {
        self.rows.into_memory()
    }

    /// Every board within this many moves has been reached. Until the table is full, it is a stored board's distance.
    pub fn radius(&self) -> u32 {
        self.sweep.as_ref().map_or(u32::MAX, |sweep| 2 * sweep.level() + self.level_0_distance())
    }

    /// The budget that the last complete level cost.
    pub fn level_cost(&self) -> u64 {
        self.costs[0]
    }

    /// Continues building the next level while `budget` lasts, and returns whether the level is complete.
    pub fn add_level(&mut self, budget: &mut u64) -> bool {
        let Some(sweep) = &mut self.sweep else { return true };
        let level = sweep.level();
        while sweep.level() == level {
            if *budget == 0 {
                return false;
            }
            let cost = sweep.step(&mut self.rows);
            spend(budget, cost);
            self.costs[1] += cost;
        }
        self.costs = [self.costs[1], 0];
        if !sweep.has_grown {
            self.sweep = None;
        }
        true
    }

    /// The squares of `movers` whose move leads to a marked board. `board` itself must not be a stored board.
    #[inline(always)]
    pub fn reached(&self, board: Board, movers: u32) -> u32 {
        let (black, empty) = slots(board);
        let mut reached = 0;
        for square in ones(movers) {
            let from = slot(square);
            reached |= u32::from(self.rows.mark(jumped(black, from, empty), from) != 0) << square;
        }
        reached
    }

    /// The fewest moves from `board` to the goal, or some number over `limit` if that is more. `None` if the board
    /// has not been reached.
    #[inline(never)]
    pub fn distance(&self, board: Board, limit: u32, budget: &mut u64) -> Option<u32> {
        if board == self.goal {
            return Some(0);
        }
        let (mut black, mut empty) = slots(board);
        let mut moves = self.level_0_distance();
        if empty < MAJORS {
            (black, empty) = self.lowest_neighbor(black, empty);
            moves += 1;
        }
        let mut mark = self.rows.mark(black, empty);
        if mark == 0 {
            return None;
        }
        'walk: while moves <= limit && !self.is_at_level_0(black, empty) {
            spend(budget, STEP_COST);
            moves += 2;
            mark = below(mark);
            for middle in self.likeliest_first(black, empty, LINKS[empty % 32], 0) {
                let halfway = jumped(black, middle, empty);
                for from in self.likeliest_first(halfway, middle, LINKS[middle % 32] ^ 1 << empty, MAJORS) {
                    let next = jumped(halfway, from, middle);
                    if self.rows.mark(next, from) == mark {
                        (black, empty) = (next, from);
                        continue 'walk;
                    }
                }
            }
            unreachable!("every board above level 0 is two moves from a lower level");
        }
        Some(moves)
    }

    /// The squares whose move reduces the distance of `board`. That distance is `moves`, from 1 to the radius.
    #[inline(never)]
    pub fn best_moves(&self, board: Board, moves: u32, budget: &mut u64) -> u32 {
        spend(budget, 2 * STEP_COST);
        if moves == 1 {
            return 1 << self.goal.empty().index();
        }
        let (black, empty) = slots(board);
        // The mark of the first stored boards on a shortest solution.
        let wanted = mark_of((moves - 1 - self.level_0_distance()) / 2);
        let mut best = 0;
        for from in ones(LINKS[empty]) {
            let next = jumped(black, from, empty);
            for second in ones(nearest_stored(from) & !(1 << empty)) {
                best |=
                    u32::from(self.rows.mark(jumped(next, second, from), second) == wanted) << SQUARES[from];
            }
        }
        best
    }

    /// The slots of `movers`, which must be within 16 of `first`, in this order: those whose jump to `to` fixes a
    /// misplaced knight, those that change nothing, then the rest. Each table lookup is likely to miss the CPU cache, and
    /// this order avoids over half of the lookups.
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
    fn level_0_distance(&self) -> u32 {
        u32::from(self.goal_slots.1 < MAJORS)
    }

    /// A neighbour nearer to the goal, for a board that is not stored. Its neighbours span two levels at most,
    /// and if any has been reached then so has the lower level.
    fn lowest_neighbor(&self, black: u32, empty: usize) -> (u32, usize) {
        let (mut lowest, mut least) = (0, 0);
        for from in ones(LINKS[empty]) {
            let mark = self.rows.mark(jumped(black, from, empty), from);
            if least == 0 || mark == below(least) {
                (lowest, least) = (from, mark);
            }
        }
        (jumped(black, lowest, empty), lowest)
    }
}

#[test]
fn the_marks_add_up_to_the_census() {
    use self::layout::{Block, ROWS};

    let mut table = Table::new(Board::GOAL, Memory::reserve().unwrap());
    while table.radius() < u32::MAX {
        table.add_level(&mut { u64::MAX });
    }
    let count = |block: Block| block.to_array().iter().map(|word| word.count_ones() as usize).sum::<usize>();
    let mut found = [0; 3];
    for &[low, high] in (0..ROWS).flat_map(|row| table.rows.get(row)) {
        for (sum, marked) in found.iter_mut().zip([low & !high, !low & high, low & high]) {
            // Each stored board also represents its mirror image.
            *sum += 2 * count(marked);
        }
    }
    // The stored boards are those an odd number of moves away.
    assert_eq!(found, [1, 3, 5].map(|first| super::census::CENSUS[first..].iter().step_by(6).sum::<usize>()));
}
