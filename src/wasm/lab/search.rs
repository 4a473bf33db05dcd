//! The textbook searches.

use wasm_bindgen::prelude::*;

use super::options;
use crate::PuzzleError;
use crate::lab::rewindable::RewindableSearch;
use crate::lab::{EventKind, Search, Status};
use crate::wasm::input;
use crate::wasm::output::to_js;
use crate::wasm::task::now;

/// The number of events between checks of the deadline.
const BATCH: u64 = 1024;

/// A search that only goes forward.
#[wasm_bindgen]
pub struct LabSearch(Search);

#[wasm_bindgen]
impl LabSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsValue, options: &JsValue) -> Result<Self, PuzzleError> {
        let ((board, _), (settings, estimator)) = (input::board(board)?, options::read(options)?);
        Ok(Self(Search::with_estimator(board, settings, estimator)))
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn step(&mut self, count: u32) -> JsValue {
        to_js(&(0..count).map_while(|_| self.0.step()).collect::<Vec<_>>())
    }

    /// Returns whether the search is still running.
    pub fn run(&mut self, expansions: u32) -> bool {
        self.0.run(expansions.into());
        self.0.status() == Status::Running
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&self.0.state())
    }

    /// Throws the search's error, if it has failed.
    #[wasm_bindgen(js_name = throwIfFailed)]
    pub fn throw_if_failed(&self) -> Result<(), PuzzleError> {
        self.0.error().map_or(Ok(()), Err)
    }
}

/// A search that can also be stepped back.
#[wasm_bindgen]
pub struct LabHistory(RewindableSearch);

#[wasm_bindgen]
impl LabHistory {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsValue, options: &JsValue) -> Result<Self, PuzzleError> {
        let ((board, _), (settings, estimator)) = (input::board(board)?, options::read(options)?);
        Ok(Self(RewindableSearch::new(board, settings, estimator)))
    }

    /// Moves towards `step` for about `milliseconds`, and returns whether the seek is finished. It finishes early at the
    /// search's end, and at the first end of a depth or bound that comes after step `milestone_after`.
    pub fn seek(&mut self, step: f64, milestone_after: f64, milliseconds: f64) -> bool {
        let (step, milestone_after, deadline) = (step as u64, milestone_after as u64, now() + milliseconds);
        self.0.rewind(step.min(milestone_after));
        while self.0.cursor() < step {
            match self.0.forward() {
                None => break,
                Some(EventKind::RuledOut | EventKind::Found) if self.0.cursor() > milestone_after => break,
                _ if self.0.cursor().is_multiple_of(BATCH) && now() >= deadline => return false,
                _ => {}
            }
        }
        true
    }

    #[wasm_bindgen(unchecked_return_type = "Scene")]
    pub fn scene(&self) -> JsValue {
        to_js(&self.0.scene())
    }
}
