//! Finds every case that a program gets wrong, and the likely causes.

use super::cause::{Answer, AnswerSet, Cause};
use super::claim::Claim;
use super::difference::{Difference, Slip, classify, truncated, visible_chars};
use super::matching::{CaseOutput, Matching, match_lines};
use super::{DistancesJob, Format};
use crate::Board;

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
    /// The cases with a wrong answer, the nearest to the goal first.
    pub wrong: Vec<usize>,
    /// The cases with no answer, in order.
    pub missing: Vec<usize>,
    /// The other cases whose line differs: wording errors before spacing errors, each nearest to the goal first.
    pub misworded: Vec<usize>,
    /// The difference to show first: the first of `wrong`, `missing` or `misworded`.
    pub lead: Option<Difference>,
    /// The number and text of the first line that belongs to no case. It is blank only if all such lines are.
    pub extra: Option<(usize, String)>,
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
pub type ReviewJob = DistancesJob<Review>;

impl ReviewJob {
    /// Reviews `run`. `others` are more runs of the same program, used only to infer the cause.
    pub fn new(format: Format, run: Run, others: &[Run]) -> Self {
        let matching = match_lines(format, run);
        let others = others.iter().map(|&other| match_lines(format, other)).filter(|other| other.is_in_step);
        let mut claims: Vec<_> = matching.outputs.iter().map(|case| (case.board, case.claim)).collect();
        claims.extend(others.flat_map(|other| other.outputs).map(|case| (case.board, case.claim)));
        // If the program printed a number, compare it with the true distance, even beyond the limit.
        let limit = |claim: Option<Claim>| format.limit().filter(|_| claim.and_then(Claim::moves).is_none());
        Self::of(claims.iter().map(|&(board, claim)| (board, limit(claim))).collect(), move |distances| {
            let answer = |(&(board, claim), &distance): (&(_, Option<_>), _)| {
                Some(Answer { board, distance, claim: claim? })
            };
            let answers: Vec<Answer> = claims.iter().zip(&distances).filter_map(answer).collect();
            review(matching, &distances, &AnswerSet { format, answers: &answers })
        })
    }
}

fn review(matching: Matching, distances: &[Option<u32>], answers: &AnswerSet) -> Review {
    let (cases, format) = (&matching.outputs, answers.format);
    let verdict = |index: usize| {
        format.verdict(index + 1, distances[index].filter(|&moves| format.within_limit(moves)))
    };
    let expected: Vec<String> = (0..cases.len()).map(verdict).collect();
    let is_joined = has_joined_lines(&matching, &expected.concat());
    let slip = |index: usize| match &cases[index] {
        CaseOutput { line: Some(line), .. } if *line == expected[index] => None,
        _ if is_joined => Some(Slip::Spacing),
        CaseOutput { line: None, .. } => Some(Slip::Missing),
        CaseOutput { claim: None, .. } => Some(Slip::Unreadable),
        CaseOutput { line: Some(line), claim: Some(claim), .. } => {
            Some(classify(format, index + 1, &expected[index], line, *claim))
        }
    };
    let slips: Vec<Option<Slip>> = (0..cases.len()).map(slip).collect();
    let cases_with = |kinds: &[Slip]| -> Vec<usize> {
        (1..=cases.len())
            .filter(|number| slips[number - 1].is_some_and(|slip| kinds.contains(&slip)))
            .collect()
    };
    let nearest_first = |kinds: &[Slip]| {
        let mut numbers = cases_with(kinds);
        numbers.sort_by_key(|number| distances[number - 1].unwrap_or(u32::MAX));
        numbers
    };
    let wrong = nearest_first(&[Slip::Number, Slip::NumberAndWording]);
    let missing = cases_with(&[Slip::Missing, Slip::Unreadable]);
    let misworded =
        [nearest_first(&[Slip::Wording, Slip::TrailingText]), nearest_first(&[Slip::Spacing])].concat();
    let lead = wrong.iter().chain(&missing).chain(&misworded).next().and_then(|&case| {
        let found = cases[case - 1].line.as_deref().map(truncated);
        Some(Difference { case, slip: slips[case - 1]?, expected: expected[case - 1].clone(), found })
    });

    let wrong_answers = wrong.iter().filter_map(|number| {
        let CaseOutput { board, claim, .. } = cases[number - 1];
        Some(Answer { board, distance: distances[number - 1], claim: claim? })
    });
    let mut causes = Vec::from_iter(matching.has_crash_message.then_some(Cause::Crashed));
    if is_joined {
        causes.push(Cause::JoinedLines);
    } else if matching.is_in_step {
        causes.extend(answers.causes_of(wrong_answers));
    } else if causes.is_empty() && missing.len() == cases.len() {
        causes.push(Cause::NoAnswers);
    } else if causes.is_empty() && !wrong.is_empty() {
        // Answers that may belong to other cases say nothing about the algorithm.
        causes.push(Cause::OutOfStep);
    }
    let lines =
        cases.iter().filter_map(|case| case.line.as_deref()).map(|line| truncated(line) + "\n").collect();
    Review { lines, wrong, missing, misworded, lead, extra: matching.extra, causes }
}

/// Whether the output starts with all the right answers, although too few lines contain an answer.
fn has_joined_lines(Matching { outputs, visible_output, .. }: &Matching, expected: &str) -> bool {
    let rest = visible_output.strip_prefix(&visible_chars(expected).collect::<String>());
    outputs.len() > 1
        && outputs.iter().any(|case| case.claim.is_none())
        && rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}
