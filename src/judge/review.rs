//! Finds every case that a program gets wrong, and the likely causes.

use super::cause::{Answer, AnswerSet, Cause};
use super::claim::Claim;
use super::difference::{Difference, Slip, classify, truncated, visible_chars};
use super::matching::{CaseOutput, Matching, match_lines};
use super::{Format, VERDICT_COST};
use crate::solver::{JOB_FINISHED_MESSAGE, spend};
use crate::{Board, DistanceJob, Job, Solver};

/// One run of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run<'a> {
    /// The boards of its input.
    pub boards: &'a [Board],
    /// What it printed.
    pub output: &'a str,
}

/// What is wrong with the output of a [`Run`]. Cases and lines count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Review {
    /// The program's line for each case that has one, truncated to 200 characters and ending in `\n`.
    pub lines: String,
    /// The cases with a wrong answer, the nearest to the goal first, and then those with no answer.
    pub wrong: Vec<usize>,
    /// How many of `wrong` have no answer.
    pub missing: usize,
    /// The other cases whose line differs: wording errors before spacing errors, each nearest to the goal first.
    pub misworded: Vec<usize>,
    /// The difference to show first: the first of `wrong`, or else of `misworded`. Its `line` is the case number.
    pub lead: Option<Difference>,
    /// The first line of the output that belongs to no case. It is blank only if all such lines are.
    pub extra: Option<Difference>,
    /// The likely mistakes: a crash, and then the cause of `lead`. Differences in wording or spacing have none.
    pub causes: Vec<Cause>,
}

/// Compares a program's output with the judge's, case by case. Line ends may be CRLF, and the last may be missing.
///
/// ```
/// use knights_puzzle::judge::{Cause, Format, ReviewJob, Run};
/// use knights_puzzle::{Board, Solver};
///
/// let run = Run { boards: &["10110/01*11/10111/01001/00000".parse()?, Board::GOAL], output: "7\n2\n" };
/// let review = Solver::new().run(ReviewJob::new(Format::Scoi, run, &[]));
/// assert_eq!((review.wrong, review.causes), (vec![2], vec![Cause::SolvedBoard]));
/// # Ok::<(), knights_puzzle::PuzzleError>(())
/// ```
#[derive(Debug)]
pub struct ReviewJob {
    format: Format,
    /// The `case_count` cases of the run under review, followed by the cases of the other runs.
    outputs: Vec<CaseOutput>,
    case_count: usize,
    /// Whether the reviewed output has one answer for each case.
    is_in_step: bool,
    /// The visible characters of the reviewed output.
    visible_output: String,
    distances: Vec<Option<u32>>,
    distance_job: Option<DistanceJob>,
    /// The part of the result that needs no distances. `None` once the job has returned its result.
    partial_review: Option<Review>,
}

impl ReviewJob {
    /// Reviews `run`. `others` are more runs of the same program, used only to infer the cause.
    pub fn new(format: Format, run: Run, others: &[Run]) -> Self {
        let Matching { mut outputs, extra, is_in_step, has_crash_message } = match_lines(format, run);
        let causes = Vec::from_iter(has_crash_message.then_some(Cause::Crashed));
        let others = others.iter().map(|&other| match_lines(format, other));
        outputs.extend(others.filter(|other| other.is_in_step).flat_map(|other| other.outputs));
        Self {
            format,
            outputs,
            case_count: run.boards.len(),
            is_in_step,
            visible_output: visible_chars(run.output).collect(),
            distances: Vec::new(),
            distance_job: None,
            partial_review: Some(Review { extra, causes, ..Review::default() }),
        }
    }

    /// The judge's line for the case at `index`.
    fn expected(&self, index: usize) -> String {
        self.format.verdict(index + 1, self.distances[index].filter(|&moves| self.format.within_limit(moves)))
    }

    fn slip(&self, index: usize) -> Option<Slip> {
        let expected = self.expected(index);
        match &self.outputs[index] {
            CaseOutput { line: None, .. } => Some(Slip::Missing),
            CaseOutput { claim: None, .. } => Some(Slip::Unreadable),
            CaseOutput { line: Some(line), claim: Some(claim), .. } => {
                (*line != expected).then(|| classify(self.format, index + 1, &expected, line, *claim))
            }
        }
    }

    fn answer(&self, index: usize) -> Option<Answer> {
        let CaseOutput { board, claim, .. } = self.outputs[index];
        Some(Answer { board, distance: self.distances[index], claim: claim? })
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.outputs[..self.case_count].iter().filter_map(|case| case.line.as_deref())
    }

    /// Whether the output starts with all the right answers, although too few lines contain an answer.
    fn has_joined_lines(&self) -> bool {
        let expected: String = (0..self.case_count).map(|index| self.expected(index)).collect();
        let rest = self.visible_output.strip_prefix(&visible_chars(&expected).collect::<String>());
        self.case_count > 1
            && self.outputs[..self.case_count].iter().any(|case| case.claim.is_none())
            && rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// The index and kind of difference of each case that differs, the most useful to debug first.
    fn ranked_slips(&self) -> Vec<(usize, Slip)> {
        let mut slips: Vec<_> =
            (0..self.case_count).filter_map(|index| Some((index, self.slip(index)?))).collect();
        slips.sort_by_key(|&(index, slip)| {
            let distance = self.distances[index].unwrap_or(u32::MAX);
            match slip {
                Slip::Number | Slip::NumberAndWording => (0, distance),
                // Missing answers stay in file order, so that the first shows where the output stops.
                Slip::Missing | Slip::Unreadable => (1, 0),
                Slip::Wording | Slip::TrailingText => (2, distance),
                Slip::Spacing | Slip::Extra => (3, distance),
            }
        });
        slips
    }

    fn causes(&self, slips: &[(usize, Slip)]) -> Vec<Cause> {
        if self.outputs[..self.case_count].iter().all(|case| case.claim.is_none()) {
            return vec![Cause::NoAnswers];
        }
        let answers: Vec<Answer> = (0..self.outputs.len()).filter_map(|index| self.answer(index)).collect();
        let answer_set = AnswerSet { format: self.format, answers: &answers };
        let mut wrong = (slips.iter())
            .filter(|(_, slip)| matches!(slip, Slip::Number | Slip::NumberAndWording))
            .filter_map(|&(index, _)| self.answer(index));
        let mut causes = Vec::from_iter(wrong.next().map(|answer| answer_set.cause_of(answer)));
        // `SolvedBoard` explains only the goal board, so look for a second cause among the others.
        if causes == [Cause::SolvedBoard] {
            causes.extend(
                wrong.find(|answer| answer.board != Board::GOAL).map(|answer| answer_set.cause_of(answer)),
            );
        }
        // Answers that may belong to other cases say nothing about the algorithm.
        if self.is_in_step || causes.is_empty() { causes } else { vec![Cause::OutOfStep] }
    }

    fn complete(&self, partial_review: Review) -> Review {
        let (slips, mut causes) = if self.has_joined_lines() {
            let differing = (0..self.case_count).filter(|&index| self.slip(index).is_some());
            (differing.map(|index| (index, Slip::Spacing)).collect(), vec![Cause::JoinedLines])
        } else {
            let slips = self.ranked_slips();
            let causes = self.causes(&slips);
            (slips, causes)
        };
        let lead = slips.first().map(|&(index, slip)| Difference {
            line: index + 1,
            slip,
            expected: Some(self.expected(index)),
            found: self.outputs[index].line.as_deref().map(truncated),
        });
        let mut wrong: Vec<usize> = slips.iter().map(|(index, _)| index + 1).collect();
        let count = |kinds: [Slip; 2]| slips.iter().filter(|(_, slip)| kinds.contains(slip)).count();
        let missing = count([Slip::Missing, Slip::Unreadable]);
        let misworded = wrong.split_off(count([Slip::Number, Slip::NumberAndWording]) + missing);
        // A crash already explains why answers are absent.
        if !partial_review.causes.is_empty() {
            causes.retain(|cause| !matches!(cause, Cause::NoAnswers | Cause::OutOfStep));
        }
        let causes = [partial_review.causes, causes].concat();
        let lines = self.lines().map(|line| truncated(line) + "\n").collect();
        Review { lines, wrong, missing, misworded, lead, causes, ..partial_review }
    }
}

impl Job for ReviewJob {
    type Output = Review;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Review> {
        while let Some(case) = self.outputs.get(self.distances.len()) {
            if *budget == 0 {
                return None;
            }
            // If the program printed a number, compare it with the true distance, even beyond the limit.
            let limit = self.format.limit().filter(|_| case.claim.and_then(Claim::moves).is_none());
            let new_job = || DistanceJob::new(case.board, Board::GOAL, limit);
            self.distances.push(self.distance_job.get_or_insert_with(new_job).advance(solver, budget)?);
            self.distance_job = None;
            spend(budget, VERDICT_COST);
        }
        let partial_review = self.partial_review.take().expect(JOB_FINISHED_MESSAGE);
        Some(self.complete(partial_review))
    }

    fn progress(&self) -> Option<f64> {
        Some(self.distances.len() as f64 / self.outputs.len().max(1) as f64)
    }
}
