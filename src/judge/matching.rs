//! Decides which line of a program's output answers which case.

use super::claim::Claim;
use super::difference::{truncated, visible_chars};
use super::{Format, Run};
use crate::Board;

/// Text, in lowercase, that a language's runtime, a shell or an IDE prints when a program crashes.
const CRASH_MESSAGES: [&str; 12] = [
    "traceback (most",
    "error:",
    "exception",
    "panic",
    "terminate called",
    "segmentation fault",
    "core dumped",
    "aborted",
    "killed",
    "段错误",
    // Windows' crash statuses start with these digits, in hexadecimal and in decimal.
    "0xc0000",
    "322122",
];

/// Text, in lowercase, that an IDE prints when a program ends.
const EXIT_MESSAGES: [&str; 3] = ["process ", "finished ", "进程"];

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
    pub extra: Option<(usize, String)>,
    /// Whether there is one answer for each case. If not, a line may be matched to the wrong case.
    pub is_in_step: bool,
    pub has_crash_message: bool,
    pub visible_output: String,
}

/// Matches the boards to answers, in order. Lines with no answer are skipped, so that a prompt or a blank line does
/// not make every later case wrong. They are kept only if there is exactly one line for each board, and no
/// message of a crash or an IDE.
pub fn match_lines(format: Format, Run { boards, output }: Run) -> Matching {
    let verdicts = [Some(0), None].map(|distance| format.verdict(1, distance));
    let has_judges_words = |line: &str| verdicts.iter().any(|verdict| words(verdict).eq(words(line)));
    let mut has_crash_message = false;
    let mut lines: Vec<(&str, Option<Claim>)> = Vec::new();
    for line in output.lines() {
        let is_message = contains_any(line, &CRASH_MESSAGES);
        has_crash_message |= is_message;
        // A traceback quotes source lines, such as `    ans = 0`.
        let is_quoted_source = has_crash_message && line.starts_with([' ', '\t']);
        lines.push((line, Claim::parse(line).filter(|_| !is_message && !is_quoted_source)));
    }
    // Debugging output such as `step 3` can look like an answer. If enough lines are in the judge's words, only those
    // are answers.
    if lines.iter().filter(|(line, claim)| claim.is_some() && has_judges_words(line)).count() >= boards.len()
    {
        lines.iter_mut().filter(|(line, _)| !has_judges_words(line)).for_each(|(_, claim)| *claim = None);
    }

    let is_line_per_board =
        lines.len() == boards.len() && !has_crash_message && !contains_any(output, &EXIT_MESSAGES);
    let is_for_a_case = |claim: Option<Claim>| claim.is_some() || is_line_per_board;
    let mut for_cases = lines.iter().filter(|(_, claim)| is_for_a_case(*claim));
    let output_for = |&board: &Board| {
        let found = for_cases.next();
        CaseOutput {
            board,
            line: found.map(|(line, _)| line.to_string()),
            claim: found.and_then(|line| line.1),
        }
    };
    let outputs = boards.iter().map(output_for).collect();

    let mut used = 0;
    let extras = (1..).zip(&lines).filter(|(_, (_, claim))| {
        used += usize::from(is_for_a_case(*claim));
        !is_for_a_case(*claim) || used > boards.len()
    });
    // An IDE prints a blank line before its message, and the message is the line to point out.
    let extra = extras
        .min_by_key(|(_, (line, _))| line.is_empty())
        .map(|(number, (line, _))| (number, truncated(line)));
    let is_in_step = lines.iter().filter(|(_, claim)| claim.is_some()).count() == boards.len();
    Matching {
        outputs,
        extra,
        is_in_step,
        has_crash_message,
        visible_output: visible_chars(output).collect(),
    }
}

fn contains_any(text: &str, messages: &[&str]) -> bool {
    let text = text.to_ascii_lowercase();
    messages.iter().any(|message| text.contains(message))
}

/// The visible characters of a line, without its numbers.
fn words(line: &str) -> impl Iterator<Item = char> {
    visible_chars(line).filter(|c| !matches!(c, '0'..='9' | '-' | '.'))
}
