//! A faster way to get a distance than a task. The small core leaves it out to save a kilobyte.

use wasm_bindgen::prelude::*;

use super::solver::SolveArguments;
use super::task::with_solver;
use crate::PuzzleError;

/// Does not use a `Task`, because creating one takes longer than solving most boards.
#[wasm_bindgen]
pub fn distance(board: &JsValue, options: &JsValue) -> Result<Option<u32>, PuzzleError> {
    let SolveArguments { board, goal, limit, .. } = SolveArguments::read(board, options, &["goal", "limit"])?;
    Ok(with_solver(|solver| solver.distance(board, goal, limit)))
}
