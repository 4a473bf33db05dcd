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
const BATCH: u32 = 1024;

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
    /// Moves towards a `Destination`, in batches of `work` or else of `BATCH`, until `milliseconds` have passed.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn advance(
        &mut self,
        milliseconds: f64,
        destination: &JsValue,
        work: Option<u32>,
    ) -> Result<JsValue, PuzzleError> {
        const NAMES: [&str; 2] = ["step", "milestoneAfter"];
        let (deadline, destination) = (now() + milliseconds, Options::new(destination, &NAMES)?);
        let [step, milestone_after] = NAMES.map(|name| {
            destination.get(name).and_then(|value| value.as_f64()).map_or(u64::MAX, |n| n as u64)
        });
        self.0.rewind(step.min(milestone_after));
        loop {
            let arrived = self.0.seek(step, milestone_after, work.unwrap_or(BATCH));
            if arrived || now() >= deadline {
                return Ok(to_js(&Progress { scene: self.0.scene(), arrived }));
            }
        }
    }
}
