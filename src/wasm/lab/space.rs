//! The list of every board, and the check of a heuristic against it.

use std::fmt::Write;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::heuristic;
use crate::lab::{Boards, CheckJob};
use crate::wasm::input::Options;
use crate::wasm::output::to_js;
use crate::wasm::task::now;
use crate::{Board, Job, PuzzleError};

/// The number of boards between checks of the deadline.
const BATCH: u64 = 8192;

/// The boards to include: those within `limit` moves of `goal`, or all.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Scope {
    goal: Board,
    limit: Option<u32>,
}

fn scope(options: &JsValue) -> Result<Scope, PuzzleError> {
    let options = Options::new(options, &["goal", "limit"])?;
    Ok(Scope { goal: options.goal(&mut Vec::new())?, limit: options.whole("limit", None)? })
}

/// A validated copy of the options of `LabBoards` and `LabCheck`.
#[wasm_bindgen(js_name = readScope, unchecked_return_type = "Scope")]
pub fn read_scope(options: &JsValue) -> Result<JsValue, PuzzleError> {
    scope(options).map(|scope| to_js(&scope))
}

/// The boards, nearest first.
#[wasm_bindgen]
pub struct LabBoards(Boards);

#[wasm_bindgen]
impl LabBoards {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Self, PuzzleError> {
        scope(options).map(|Scope { goal, limit }| Self(Boards::new(goal, limit)))
    }

    /// The next `count` boards, fewer only at the end: a board, a tab and its distance on each line. Passing one string
    /// to JavaScript is many times faster than passing an object for each board.
    pub fn lines(&mut self, count: usize) -> String {
        let (mut lines, mut ending) = (String::new(), (u32::MAX, String::new()));
        for (board, distance) in self.0.by_ref().take(count) {
            if ending.0 != distance {
                ending = (distance, format!("\t{distance}\n"));
            }
            write!(lines, "{board}").unwrap_throw();
            lines += &ending.1;
        }
        lines
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }
}

/// The check of a heuristic.
#[wasm_bindgen]
pub struct LabCheck(CheckJob);

#[wasm_bindgen]
impl LabCheck {
    #[wasm_bindgen(constructor)]
    pub fn new(heuristic: &JsValue, options: &JsValue) -> Result<Self, PuzzleError> {
        let (estimator, Scope { goal, limit }) = (heuristic::read(heuristic)?, scope(options)?);
        Ok(Self(CheckJob::new(&estimator, goal, limit)))
    }

    /// Runs for about `milliseconds`, and returns whether the check is done.
    pub fn advance(&mut self, milliseconds: f64) -> Result<bool, PuzzleError> {
        let deadline = now() + milliseconds;
        while !self.0.examine(&mut { BATCH })? {
            if now() >= deadline {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.0.progress().unwrap_or_default()
    }

    /// The report for the boards examined so far.
    #[wasm_bindgen(unchecked_return_type = "HeuristicReport")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}
