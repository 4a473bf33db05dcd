//! The list of every board, and the check of a heuristic against it.

use std::fmt::Write;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::heuristic;
use crate::lab::{Boards, CheckJob, HeuristicReport};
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

/// A validated copy of the options of `LabBoards` and `checkTask`.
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

#[derive(Serialize, Tsify)]
struct CheckProgress {
    /// Covers the boards examined so far.
    report: HeuristicReport,
    /// From 0 to 1.
    share: f64,
    done: bool,
}

/// The check of a heuristic.
#[wasm_bindgen]
pub struct CheckTask(CheckJob);

#[wasm_bindgen(js_name = checkTask)]
pub fn check_task(heuristic: &JsValue, options: &JsValue) -> Result<CheckTask, PuzzleError> {
    let (heuristic, Scope { goal, limit }) = (heuristic::read(heuristic)?, scope(options)?);
    Ok(CheckTask(CheckJob::new(&heuristic, goal, limit)))
}

#[wasm_bindgen]
impl CheckTask {
    /// Works for about `milliseconds`.
    #[wasm_bindgen(unchecked_return_type = "CheckProgress")]
    pub fn advance(&mut self, milliseconds: f64) -> Result<JsValue, PuzzleError> {
        let deadline = now() + milliseconds;
        loop {
            let done = self.0.examine(&mut { BATCH })?;
            if done || now() >= deadline {
                let share = self.0.progress().unwrap_or_default();
                return Ok(to_js(&CheckProgress { report: self.0.report(), share, done }));
            }
        }
    }
}
