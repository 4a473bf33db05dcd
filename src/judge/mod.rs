//! Writes answers in the contest judges' formats, and checks a program's output against them.
//!
//! ```
//! use knights_puzzle::Solver;
//! use knights_puzzle::judge::{Format, judge};
//!
//! let judged = judge(&mut Solver::new(), "1\n10110\n01 11\n10111\n01001\n00000\n", Format::Uva)?;
//! assert_eq!(judged.output, "Solvable in 7 move(s).\n");
//! # Ok::<(), knights_puzzle::PuzzleError>(())
//! ```

mod cause;
mod claim;
mod detect;
mod difference;
mod distances;
mod matching;
mod review;

pub use cause::Cause;
pub use detect::possible_formats;
pub use difference::{Difference, Slip};
pub use distances::DistancesJob;
pub use review::{Review, ReviewJob, Run};

pub use crate::format::Format;
use crate::{Board, Note, Parsed, PuzzleError, Solver};

/// A judge's answers to an input file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Judged {
    /// What a correct program prints: one line a board.
    pub output: String,
    /// The boards, in the file's order.
    pub cases: Vec<Case>,
    /// What was left out or restored while reading the file.
    pub notes: Vec<Note>,
}

/// One board of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Case {
    /// The board.
    pub board: Board,
    /// The fewest moves to the standard goal, unless that is beyond the format's limit.
    pub distance: Option<u32>,
}

/// Answers every board of a text, however many there are.
///
/// # Errors
/// Those of [`parse`](crate::parse).
pub fn judge(solver: &mut Solver, text: &str, format: Format) -> Result<Judged, PuzzleError> {
    Ok(solver.run(JudgeJob::new(crate::parse(text)?, format)))
}

/// [`judge`] as a [`Job`](crate::Job).
pub type JudgeJob = DistancesJob<Judged>;

impl JudgeJob {
    /// Creates the job without running it. The notes are passed on to the result.
    pub fn new(Parsed { boards, notes }: Parsed, format: Format) -> Self {
        Self::of(boards.iter().map(|&board| (board, format.limit())).collect(), move |distances| {
            let output =
                (1..).zip(&distances).map(|(number, &moves)| format.verdict(number, moves) + "\n").collect();
            let cases = boards.into_iter().zip(distances).map(|(board, distance)| Case { board, distance });
            Judged { output, cases: cases.collect(), notes }
        })
    }
}
