//! Seeded boards. The same seed gives the same boards in every release and on every platform.
//!
//! ```
//! use knights_puzzle::{Board, Solver, generate::generate};
//!
//! let mut solver = Solver::new();
//! let board = generate(&mut solver, 12, "lecture 3")?;
//! assert_eq!(solver.distance(board, Board::GOAL, None), Some(12));
//! # Ok::<(), knights_puzzle::PuzzleError>(())
//! ```

mod farthest;
mod random;
mod tricky;
mod walk;

pub use walk::{GenerateJob, MAX_DISTANCE};

use crate::judge::Format;
use crate::solver::spend;
use crate::{Board, Job, Problem, PuzzleError, Solver};

/// The most boards in a set: their file is still short enough to be read.
const MAX_COUNT: u32 = 500_000;

/// A board exactly `distance` moves from the standard goal.
///
/// # Errors
/// [`Problem::OptionRange`] if `distance` is more than [`MAX_DISTANCE`].
pub fn generate(solver: &mut Solver, distance: u32, seed: &str) -> Result<Board, PuzzleError> {
    Ok(solver.run(GenerateJob::new(distance, seed)?))
}

fn generate_within_range(solver: &mut Solver, distance: u32, seed: &str) -> Board {
    solver.run(GenerateJob::within_range(distance, seed))
}

/// Makes a set of boards. With the seed `S`, board `i`, counted from 1, has the seed `S:i`.
pub struct SetJob {
    kind: Kind,
    seed: String,
    count: usize,
    boards: Vec<Board>,
}

enum Kind {
    /// The distance, and the walk to the next board.
    Exact(u32, Box<GenerateJob>),
    /// The judge, and each board's recipe.
    Tricky(Format, Vec<u8>),
}

impl SetJob {
    /// `count` boards, each exactly `distance` moves from the standard goal.
    ///
    /// # Errors
    /// [`Problem::OptionRange`] unless `distance` is at most [`MAX_DISTANCE`] and `count` is 1 to 500,000.
    pub fn at_distance(distance: u32, count: u32, seed: &str) -> Result<Self, PuzzleError> {
        let first = GenerateJob::new(distance, &format!("{seed}:1"))?;
        Self::new(count, seed, |_| Kind::Exact(distance, Box::new(first)))
    }

    /// Boards that expose the usual mistakes in programs for a judge: by default as many as its files may hold.
    ///
    /// # Errors
    /// [`Problem::OptionRange`] unless `count` is 1 to 500,000.
    pub fn tricky(format: Format, count: Option<u32>, seed: &str) -> Result<Self, PuzzleError> {
        let case_limit = if format == Format::Uva { 13 } else { 10 };
        Self::new(count.unwrap_or(case_limit), seed, |count| Kind::Tricky(format, tricky::order(count, seed)))
    }

    fn new(count: u32, seed: &str, kind: impl FnOnce(usize) -> Kind) -> Result<Self, PuzzleError> {
        if !(1..=MAX_COUNT).contains(&count) {
            return Err(Problem::OptionRange { name: "count", min: 1, max: Some(MAX_COUNT) }.into());
        }
        let count = count as usize;
        Ok(Self { kind: kind(count), seed: seed.to_owned(), count, boards: Vec::new() })
    }
}

impl Job for SetJob {
    type Output = Vec<Board>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Vec<Board>> {
        /// A tricky board is near the goal, so it is made in one go, for about this much work.
        const TRICKY_COST: u64 = 10_000;

        let seed_of = |number: usize| format!("{}:{number}", self.seed);
        while self.boards.len() < self.count {
            let done = self.boards.len();
            self.boards.push(match &mut self.kind {
                _ if *budget == 0 => return None,
                Kind::Exact(distance, walk) => {
                    let board = walk.advance(solver, budget)?;
                    **walk = GenerateJob::within_range(*distance, &seed_of(done + 2));
                    board
                }
                Kind::Tricky(format, order) => {
                    spend(budget, TRICKY_COST);
                    tricky::board(solver, *format, order[done], &seed_of(done + 1))
                }
            });
        }
        Some(std::mem::take(&mut self.boards))
    }

    fn progress(&self) -> Option<f64> {
        Some(self.boards.len() as f64 / self.count as f64)
    }
}

#[test]
fn the_list_holds_all_the_farthest_boards() {
    let mut solver = Solver::new();
    assert!(farthest::FARTHEST.is_sorted_by(|a, b| a < b));
    for board in farthest::FARTHEST {
        assert_eq!(solver.distance(board.parse().unwrap(), Board::GOAL, None), Some(MAX_DISTANCE));
    }
}
