//! Times a method on a set of boards. A quick set is repeated and its best time counts, as the first runs are cold.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::method::{self, Method};
use crate::lab::State;
use crate::wasm::input::{self, Options};
use crate::wasm::output::to_js;
use crate::wasm::task::now;
use crate::{Board, PuzzleError};

/// Browsers' clocks are too coarse to time anything shorter, so a sample has as many passes over the set as it takes.
const SAMPLE_MILLISECONDS: f64 = 8.0;
const MAX_SAMPLES: u32 = 50;

#[derive(Serialize, Tsify)]
struct Measurement {
    /// One for each board that has been begun.
    runs: Vec<Run>,
    /// Whether the figures are final. If a run is then missing or still running, the time ran out.
    done: bool,
}

/// The work on one board.
#[derive(Serialize, Tsify)]
struct Run {
    state: State,
    milliseconds: f64,
}

#[wasm_bindgen]
pub struct MeasureTask {
    boards: Vec<Board>,
    method: Box<dyn Method>,
    /// The milliseconds after which the first pass is given up, and after which repeating stops.
    budget: f64,
    repeat: f64,
    spent: f64,
    /// The boards finished, over all passes.
    finished: usize,
    /// The current sample: the time for each board, and the number of passes.
    times: Vec<f64>,
    passes: u32,
    samples: u32,
    result: Measurement,
}

#[wasm_bindgen(js_name = measureTask)]
pub fn measure_task(
    boards: Vec<JsValue>,
    options: &JsValue,
    time: &JsValue,
) -> Result<MeasureTask, PuzzleError> {
    let boards =
        boards.iter().map(|board| Ok(input::board(board)?.0)).collect::<Result<Vec<_>, PuzzleError>>()?;
    let time = Options::new(time, &["budget", "repeat"])?;
    let [budget, repeat] = ["budget", "repeat"].map(|name| time.get(name)?.as_f64());
    let mut method = method::read(options)?;
    if let Some(&first) = boards.first() {
        method.begin(first, true);
    }
    Ok(MeasureTask {
        method,
        budget: budget.unwrap_or(f64::INFINITY),
        repeat: repeat.unwrap_or(0.0),
        spent: 0.0,
        finished: 0,
        times: vec![0.0; boards.len()],
        passes: 0,
        samples: 0,
        result: Measurement { runs: Vec::new(), done: boards.is_empty() },
        boards,
    })
}

#[wasm_bindgen]
impl MeasureTask {
    /// Works for about `milliseconds`, and returns the figures so far.
    #[wasm_bindgen(unchecked_return_type = "Measurement")]
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        let deadline = now() + milliseconds;
        while !self.result.done && self.run_batch() < deadline {}
        self.report();
        to_js(&self.result)
    }
}

impl MeasureTask {
    /// Returns the time at which the batch ended.
    fn run_batch(&mut self) -> f64 {
        let count = self.boards.len();
        let before = now();
        let is_finished = self.method.advance();
        let after = now();
        self.spent += after - before;
        self.times[self.finished % count] += after - before;
        if is_finished {
            self.report();
            self.finished += 1;
            let next = self.finished % count;
            if next == 0 {
                self.end_pass();
            }
            self.method.begin(self.boards[next], next == 0);
        }
        let allowed = if self.finished < count { self.budget } else { self.repeat };
        self.result.done = self.spent >= allowed || self.samples == MAX_SAMPLES;
        after
    }

    /// Records the current board's figures. Later passes would give the same counters.
    fn report(&mut self) {
        if let Some(&milliseconds) = self.times.get(self.finished) {
            self.result.runs.truncate(self.finished);
            self.result.runs.push(Run { state: self.method.state(), milliseconds });
        }
    }

    fn end_pass(&mut self) {
        self.passes += 1;
        let (total, passes) = (self.times.iter().sum::<f64>(), f64::from(self.passes));
        if total < SAMPLE_MILLISECONDS {
            return;
        }
        let runs = &mut self.result.runs;
        if self.samples == 0 || total / passes < runs.iter().map(|run| run.milliseconds).sum() {
            for (run, time) in runs.iter_mut().zip(&self.times) {
                run.milliseconds = time / passes;
            }
        }
        self.times.fill(0.0);
        (self.passes, self.samples) = (0, self.samples + 1);
    }
}
