//! Parses a search's options, and exports their choices and defaults to JavaScript.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::heuristic;
use crate::lab::hash_table::HASHES;
use crate::lab::heuristic::{FUNCTIONS, MAX_LENGTH, NAMES as HEURISTICS, Name, TERMS};
use crate::lab::settings::{ALGORITHMS, DEEPENINGS};
use crate::lab::{Algorithm, Boards, MAX_DEPTH, Settings};
use crate::solver::census::CENSUS;
use crate::wasm::input::Options;
use crate::wasm::output::to_js;
use crate::{Problem, PuzzleError};

pub(super) const NAMES: &[&str] =
    &["algorithm", "goal", "limit", "heuristic", "dedupe", "hash", "ordered", "allowUndo", "deepening"];

/// The default of the lab and the command line. The API has no default, and requires an algorithm.
const DEFAULT_ALGORITHM: Algorithm = Algorithm::Ida;

fn names<T>(choices: &[(&'static str, T)]) -> Vec<&'static str> {
    choices.iter().map(|choice| choice.0).collect()
}

fn name_of<T: PartialEq>(choices: &[(&'static str, T)], value: T) -> &'static str {
    choices.iter().find(|choice| choice.1 == value).expect("every value has a name").0
}

pub(super) fn read(options: &JsValue) -> Result<Settings, PuzzleError> {
    let options = Options::new(options, NAMES)?;
    let missing = || Problem::OptionChoice { name: "algorithm", choices: names(ALGORITHMS) };
    let defaults = Settings::new(options.choice("algorithm", ALGORITHMS)?.ok_or_else(missing)?);
    Ok(Settings {
        goal: options.goal(&mut Vec::new())?,
        limit: options.whole("limit", None)?,
        dedupe: options.flag("dedupe")?.unwrap_or(defaults.dedupe),
        hash: options.choice("hash", HASHES)?,
        ordered: options.flag("ordered")?.unwrap_or(defaults.ordered),
        allow_undo: options.flag("allowUndo")?.unwrap_or(defaults.allow_undo),
        deepening: options.choice("deepening", DEEPENINGS)?.unwrap_or(defaults.deepening),
        heuristic: options
            .get("heuristic")
            .map(|value| heuristic::read(&value))
            .transpose()?
            .unwrap_or_default(),
        ..defaults
    })
}

/// The effective limit of a search, whether explicit or the default.
#[wasm_bindgen(js_name = limitInForce)]
pub fn limit_in_force(options: &JsValue) -> Result<Option<u32>, PuzzleError> {
    read(options).map(|settings| settings.limit_in_force())
}

/// A rule for choosing the next board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
enum OrderRule {
    Oldest,
    /// A whole depth at the end with the shorter queue, the start's on a tie.
    ShorterQueue,
    /// The lowest g + h.
    LowestTotal,
    LowestEstimate,
    Deepest,
    /// By the square moved from, a5 first and e1 last.
    MoveOrder,
}

/// The rules by which a search chooses its next board. Each breaks the ties of the one before.
#[wasm_bindgen(js_name = searchOrder, unchecked_return_type = "OrderRule[]")]
pub fn search_order(options: &JsValue) -> Result<JsValue, PuzzleError> {
    use OrderRule::*;
    let settings = read(options)?;
    let rules: &[OrderRule] = match settings.algorithm {
        Algorithm::Bfs => &[Oldest],
        Algorithm::Bidirectional => &[ShorterQueue, Oldest],
        Algorithm::AStar => &[LowestTotal, LowestEstimate, Oldest],
        Algorithm::Greedy => &[LowestEstimate, Oldest],
        Algorithm::Ida if settings.ordered => &[Deepest, LowestEstimate, MoveOrder],
        Algorithm::Ida | Algorithm::Iddfs | Algorithm::Dfs => &[Deepest, MoveOrder],
    };
    Ok(to_js(&rules))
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
    #[tsify(type = "Hash[]")]
    hashes: Vec<&'static str>,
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
    /// How many are at each distance from the standard goal.
    census: Vec<usize>,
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
    /// Whether it stops at the first solution that it finds, even if a shorter one exists.
    takes_first_solution: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct SearchDefaults {
    #[tsify(type = "Algorithm")]
    algorithm: &'static str,
    #[tsify(type = "HeuristicName")]
    heuristic: &'static str,
    dedupe: bool,
    #[tsify(type = "Hash | null")]
    hash: Option<&'static str>,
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
        takes_first_solution: matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs),
    });
    to_js(&SearchFacts {
        algorithms: algorithms.collect(),
        heuristics: names(HEURISTICS),
        admissible: HEURISTICS
            .iter()
            .filter(|named| named.1 != Name::Differing)
            .map(|named| named.0)
            .collect(),
        deepenings: names(DEEPENINGS),
        hashes: names(HASHES),
        terms: names(TERMS),
        functions: names(FUNCTIONS),
        defaults: SearchDefaults {
            algorithm: name_of(ALGORITHMS, defaults.algorithm),
            heuristic: name_of(HEURISTICS, Name::Misplaced),
            dedupe: defaults.dedupe,
            hash: defaults.hash.map(|hash| name_of(HASHES, hash)),
            ordered: defaults.ordered,
            allow_undo: defaults.allow_undo,
            deepening: name_of(DEEPENINGS, defaults.deepening),
        },
        deepest: MAX_DEPTH,
        longest_formula: MAX_LENGTH,
        boards: Boards::COUNT,
        census: CENSUS.to_vec(),
        memory: defaults.memory,
    })
}
