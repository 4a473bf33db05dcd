//! Parses a search's options, and exports their choices and defaults to JavaScript.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::heuristic;
use crate::lab::heuristic::{FUNCTIONS, HeuristicName, Term};
use crate::lab::{Algorithm, Boards, Deepening, Hash, MAX_DEPTH, Settings};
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

pub(super) fn values<T: Copy>(choices: &[(&str, T)]) -> Vec<T> {
    choices.iter().map(|choice| choice.1).collect()
}

pub(super) fn read(options: &JsValue) -> Result<Settings, PuzzleError> {
    let options = Options::new(options, NAMES)?;
    let missing = || Problem::OptionChoice { name: "algorithm", choices: names(Algorithm::NAMED) };
    let defaults = Settings::new(options.choice("algorithm", Algorithm::NAMED)?.ok_or_else(missing)?);
    Ok(Settings {
        goal: options.goal(&mut Vec::new())?,
        limit: options.whole("limit", None)?,
        dedupe: options.flag("dedupe")?.unwrap_or(defaults.dedupe),
        hash: options.choice("hash", Hash::NAMED)?,
        ordered: options.flag("ordered")?.unwrap_or(defaults.ordered),
        allow_undo: options.flag("allowUndo")?.unwrap_or(defaults.allow_undo),
        deepening: options.choice("deepening", Deepening::NAMED)?.unwrap_or(defaults.deepening),
        heuristic: options
            .get("heuristic")
            .map_or(Ok(defaults.heuristic), |value| heuristic::read(&value))?,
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
    heuristics: Vec<HeuristicName>,
    /// The heuristics that never overestimate.
    admissible: Vec<HeuristicName>,
    deepenings: Vec<Deepening>,
    hashes: Vec<Hash>,
    terms: Vec<Term>,
    functions: Vec<&'static str>,
    defaults: SearchDefaults,
    /// No two boards are this many moves apart.
    deepest: u32,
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
    name: Algorithm,
    /// The options that apply to it, besides `goal` and `limit`.
    #[tsify(type = "Exclude<keyof SearchDefaults, 'algorithm'>[]")]
    options: &'static [&'static str],
    depth_first: bool,
    /// Whether it stops at the first solution that it finds, even if a shorter one exists.
    takes_first_solution: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct SearchDefaults {
    algorithm: Algorithm,
    heuristic: HeuristicName,
    dedupe: bool,
    hash: Option<Hash>,
    ordered: bool,
    allow_undo: bool,
    deepening: Deepening,
}

#[wasm_bindgen(js_name = searchFacts, unchecked_return_type = "SearchFacts")]
pub fn search_facts() -> JsValue {
    use HeuristicName::*;
    let defaults = Settings::new(DEFAULT_ALGORITHM);
    let algorithms = Algorithm::NAMED.iter().map(|&(_, algorithm)| AlgorithmFacts {
        name: algorithm,
        options: algorithm.options(),
        depth_first: algorithm.is_depth_first(),
        takes_first_solution: matches!(algorithm, Algorithm::Greedy | Algorithm::Dfs),
    });
    to_js(&SearchFacts {
        algorithms: algorithms.collect(),
        heuristics: values(HeuristicName::NAMED),
        admissible: vec![Misplaced, DifferingMinusOne, Patterns],
        deepenings: values(Deepening::NAMED),
        hashes: values(Hash::NAMED),
        terms: values(Term::NAMED),
        functions: names(FUNCTIONS),
        defaults: SearchDefaults {
            algorithm: defaults.algorithm,
            heuristic: Misplaced,
            dedupe: defaults.dedupe,
            hash: defaults.hash,
            ordered: defaults.ordered,
            allow_undo: defaults.allow_undo,
            deepening: defaults.deepening,
        },
        deepest: MAX_DEPTH,
        boards: Boards::COUNT,
        census: CENSUS.to_vec(),
        memory: defaults.memory,
    })
}
