//! Decides which line of a program's output answers which case.

use super::claim::Claim;
use super::compare::{Difference, Slip, truncated, visible_chars};
use super::{Format, Run};
use crate::Board;

#[derive(Debug)]
pub struct CaseOutput {
    pub board: Board,
    pub line: Option<String>,
    pub claim: Option<Claim>,
}

pub struct Matching {
    /// One for each board.
    pub outputs: Vec<CaseOutput>,
    /// The first line that belongs to no case.
    pub extra: Option<Difference>,
    /// Whether there is one answer for each case. If not, a line may be matched to the wrong case.
    pub is_in_step: bool,
}

/// Matches the boards to lines, in order. While there are more lines than boards, lines with no answer are skipped,
/// so that a prompt or a blank line does not make every later case wrong.
pub fn match_lines(format: Format, Run { boards, output }: Run) -> Matching {
    let verdicts = [Some(0), None].map(|distance| format.verdict(1, distance));
    let has_judges_words = |line: &str| verdicts.iter().any(|verdict| words(verdict).eq(words(line)));
    // Debugging output such as `took 3 ms` has a number too. If enough lines are in the judge's words, only those are
    // answers.
    let worded = output.lines().filter(|line| has_judges_words(line)).filter_map(Claim::parse).count();
    let answer_in =
        |line: &str| Claim::parse(line).filter(|_| worded < boards.len() || has_judges_words(line));

    let mut surplus = output.lines().count().saturating_sub(boards.len());
    let (mut outputs, mut extra, mut answer_count) = (Vec::new(), None, 0);
    for (index, line) in output.lines().enumerate() {
        let claim = answer_in(line);
        answer_count += usize::from(claim.is_some());
        match boards.get(outputs.len()) {
            Some(&board) if claim.is_some() || surplus == 0 => {
                outputs.push(CaseOutput { board, line: Some(line.to_owned()), claim });
            }
            _ => {
                surplus -= 1;
                let found = Some(truncated(line));
                extra.get_or_insert(Difference { line: index + 1, slip: Slip::Extra, expected: None, found });
            }
        }
    }

    // A program words all its numbers alike, so if only some are in the judge's words, the others are not answers.
    let numbers = || outputs.iter().filter(|case| case.claim.and_then(Claim::moves).is_some());
    let is_worded = |case: &CaseOutput| case.line.as_deref().is_some_and(has_judges_words);
    let is_worded_alike = numbers().all(is_worded) || !numbers().any(is_worded);
    let is_in_step = answer_count == boards.len() && is_worded_alike;

    let unanswered =
        boards[outputs.len()..].iter().map(|&board| CaseOutput { board, line: None, claim: None });
    outputs.extend(unanswered);
    Matching { outputs, extra, is_in_step }
}

/// The visible characters of a line, without its numbers.
fn words(line: &str) -> impl Iterator<Item = char> {
    visible_chars(line).filter(|c| !matches!(c, '0'..='9' | '-' | '.'))
}
