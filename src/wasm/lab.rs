//! The textbook searches.

use wasm_bindgen::prelude::*;

use super::input::{self, Options};
use super::output::plain;
use super::task::now;
use crate::lab::history::History;
use crate::lab::{Algorithm, Deepening, EventKind, Heuristic, Search, Settings, Status};
use crate::{Board, Problem, PuzzleError};

const KNOWN: &[&str] = &["algorithm", "goal", "limit", "heuristic", "dedupe", "ordered", "deepening"];
const ALGORITHMS: &[(&str, Algorithm)] = &[
    ("bfs", Algorithm::Bfs),
    ("bidirectional", Algorithm::Bidirectional),
    ("iddfs", Algorithm::Iddfs),
    ("astar", Algorithm::AStar),
    ("ida", Algorithm::Ida),
];
const HEURISTICS: &[(&str, Heuristic)] = &[
    ("misplaced", Heuristic::Misplaced),
    ("differing-minus-one", Heuristic::DifferingMinusOne),
    ("differing", Heuristic::Differing),
    ("patterns", Heuristic::Patterns),
];
const DEEPENINGS: &[(&str, Deepening)] = &[("linear", Deepening::Linear), ("binary", Deepening::Binary)];

/// The events between two looks at the clock.
const BATCH: u64 = 1024;

fn read(board: &JsValue, options: &JsValue) -> Result<(Board, Settings), PuzzleError> {
    let (board, mut notes) = input::board(board)?;
    let options = Options::new(options, KNOWN)?;
    let missing = || Problem::OptionChoice {
        name: "algorithm",
        choices: ALGORITHMS.iter().map(|choice| choice.0).collect(),
    };
    let usual = Settings::new(options.choice("algorithm", ALGORITHMS)?.ok_or_else(missing)?);
    let settings = Settings {
        goal: options.goal(&mut notes)?,
        limit: options.whole("limit", None)?,
        heuristic: options.choice("heuristic", HEURISTICS)?.unwrap_or(usual.heuristic),
        dedupe: options.flag("dedupe")?.unwrap_or(usual.dedupe),
        ordered: options.flag("ordered")?.unwrap_or(usual.ordered),
        deepening: options.choice("deepening", DEEPENINGS)?.unwrap_or(usual.deepening),
        ..usual
    };
    Ok((board, settings))
}

/// A search that only goes forward.
#[wasm_bindgen]
pub struct LabSearch(Search);

#[wasm_bindgen]
impl LabSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsValue, options: &JsValue) -> Result<Self, PuzzleError> {
        read(board, options).map(|(board, settings)| Self(Search::new(board, settings)))
    }

    #[wasm_bindgen(unchecked_return_type = "Event[]")]
    pub fn step(&mut self, count: u32) -> JsValue {
        plain(&(0..count).map_while(|_| self.0.step()).collect::<Vec<_>>())
    }

    /// Tells whether there is more to do.
    pub fn run(&mut self, expansions: u32) -> bool {
        self.0.run(expansions.into());
        self.0.status() == Status::Running
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        plain(&self.0.state())
    }

    /// The number of events so far, whether stepped or run.
    pub fn events(&self) -> f64 {
        self.0.counters().events as f64
    }
}

/// A search that can also be stepped back.
#[wasm_bindgen]
pub struct LabHistory(History);

#[wasm_bindgen]
impl LabHistory {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &JsValue, options: &JsValue) -> Result<Self, PuzzleError> {
        read(board, options).map(|(board, settings)| Self(History::new(board, settings)))
    }

    /// Works towards `step` for about `milliseconds`, and tells whether it has arrived. It arrives early at the
    /// search's end, and at the first end of a depth or bound that comes after `milestone_after`.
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
        plain(&self.0.scene())
    }
}
