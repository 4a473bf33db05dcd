//! The last tier: two bits for every second board of the whole space, enough to walk straight to the goal.
//!
//! The stored boards lie an even number of moves apart, in *levels* two moves deep. A board's *mark* is its
//! level modulo 3, plus 1; 0 means not reached yet. Two moves change the level by at most 1, so the marks
//! tell which way is down.

mod layout;
mod sweep;

use self::layout::{Block, LINKS, MAJORS, ROWS, Row, place, slots};
use self::sweep::Sweep;
use super::bits::{jumped, ones};
use super::spend;
use crate::Board;

/// The budget for clearing one row, which is mostly the system's work in handing over the memory.
const CLEAR_COST: u64 = 32;

/// The budget for one step down.
const STEP_COST: u64 = 4;

pub struct Table {
    goal: Board,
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

impl Table {
    /// An unfilled table, in the memory of `old` if there is one.
    pub fn new(goal: Board, old: Option<Self>) -> Self {
        let mut rows = old.map_or_else(|| Vec::with_capacity(ROWS), |old| old.rows);
        rows.clear();
        Self { goal, rows, sweep: Some(Box::new(Sweep::new())) }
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
                let (black, empty) = slots(self.goal);
                for from in ones(if empty < MAJORS { LINKS[empty] } else { 1 << empty }) {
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
        'walk: while moves <= limit {
            spend(budget, STEP_COST);
            mark = below(mark);
            for middle in ones(LINKS[empty % 32]) {
                let halfway = jumped(black, middle, empty);
                for from in ones(LINKS[middle % 32] & !(1 << empty)) {
                    let next = jumped(halfway, from, middle);
                    if self.mark(next, from) == mark {
                        (black, empty) = (next, from);
                        moves += 2;
                        continue 'walk;
                    }
                }
            }
            break;
        }
        moves
    }

    /// Whether `board`, which is known to be `moves` or `moves + 2` from the goal, is the nearer.
    pub fn is_at(&self, board: Board, moves: u32, budget: &mut u64) -> bool {
        spend(budget, STEP_COST);
        if moves == 0 {
            return board == self.goal;
        }
        let (black, empty) = slots(board);
        // Rounding down also gives the level below a board that lies between two.
        let wanted = mark_of((moves - self.last_move()) / 2);
        ones(if empty < MAJORS { LINKS[empty] } else { 1 << empty })
            .any(|from| self.mark(jumped(black, from, empty), from) == wanted)
    }

    /// The moves from level 0 to the goal.
    fn last_move(&self) -> u32 {
        u32::from(self.goal.empty().index().is_multiple_of(2))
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

#[cfg(test)]
#[path = "../../../tests/common/census.rs"]
mod census;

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
