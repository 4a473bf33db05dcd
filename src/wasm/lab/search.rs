//! The textbook searches.

use wasm_bindgen::prelude::*;

use super::options;
use crate::PuzzleError;
use crate::lab::Search;
use crate::wasm::input;
use crate::wasm::output::to_js;

/// A search that only goes forward.
#[wasm_bindgen]
pub struct LabSearch(Search);

#[wasm_bindgen]
impl LabSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsValue, options: &JsValue) -> Result<Self, PuzzleError> {
        Ok(Self(Search::new(input::board(board)?.0, options::read(options)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn step(&mut self, count: u32) -> JsValue {
        to_js(&(0..count).map_while(|_| self.0.step()).collect::<Vec<_>>())
    }

    pub fn run(&mut self, expansions: u32) {
        self.0.run(expansions.into());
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
