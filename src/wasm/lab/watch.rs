//! A search that can be moved to any step, forward or back.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::options;
use crate::PuzzleError;
use crate::lab::rewindable::{RewindableSearch, Scene};
use crate::wasm::input::{self, Options};
use crate::wasm::output::to_js;
use crate::wasm::task::now;

/// The work between checks of the deadline.
const BATCH: u64 = 1024;

#[derive(Serialize, Tsify)]
struct Progress {
    scene: Scene,
    arrived: bool,
}

#[wasm_bindgen]
pub struct WatchTask(RewindableSearch);

#[wasm_bindgen(js_name = watchTask)]
pub fn watch_task(board: &JsValue, options: &JsValue) -> Result<WatchTask, PuzzleError> {
    Ok(WatchTask(RewindableSearch::new(input::board(board)?.0, options::read(options)?)))
}

#[wasm_bindgen]
impl WatchTask {
    /// Moves towards a `Destination` for about `milliseconds`.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn advance(&mut self, milliseconds: f64, destination: &JsValue) -> Result<JsValue, PuzzleError> {
        let deadline = now() + milliseconds;
        self.seek(destination, BATCH, || now() < deadline)
    }

    /// Moves towards a `Destination` for as much work as `events` ordinary events take.
    #[wasm_bindgen(js_name = advanceBy, unchecked_return_type = "Progress")]
    pub fn advance_by(&mut self, events: u32, destination: &JsValue) -> Result<JsValue, PuzzleError> {
        self.seek(destination, events.into(), || false)
    }
}

impl WatchTask {
    fn seek(
        &mut self,
        destination: &JsValue,
        work: u64,
        goes_on: impl Fn() -> bool,
    ) -> Result<JsValue, PuzzleError> {
        const NAMES: [&str; 2] = ["step", "milestoneAfter"];
        let destination = Options::new(destination, &NAMES)?;
        let [step, milestone_after] = NAMES.map(|name| {
            destination.get(name).and_then(|value| value.as_f64()).map_or(u64::MAX, |n| n as u64)
        });
        self.0.rewind(step.min(milestone_after));
        let mut arrived = self.0.seek(step, milestone_after, work);
        while !arrived && goes_on() {
            arrived = self.0.seek(step, milestone_after, work);
        }
        Ok(to_js(&Progress { scene: self.0.scene(), arrived }))
    }
}
