//! Parsing and legal moves: the calls that need no search.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input;
use super::output::to_js;
use crate::{Board, Note, PuzzleError};

/// One board, with notes on what was left out to read it.
#[derive(Serialize, Tsify)]
struct ParsedBoard {
    board: Board,
    notes: Vec<Note>,
}

#[wasm_bindgen(unchecked_return_type = "ParsedBoard")]
pub fn read(board: &JsValue) -> Result<JsValue, PuzzleError> {
    let (board, notes) = input::board(board)?;
    Ok(to_js(&ParsedBoard { board, notes }))
}

#[cfg(feature = "judge")]
#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(
    text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ trimmed?: boolean | undefined }")] options: &JsValue,
) -> Result<JsValue, PuzzleError> {
    let trimmed = input::Options::new(options, &["trimmed"])?.flag("trimmed")?.unwrap_or(false);
    Ok(to_js(&crate::parse_with(&input::text(text)?, trimmed)?))
}

#[wasm_bindgen(unchecked_return_type = "Move[]")]
pub fn neighbors(board: &JsValue) -> Result<JsValue, PuzzleError> {
    Ok(to_js(&input::board(board)?.0.neighbors().collect::<Vec<_>>()))
}

#[wasm_bindgen(unchecked_return_type = "Move[]")]
pub fn replay(board: &JsValue, moves: &JsValue, max_moves: usize) -> Result<JsValue, PuzzleError> {
    Ok(to_js(&input::board(board)?.0.replay_first(&input::text(moves)?, max_moves)?))
}

/// The start and the goal that are written above a move list, and whether it names a square.
#[cfg(feature = "judge")]
#[wasm_bindgen(unchecked_return_type = "ListOutline")]
pub fn outline(moves: &JsValue) -> Result<JsValue, PuzzleError> {
    Ok(to_js(&crate::move_list::outline::ListOutline::read(&input::text(moves)?)?))
}
