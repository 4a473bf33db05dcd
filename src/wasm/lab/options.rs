//! Parses a search's options, and exports their choices and defaults to JavaScript.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::heuristic;
use crate::lab::heuristic::{FUNCTIONS, MAX_LENGTH, TERMS};
use crate::lab::settings::{ALGORITHMS, DEEPENINGS, HEURISTICS};
use crate::lab::{Algorithm, Boards, Estimator, MAX_DEPTH, Settings};
use crate::wasm::input::Options;
use crate::wasm::output::to_js;
use crate::{Problem, PuzzleError};

const OPTION_NAMES: &[&str] =
    &["algorithm", "goal", "limit", "heuristic", "dedupe", "ordered", "allowUndo", "deepening"];

/// The default of the lab and the command line. The API has no default, and requires an algorithm.
const DEFAULT_ALGORITHM: Algorithm = Algorithm::Ida;

fn names<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|choice| choice.0).collect()
}

pub(super) fn name_of<T: PartialEq>(choices: &[(&'static str, T)], value: T) -> &'static str {
    choices.iter().find(|choice| choice.1 == value).expect("every value has a name").0
}

pub(super) fn read(options: &JsValue) -> Result<(Settings, Estimator), PuzzleError> {
    let options = Options::new(options, OPTION_NAMES)?;
    let missing = || Problem::OptionChoice { name: "algorithm", choices: names(ALGORITHMS) };
    let defaults = Settings::new(options.choice("algorithm", ALGORITHMS)?.ok_or_else(missing)?);
    let settings = Settings {
        goal: options.goal(&mut Vec::new())?,
        limit: options.whole("limit", None)?,
        dedupe: options.flag("dedupe")?.unwrap_or(defaults.dedupe),
        ordered: options.flag("ordered")?.unwrap_or(defaults.ordered),
        allow_undo: options.flag("allowUndo")?.unwrap_or(defaults.allow_undo),
        deepening: options.choice("deepening", DEEPENINGS)?.unwrap_or(defaults.deepening),
        ..defaults
    };
    let custom = options.get("heuristic").map(|value| heuristic::read(&value)).transpose()?;
    Ok((settings, custom.unwrap_or_else(|| defaults.heuristic.into())))
}

/// The effective limit of a search, whether explicit or the default.
#[wasm_bindgen(js_name = limitInForce)]
pub fn limit_in_force(options: &JsValue) -> Result<Option<u32>, PuzzleError> {
    read(options).map(|(settings, _)| settings.limit_in_force())
}

/// The choices, defaults and limits of the searches and of formulas.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SearchFacts {
    algorithms: Vec<AlgorithmFacts>,
    #[tsify(type = "HeuristicName[]")]
    heuristics: Vec<&'static str>,
    /// The heuristics that never overestimate.
    #[tsify(type = "HeuristicName[]")]
    admissible: Vec<&'static str>,
    #[tsify(type = "Deepening[]")]
    deepenings: Vec<&'static str>,
    #[tsify(type = "Term[]")]
    terms: Vec<&'static str>,
    functions: Vec<&'static str>,
    defaults: SearchDefaults,
    /// No two boards are this many moves apart.
    deepest: u32,
    /// In characters.
    longest_formula: usize,
    /// How many boards there are.
    boards: u32,
    /// The memory limit of a search, in bytes.
    memory: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct AlgorithmFacts {
    #[tsify(type = "Algorithm")]
    name: &'static str,
    /// The options that apply to it, besides `goal` and `limit`.
    #[tsify(type = "Exclude<keyof SearchDefaults, 'algorithm'>[]")]
    options: &'static [&'static str],
    depth_first: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SearchDefaults {
    #[tsify(type = "Algorithm")]
    algorithm: &'static str,
    #[tsify(type = "HeuristicName")]
    heuristic: &'static str,
    dedupe: bool,
    ordered: bool,
    allow_undo: bool,
    #[tsify(type = "Deepening")]
    deepening: &'static str,
}

#[wasm_bindgen(js_name = searchFacts, unchecked_return_type = "SearchFacts")]
pub fn search_facts() -> JsValue {
    let defaults = Settings::new(DEFAULT_ALGORITHM);
    let algorithms = ALGORITHMS.iter().map(|&(name, algorithm)| AlgorithmFacts {
        name,
        options: algorithm.options(),
        depth_first: algorithm.is_depth_first(),
    });
    to_js(&SearchFacts {
        algorithms: algorithms.collect(),
        heuristics: names(HEURISTICS),
        admissible: HEURISTICS.iter().filter(|named| named.1.is_admissible()).map(|named| named.0).collect(),
        deepenings: names(DEEPENINGS),
        terms: names(TERMS),
        functions: names(FUNCTIONS),
        defaults: SearchDefaults {
            algorithm: name_of(ALGORITHMS, defaults.algorithm),
            heuristic: name_of(HEURISTICS, defaults.heuristic),
            dedupe: defaults.dedupe,
            ordered: defaults.ordered,
            allow_undo: defaults.allow_undo,
            deepening: name_of(DEEPENINGS, defaults.deepening),
        },
        deepest: MAX_DEPTH,
        longest_formula: MAX_LENGTH,
        boards: Boards::COUNT,
        memory: defaults.memory,
    })
}
