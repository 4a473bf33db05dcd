//! What can be read from a move list without playing it.

use serde::Serialize;
use tsify::Tsify;

use super::scanner::leading_square;
use crate::{Board, PuzzleError};

/// The boards after `Start:` and `Goal:`, where a list has them, and whether it names a square.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ListOutline {
    start: Option<Board>,
    goal: Option<Board>,
    has_square: bool,
}

impl ListOutline {
    pub fn read(text: &str) -> Result<Self, PuzzleError> {
        let text = text.to_ascii_lowercase().replace('：', ":");
        Ok(Self {
            start: board_after(&text, ["start:", "起点:"])?,
            goal: board_after(&text, ["goal:", "目标:"])?,
            has_square: text.char_indices().any(|(at, _)| starts_with_square(&text[at..])),
        })
    }
}

/// `b10`, as in a board's binary row `0b10110`, is not a square.
fn starts_with_square(text: &str) -> bool {
    leading_square(text).is_some_and(|(_, rest)| !rest.starts_with(|symbol: char| symbol.is_ascii_digit()))
}

fn board_after(text: &str, labels: [&str; 2]) -> Result<Option<Board>, PuzzleError> {
    let mut after_labels = labels.iter().flat_map(|label| text.split(label).skip(1));
    // Drop the error's position, which refers to the excerpt and not to the user's text.
    let board = after_labels.find_map(leading_cells).map(str::parse).transpose();
    board.map_err(|error: PuzzleError| error.problem.into())
}

/// The cells that `text` starts with. Less than a row is no board, so `Goal: 10 moves` is a title.
fn leading_cells(text: &str) -> Option<&str> {
    // The first move's number may follow immediately, so the board ends at its 25th cell.
    let mut cells = 0;
    let end = text.find(|symbol: char| {
        let is_past = cells == 25 || !(symbol.is_whitespace() || "01*_/\\".contains(symbol));
        cells += usize::from("01*_".contains(symbol));
        is_past
    });
    (cells >= 5).then_some(&text[..end.unwrap_or(text.len())])
}
