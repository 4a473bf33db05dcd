//! What the lab shows of the solver, and the sets of boards that it compares searches on.

use wasm_bindgen::prelude::*;

use crate::lab::heuristic::patterns_for;
use crate::solver::inspect::TableSavingsJob;
use crate::wasm::input::{self, Options};
use crate::wasm::output::to_js;
use crate::wasm::task::Task;
use crate::{Board, PuzzleError};

fn board_and_goal(board: &JsValue, options: &JsValue) -> Result<(Board, Board), PuzzleError> {
    Ok((input::board(board)?.0, Options::new(options, &["goal"])?.goal(&mut Vec::new())?))
}

#[wasm_bindgen(js_name = patternLookups, unchecked_return_type = "PatternLookups")]
pub fn pattern_lookups(board: &JsValue, options: &JsValue) -> Result<JsValue, PuzzleError> {
    board_and_goal(board, options).map(|(board, goal)| to_js(&patterns_for(goal).lookups(board)))
}

#[wasm_bindgen(js_name = tableSavingsTask)]
pub fn table_savings_task(board: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    board_and_goal(board, options)
        .map(|(board, goal)| Task::new(TableSavingsJob::new(board, goal), |rows| rows))
}

#[cfg(feature = "generate")]
#[wasm_bindgen(js_name = boardSetTask)]
pub fn board_set_task(options: &JsValue) -> Result<Task, PuzzleError> {
    let options = Options::new(options, &["count", "distance", "seed"])?;
    let (count, distance) = (options.whole("count", None)?, options.whole("distance", None)?);
    let seed = input::text(&options.get("seed").unwrap_or_default())?;
    // The job rejects a missing number with a message that gives its range.
    let job = crate::generate::SetJob::at_distance(distance.unwrap_or(u32::MAX), count.unwrap_or(0), &seed)?;
    Ok(Task::new(job, |boards| boards))
}
