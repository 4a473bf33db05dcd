//! Test boards with the empty square in different positions, and assertions about parsing.
#![allow(dead_code, reason = "each test file uses some")]

use knights_puzzle::{Board, Place, Problem, parse};

pub const INNER: &str = "11011/0*111/01011/00001/00100";
pub const FIRST: &str = "11011/*0111/01011/00001/00100";
pub const LAST: &str = "11011/0111*/01011/00001/00100";
pub const OPENING: &str = "*1011/10111/01011/00001/00100";
pub const CLOSING: &str = "11011/00111/01011/00001/0010*";

pub fn rows(board: &str) -> String {
    board.replace('/', "\n") + "\n"
}

/// Asserts that `text` parses to `boards` and `notes`. Each note is written as `code@line`.
#[track_caller]
pub fn assert_reads(text: &str, boards: &[&str], notes: &[&str]) {
    let parsed = parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(parsed.boards.iter().map(Board::to_string).collect::<Vec<_>>(), boards, "{text:?}");
    let noted: Vec<_> =
        parsed.notes.iter().map(|note| format!("{}@{}", note.assumption.code(), note.line)).collect();
    assert_eq!(noted, notes, "{text:?}");
}

#[track_caller]
pub fn assert_rejects(text: &str, problem: Problem, line: usize, column: usize) {
    let error = parse(text).expect_err(text);
    assert_eq!((error.problem, error.place), (problem, Some(Place { line, column })), "{text:?}");
}
