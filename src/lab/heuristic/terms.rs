//! The terms of a formula, and how they are computed for a board.

use std::cell::RefCell;
use std::rc::Rc;

use super::formula::Formula;
use crate::{Board, Color, Estimate, Square};

choices! {
    pub(crate) enum Term {
        Black = "black",
        White = "white",
        Misplaced = "misplaced",
        Differing = "differing",
        Jumps = "jumps",
        Gap = "gap",
        Patterns = "patterns",
    }
}

/// The bit offset of each count in [`Counts`]. The first three have four bits, and the others eight.
const BLACK: u32 = 0;
const WHITE: u32 = 4;
const GAP: u32 = 8;
const JUMPS: u32 = 12;
const PATTERNS: u32 = 20;

/// The counts from which all terms are derived, packed so that they can be summed together and used as a cache key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Counts(pub u32);

impl Counts {
    pub fn of(self, term: Term) -> u32 {
        match term {
            Term::Black => self.0 >> BLACK & 15,
            Term::White => self.0 >> WHITE & 15,
            Term::Gap => self.0 >> GAP & 15,
            Term::Jumps => self.0 >> JUMPS & 255,
            Term::Patterns => self.0 >> PATTERNS,
            Term::Misplaced => self.of(Term::Black) + self.of(Term::White),
            Term::Differing => self.of(Term::Misplaced) + self.of(Term::Gap).min(1),
        }
    }
}

/// Computes a board's [`Counts`] for one goal. It leaves `jumps` and `patterns` at 0 unless the formula uses them. All
/// but `patterns` are sums over the squares, so a board takes five table lookups, added with wrapping.
pub(super) struct Counter {
    /// By the empty square, the sum if every knight were white. The padding entries avoid a bounds check.
    all_white: [u32; 32],
    /// For each run of seven squares, what its black knights change in that sum.
    changes: [[u32; 128]; 4],
    patterns: Option<Rc<Estimate>>,
}

impl Counter {
    pub fn new(formula: &Formula, goal: Board) -> Self {
        let counts_jumps = u32::from(formula.uses(Term::Jumps));
        let [black, white] = [(Color::Black, BLACK), (Color::White, WHITE)].map(|(color, field)| {
            jumps_to(goal, Some(color)).map(|jumps| jumps.min(1) << field | (counts_jumps * jumps) << JUMPS)
        });
        let (gaps, whites) = (jumps_to(goal, None), white.iter().sum::<u32>());

        let mut changes = [[0u32; 128]; 4];
        for square in 0..25 {
            let (run, bit) = (&mut changes[square / 7], 1 << (square % 7));
            for others in 0..bit {
                run[bit | others] = run[others].wrapping_add(black[square]).wrapping_sub(white[square]);
            }
        }
        Self {
            all_white: std::array::from_fn(|empty| whites - white[empty] + (gaps[empty] << GAP)),
            changes,
            patterns: formula.uses(Term::Patterns).then(|| patterns_for(goal)),
        }
    }

    #[inline(always)]
    pub fn count(&self, board: Board) -> Counts {
        let ([a, b, c, d], black) = (&self.changes, board.black() as usize);
        let sum = self.all_white[board.empty().index() % 32]
            .wrapping_add(a[black % 128].wrapping_add(b[(black >> 7) % 128]))
            .wrapping_add(c[(black >> 14) % 128].wrapping_add(d[black >> 21]));
        match &self.patterns {
            Some(patterns) => Counts(sum | patterns.of(board) << PATTERNS),
            None => Counts(sum),
        }
    }
}

/// For each square, the fewest jumps on an empty board to a square where `goal` has `cell`.
fn jumps_to(goal: Board, cell: Option<Color>) -> [u32; 32] {
    let mut jumps = [0; 32];
    let mut reached: Vec<Square> = Square::all().filter(|&square| goal.knight_at(square) == cell).collect();
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        for to in from.jumps() {
            if jumps[to.index()] == 0 && goal.knight_at(to) != cell {
                jumps[to.index()] = jumps[from.index()] + 1;
                reached.push(to);
            }
        }
        next += 1;
    }
    jumps
}

thread_local! {
    /// A cache of the latest goal's patterns, which take far longer to build than most searches take to run.
    static TABLES: RefCell<Option<(Board, Rc<Estimate>)>> = const { RefCell::new(None) };
}

pub(crate) fn patterns_for(goal: Board) -> Rc<Estimate> {
    TABLES.with_borrow_mut(|cached| {
        cached.take_if(|(cached_goal, _)| *cached_goal != goal);
        Rc::clone(&cached.get_or_insert_with(|| (goal, Rc::new(Estimate::new(goal)))).1)
    })
}
