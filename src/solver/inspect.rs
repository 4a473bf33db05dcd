//! What the lab shows of the solver: its pattern lookups, the size of its tables, and the search that they save.

use serde::Serialize;
use tsify::Tsify;

use super::bits::ones;
use super::estimate::misplaced;
use super::symmetry::Symmetry;
use super::{DistanceJob, Estimate, Job, SolveJob, Solver};
use crate::{Board, Square};

/// How the solver's estimate for one board comes about.
#[derive(Serialize, Tsify)]
pub struct PatternLookups {
    lookups: Vec<PatternLookup>,
    misplaced: u32,
    /// The highest of the lookups and `misplaced`, rounded up to the parity of the distance.
    estimate: u32,
}

/// A lookup in one pattern table. Its key is the empty square and the number of black knights in each group.
#[derive(Serialize, Tsify)]
struct PatternLookup {
    /// Together they cover the board.
    groups: Vec<PatternGroup>,
    /// The number of keys that the table has room for.
    entries: usize,
    /// The fewest moves that any board with this key could need.
    moves: u32,
}

#[derive(Serialize, Tsify)]
struct PatternGroup {
    squares: Vec<Square>,
    black: u32,
}

impl Estimate {
    pub(crate) fn lookups(&self, board: Board) -> PatternLookups {
        let (patterns, mapped) = (&self.patterns, self.symmetry.apply(board));
        let values = patterns.values(patterns.sums(mapped.black()), mapped.empty().index());
        let lookups = values.iter().enumerate().map(|(lane, &moves)| {
            // The squares of a group share a weight. The last group has none, as its count follows from the others.
            let weight = |square: usize| patterns.weights[square].as_array()[lane].abs();
            let (mut groups, mut entries, mut left) = (Vec::new(), 25, (1u32 << 25) - 1);
            while let Some(highest) = ones(left).map(weight).max() {
                let group =
                    ones(left).filter(|&square| weight(square) == highest).map(|square| 1 << square).sum();
                left ^= group;
                let squares =
                    ones(self.symmetry.undo(group)).map(|square| Square::at(square as u32)).collect();
                groups.push(PatternGroup { squares, black: (mapped.black() & group).count_ones() });
                entries *= if highest == 0 { 1 } else { group.count_ones() as usize + 1 };
            }
            PatternLookup { groups, entries, moves }
        });
        PatternLookups {
            lookups: lookups.collect(),
            misplaced: misplaced(mapped, self.goal),
            estimate: self.of(board),
        }
    }
}

impl Solver {
    /// The entries of its pattern tables for `goal`, and the boards in its distance table.
    pub(crate) fn stored(&mut self, goal: Board) -> usize {
        let built = self.cache.lookups(Symmetry::standardising(goal).apply(goal));
        built.patterns.map_or(0, |patterns| patterns.moves.len())
            + built.table.map_or(0, |table| table.rows.count_marks())
    }
}

impl SolveJob {
    /// The boards that its searches have expanded and generated. Building and reading the tables is not counted.
    pub(crate) fn counters(&self) -> (u64, u64) {
        (self.search.search.expanded, self.search.search.generated)
    }
}

/// The search that finds a distance with the patterns and a distance table of one size.
#[derive(Serialize, Tsify)]
pub struct TableSaving {
    /// The table answers for every board within this many moves of the goal.
    radius: u32,
    /// The boards in the table: those at every second distance, and of two mirror images only one.
    stored: usize,
    expanded: u64,
}

/// Finds one distance again and again, with a table that has one more level each time, until no search is left.
pub struct TableSavingsJob {
    board: Board,
    goal: Board,
    /// Its thresholds are too high for it to build a table by itself.
    solver: Solver,
    /// `None` while a level is being built.
    job: Option<DistanceJob>,
    savings: Vec<TableSaving>,
}

impl TableSavingsJob {
    pub fn new(board: Board, goal: Board) -> Self {
        let mut solver = Solver::with_thresholds(0, u64::MAX);
        solver.cache.thresholds.level_percent = 1 << 36;
        let symmetry = Symmetry::standardising(goal);
        let (board, goal) = (symmetry.apply(board), symmetry.apply(goal));
        let job = DistanceJob::new(board, goal, None);
        Self { board, goal, solver, job: Some(job), savings: Vec::new() }
    }
}

impl Job for TableSavingsJob {
    type Output = Vec<TableSaving>;

    fn advance(&mut self, _: &mut Solver, budget: &mut u64) -> Option<Self::Output> {
        while *budget > 0 {
            if let Some(job) = &mut self.job {
                job.advance(&mut self.solver, budget)?;
                let table = self.solver.cache.table(self.goal);
                let (radius, stored) =
                    table.map_or((0, 0), |table| (table.radius(), table.rows.count_marks()));
                self.savings.push(TableSaving { radius, stored, expanded: job.search.search.expanded });
                self.job = None;
            }
            let last = self.savings.last()?;
            if last.expanded > 0 {
                self.solver.cache.build_level(self.goal, budget);
            }
            // There is no table if there was no memory for one.
            let Some(table) = self.solver.cache.table(self.goal).filter(|_| last.expanded > 0) else {
                return Some(std::mem::take(&mut self.savings));
            };
            if table.radius() >= last.radius + 2 {
                self.job = Some(DistanceJob::new(self.board, self.goal, None));
            }
        }
        None
    }
}
