//! Heuristics from JavaScript: a name, a formula or a function.

use std::cell::OnceCell;

use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::options::values;
use crate::PuzzleError;
use crate::lab::heuristic::{HeuristicName, Term};
use crate::lab::{Heuristic, HeuristicFault};
use crate::wasm::input::{self, Options};
use crate::wasm::output::to_js;

/// A function that throws or returns a non-number counts as not finite. A caller that wants the exception must catch it.
pub(super) fn read(value: &JsValue) -> Result<Heuristic, PuzzleError> {
    if !value.is_function() {
        return formula(value)?.parse();
    }
    // Each search or check calls `read` again, so the goal never changes and its text can be cached.
    let (function, goal_text) = (value.clone().unchecked_into::<Function>(), OnceCell::new());
    Ok(Heuristic::from_fn(move |board, goal| {
        let goal = goal_text.get_or_init(|| JsValue::from(goal.to_string()));
        let value = function.call2(&JsValue::UNDEFINED, &board.to_string().into(), goal);
        value.ok().and_then(|value| value.as_f64()).unwrap_or(f64::NAN)
    }))
}

fn formula(value: &JsValue) -> Result<String, PuzzleError> {
    if value.is_string() { input::text(value) } else { Err(HeuristicFault::NotFormula.into()) }
}

/// The result of parsing a heuristic's text.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct ParsedHeuristic {
    /// Its name, unless it is a formula of the user's own.
    name: Option<HeuristicName>,
    /// The terms that it uses.
    terms: Vec<Term>,
}

#[wasm_bindgen(js_name = readHeuristic, unchecked_return_type = "ParsedHeuristic")]
pub fn read_heuristic(text: &JsValue) -> Result<JsValue, PuzzleError> {
    let text = formula(text)?;
    let heuristic: Heuristic = text.parse()?;
    let terms = values(Term::NAMED).into_iter().filter(|&term| heuristic.uses(term)).collect();
    Ok(to_js(&ParsedHeuristic { name: HeuristicName::of(&text), terms }))
}

#[wasm_bindgen(js_name = estimateOf)]
pub fn estimate_of(heuristic: &JsValue, board: &JsValue, options: &JsValue) -> Result<f64, PuzzleError> {
    let (board, mut notes) = input::board(board)?;
    read(heuristic)?.estimate(board, Options::new(options, &["goal"])?.goal(&mut notes)?)
}
