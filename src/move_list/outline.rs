//! What can be read from a move list without playing it.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::tokens::{Kind, Lines, Token, strip_any};
use super::written::square_of;
use crate::notation::parse_one_in;
use crate::{Assumption, Board, Problem, PuzzleError};

const START_LABELS: &str = "start: start： 起点: 起点：";
const GOAL_LABELS: &str = "goal: goal： 目标: 目标：";
/// Reading after a label takes time in proportion to the whole text, so only the first few labels are read.
const MAX_LABELS: usize = 6;

/// The boards after `Start:` and `Goal:`, where a list has them, and whether it names a square.
#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListOutline {
    start: Option<Board>,
    goal: Option<Board>,
    has_square: bool,
}

impl ListOutline {
    pub fn read(text: &str) -> Result<Self, PuzzleError> {
        // A label's text runs to the next label or move. Each label is whether it is the goal's, and that range.
        let (mut outline, mut labels) = (Self::default(), Vec::<(bool, Range<usize>)>::new());
        for line in Lines::new(text) {
            for (index, token) in line.iter().enumerate() {
                let rest = &text[token.start..];
                let after_goal = strip_any(GOAL_LABELS, rest);
                let after_label = after_goal.or(strip_any(START_LABELS, rest));
                let is_square = square_of(token).is_some();
                outline.has_square |= is_square;
                if let Some((_, range)) = labels.last_mut().filter(|(_, range)| range.end == text.len()) {
                    if after_label.is_some() {
                        range.end = token.start;
                    } else if is_square {
                        range.end = start_of_move(&line[..=index]).max(range.start);
                    }
                }
                if let Some(after) = after_label {
                    labels.push((after_goal.is_some(), text.len() - after.len()..text.len()));
                }
            }
        }
        for (is_in_goal, range) in labels.into_iter().take(MAX_LABELS) {
            let board = if is_in_goal { &mut outline.goal } else { &mut outline.start };
            if board.is_none() {
                *board = board_in(text, range).map_err(|error| PuzzleError { is_in_goal, ..error })?;
            }
        }
        Ok(outline)
    }
}

/// Where the move whose square is the last of `line` begins, with its number and words.
fn start_of_move(line: &[Token]) -> usize {
    let mut start = line[line.len() - 1].start;
    for (index, token) in line.iter().enumerate().rev().skip(1) {
        match (token.kind, token.end - token.start) {
            // A text field removes line breaks, which joins the move's number to the board's last row.
            (Kind::ListNumber, 2..) => return token.end - 1,
            (Kind::Number, 1) if index == 0 => start = token.start,
            (Kind::Number | Kind::Cells, _) => break,
            _ => start = token.start,
        }
    }
    start
}

/// The board after a label. There is none after `Goal: 10 moves`, nor in a problem statement with its sample.
fn board_in(text: &str, mut range: Range<usize>) -> Result<Option<Board>, PuzzleError> {
    // The space after the label, and the one before the next word, are not the empty square.
    range.start += usize::from(text[range.clone()].starts_with(' '));
    range.end -= usize::from(range.end < text.len() && text[range.clone()].ends_with(' '));
    match parse_one_in(text, range) {
        Ok((_, notes)) if notes.iter().any(|note| note.assumption == Assumption::BeforeCount) => Ok(None),
        Ok((board, _)) => Ok(Some(board)),
        Err(PuzzleError { problem: Problem::Empty, .. }) => Ok(None),
        Err(error) => Err(error),
    }
}
