//! Wraps a [`Job`] for JavaScript. All tasks share one solver.

use std::cell::RefCell;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::output::to_js;
use crate::{Job, Solver};

/// The work done between two deadline checks: well under a millisecond.
pub const BUDGET: u64 = 10_000;

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new());
}

#[wasm_bindgen]
extern "C" {
    // Pages, workers and Node have no global type in common to ask for it.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// Calls `work` with this instance's solver.
pub fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> T {
    SOLVER.with_borrow_mut(work)
}

/// Milliseconds on a monotonic clock.
pub fn now() -> f64 {
    CLOCK.with(Performance::now)
}

/// A job, and a function that converts its result for JavaScript.
struct Converted<J, F>(J, F);

impl<J: Job, R: Serialize, F: FnMut(J::Output) -> R> Job for Converted<J, F> {
    type Output = JsValue;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<JsValue> {
        self.0.advance(solver, budget).map(|output| to_js(&self.1(output)))
    }

    fn progress(&self) -> Option<f64> {
        self.0.progress()
    }
}

/// Work in progress. Free it when it has finished, or earlier to cancel it.
#[wasm_bindgen]
pub struct Task(Box<dyn Job<Output = JsValue>>);

impl Task {
    pub(super) fn new<J: Job + 'static, R: Serialize>(
        job: J,
        convert: impl FnMut(J::Output) -> R + 'static,
    ) -> Self {
        Self(Box::new(Converted(job, convert)))
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about `milliseconds`. Returns the result, or `undefined` if there is more to do.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn advance(&mut self, milliseconds: f64) -> JsValue {
        let deadline = now() + milliseconds;
        loop {
            if let Some(answer) = with_solver(|solver| self.0.advance(solver, &mut { BUDGET })) {
                return answer;
            }
            if now() >= deadline {
                return JsValue::UNDEFINED;
            }
        }
    }

    /// The share of the work that is done, from 0 to 1, if it is known.
    pub fn progress(&self) -> Option<f64> {
        self.0.progress()
    }
}
