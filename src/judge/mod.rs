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
mod matching;
mod review;

pub use cause::Cause;
pub use detect::possible_formats;
pub use difference::{Difference, Slip};
pub use review::{Review, ReviewJob, Run};

pub use crate::format::Format;
use crate::solver::{JOB_FINISHED_MESSAGE, spend};
use crate::{Board, DistanceJob, Job, Note, Parsed, PuzzleError, Solver};

/// The budget charged for writing one answer, so that a board found by table lookup still costs something.
const VERDICT_COST: u64 = 20;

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
    /// The assumptions made while parsing the file.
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

/// [`judge`] as a [`Job`].
#[derive(Debug)]
pub struct JudgeJob {
    format: Format,
    boards: Vec<Board>,
    distance_job: Option<DistanceJob>,
    judged: Option<Judged>,
}

impl JudgeJob {
    /// Creates the job without running it. The notes are passed on to the result.
    pub fn new(Parsed { boards, notes }: Parsed, format: Format) -> Self {
        Self { format, boards, distance_job: None, judged: Some(Judged { notes, ..Judged::default() }) }
    }
}

impl Job for JudgeJob {
    type Output = Judged;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Judged> {
        let Judged { output, cases, .. } = self.judged.as_mut().expect(JOB_FINISHED_MESSAGE);
        while let Some(&board) = self.boards.get(cases.len()) {
            if *budget == 0 {
                return None;
            }
            let new_job = || DistanceJob::new(board, Board::GOAL, self.format.limit());
            let distance = self.distance_job.get_or_insert_with(new_job).advance(solver, budget)?;
            self.distance_job = None;
            cases.push(Case { board, distance });
            *output += &self.format.verdict(cases.len(), distance);
            output.push('\n');
            spend(budget, VERDICT_COST);
        }
        self.judged.take()
    }

    fn progress(&self) -> Option<f64> {
        Some(self.judged.as_ref().map_or(1.0, |judged| judged.cases.len() as f64 / self.boards.len() as f64))
    }
}
