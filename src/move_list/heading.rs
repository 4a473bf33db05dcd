//! Parses the `Start:` and `Goal:` boards in a move list.

use serde::Serialize;
use tsify::Tsify;

use crate::{Board, PuzzleError};

/// The boards after `Start:` and `Goal:`, where a list has them.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct Heading {
    start: Option<Board>,
    goal: Option<Board>,
}

impl Heading {
    pub fn read(text: &str) -> Result<Self, PuzzleError> {
        let text = text.to_ascii_lowercase().replace('：', ":");
        Ok(Self {
            start: board_after(&text, ["start:", "起点:"])?,
            goal: board_after(&text, ["goal:", "目标:"])?,
        })
    }
}

fn board_after(text: &str, labels: [&str; 2]) -> Result<Option<Board>, PuzzleError> {
    let Some((_, rest)) = labels.iter().find_map(|label| text.split_once(label)) else { return Ok(None) };
    // The first move's number may follow immediately, so the board ends at its 25th cell.
    let mut cells = 0;
    let end = rest.find(|symbol: char| {
        let is_past = cells == 25 || !(symbol.is_whitespace() || "01*_/\\".contains(symbol));
        cells += usize::from("01*_".contains(symbol));
        is_past
    });
    // Drop the error's position, which refers to this excerpt and not to the user's text.
    rest[..end.unwrap_or(rest.len())].parse().map(Some).map_err(|error: PuzzleError| error.problem.into())
}
