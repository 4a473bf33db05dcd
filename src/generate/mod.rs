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

mod costliest;
mod farthest;
mod random;
mod set;
mod tricky;
mod walk;

pub use set::{SetJob, TestKind};
pub use walk::{GenerateJob, MAX_DISTANCE};

use crate::{Board, PuzzleError, Solver};

/// A board exactly `distance` moves from the standard goal.
///
/// # Errors
/// [`Problem::OptionRange`](crate::Problem::OptionRange) if `distance` is more than [`MAX_DISTANCE`].
pub fn generate(solver: &mut Solver, distance: u32, seed: &str) -> Result<Board, PuzzleError> {
    Ok(solver.run(GenerateJob::new(distance, seed)?))
}

fn generate_unchecked(solver: &mut Solver, distance: u32, seed: &str) -> Board {
    generate(solver, distance, seed).expect("the distance is in range")
}

#[test]
fn the_farthest_boards_are_sorted_and_at_the_maximum_distance() {
    let mut solver = Solver::new();
    assert!(farthest::farthest().is_sorted_by(|a, b| a < b));
    for board in farthest::farthest() {
        assert_eq!(solver.distance(board.parse().unwrap(), Board::GOAL, None), Some(MAX_DISTANCE));
    }
}
