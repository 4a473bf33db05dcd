//! The exact solver.
//!
//! | Layer | Modules | Purpose |
//! | --- | --- | --- |
//! | Jobs | `distance`, `solve`, `analysis` | the public operations, each a resumable [`Job`] |
//! | Control | `goal_search`, `policy`, `cache` | runs a job's queries; decides when to build tables; stores them |
//! | Search | `depth_first`, `table` | one round of IDA*; the distance table of the whole space |
//! | Lower bound | `estimate`, `pattern`, `pattern_specs` | the pattern databases that prune IDA* |
//! | Teaching | `inspect` | what the lab shows of all this |
//! | Utilities | `bits`, `board_counts`, `lru`, `symmetry`, `census` | bit sets, a hash map, an LRU cache, rotations, boards per distance |

mod analysis;
pub(crate) mod bits;
mod board_counts;
mod cache;
#[cfg(any(feature = "generate", all(feature = "lab", feature = "wasm"), test))]
pub(crate) mod census;
mod depth_first;
mod distance;
mod estimate;
mod goal_search;
#[cfg(all(feature = "lab", feature = "wasm"))]
pub(crate) mod inspect;
mod lru;
mod pattern;
mod pattern_specs;
mod policy;
mod solve;
mod symmetry;
mod table;

pub use analysis::{Analysis, AnalyzeJob, ValuedMove};
pub use distance::DistanceJob;
pub use estimate::Estimate;
pub use solve::SolveJob;

use self::cache::GoalCache;
use self::policy::BuildThresholds;
use crate::{Board, Move};

/// A resumable computation that runs in slices. Any number of jobs may be interleaved on one [`Solver`]. Dropping a job
/// cancels it and keeps the solver's tables.
pub trait Job {
    /// The answer.
    type Output;

    /// Works until the answer is known or `budget` is spent, and subtracts what it used. A unit is about
    /// the work of examining one board.
    ///
    /// # Panics
    /// If the job has already returned its answer.
    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Self::Output>;

    /// The fraction of the work that is done, from 0 to 1, if that is known.
    fn progress(&self) -> Option<f64> {
        None
    }
}

/// The panic message of [`Job::advance`] for a finished job.
pub(crate) const JOB_FINISHED_MESSAGE: &str = "a job that has answered must not be advanced again";

/// Implements `Debug` for a type whose fields are large tables, and so are left out.
macro_rules! debug_as_name {
    ($name:ident) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use debug_as_name;

/// Subtracts `cost` from `budget`, stopping at 0.
pub(crate) fn spend(budget: &mut u64, cost: u64) {
    *budget = budget.saturating_sub(cost);
}

/// Finds shortest solutions, and caches the tables that it builds while doing so.
pub struct Solver {
    cache: GoalCache,
}

impl Default for Solver {
    fn default() -> Self {
        Self { cache: GoalCache::new(BuildThresholds::TUNED) }
    }
}

debug_as_name!(Solver);

impl Solver {
    /// A solver with no tables yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// For the project's own tests and tools: a solver that builds patterns after `patterns` units of search, and the
    /// distance table, as far as each board needs, after `table` more. `u64::MAX` means never.
    #[doc(hidden)]
    pub fn with_thresholds(patterns: u64, table: u64) -> Self {
        let thresholds =
            BuildThresholds { min_search: 0, patterns, table, level_percent: 0, far_distance: u32::MAX };
        Self { cache: GoalCache::new(thresholds) }
    }

    /// Runs a job to completion.
    pub fn run<J: Job>(&mut self, mut job: J) -> J::Output {
        loop {
            if let Some(output) = job.advance(self, &mut { u64::MAX }) {
                return output;
            }
        }
    }

    /// The fewest moves from `board` to `goal`, or `None` if that is more than `limit`.
    pub fn distance(&mut self, board: Board, goal: Board, limit: Option<u32>) -> Option<u32> {
        self.run(DistanceJob::new(board, goal, limit))
    }

    /// Of the shortest solutions, the first in [`Board::neighbors`] order; `None` if longer than `limit`.
    pub fn solve(&mut self, board: Board, goal: Board, limit: Option<u32>) -> Option<Vec<Move>> {
        self.run(SolveJob::new(board, goal, limit))
    }

    /// [`solve`](Self::solve) with no limit. Every board reaches every goal, so there is always a solution, and its
    /// length is the distance.
    pub fn solution(&mut self, board: Board, goal: Board) -> Vec<Move> {
        self.solve(board, goal, None).expect("every board reaches every goal")
    }

    /// The distance, the number of shortest solutions and the distance after every move.
    pub fn analyze(&mut self, board: Board, goal: Board) -> Analysis {
        self.run(AnalyzeJob::new(board, goal))
    }
}

/// The table stops growing wherever a job is dropped, in the middle of a level too.
#[test]
fn part_of_a_table_gives_the_same_answers_as_search() {
    // The standard goal has half the rows. The others' empty squares differ in colour.
    for goal in
        [Board::GOAL.to_string().as_str(), "*1010/10101/01010/10101/01010", "01101/10*10/00111/11000/01010"]
    {
        let (goal, mut searching): (Board, _) = (goal.parse().unwrap(), Solver::with_thresholds(0, u64::MAX));
        let path = searching.solution("01011/110*1/01110/01010/00100".parse().unwrap(), goal);
        let thresholds = BuildThresholds { level_percent: 1 << 30, ..BuildThresholds::TUNED };
        let mut solver = Solver { cache: GoalCache::new(thresholds) };
        for _ in 0..9 {
            solver.cache.build_level(goal, &mut 100_000);
            let radius = solver.cache.table(goal).unwrap().radius();
            for start in path.iter().rev().take(radius as usize + 9).map(|next| next.board) {
                assert_eq!(
                    solver.solution(start, goal),
                    searching.solution(start, goal),
                    "{start} to {goal}"
                );
                assert_eq!(solver.analyze(start, goal), searching.analyze(start, goal), "{start} to {goal}");
            }
        }
    }
}
