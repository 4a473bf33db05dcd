//! The result of checking a heuristic.

use crate::{Board, Move};

/// How a heuristic compares with the true distances, on the boards examined.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct HeuristicReport {
    /// The boards examined. Only with all 67,603,900 is a missing counterexample a proof.
    pub boards: u32,
    /// Their mean estimate.
    pub mean: f64,
    /// Their mean distance.
    pub mean_distance: f64,
    /// How many have an estimate above their distance.
    pub overestimates: u32,
    /// The first of those. With none, the heuristic is admissible on these boards.
    pub overestimate: Option<Overestimate>,
    /// The first board with a move that lowers the estimate by more than 1. With none, it is consistent on them.
    pub inconsistency: Option<Inconsistency>,
    /// The same figures for each distance, from 0.
    pub per_distance: Vec<DistanceReport>,
}

/// A board whose estimate is above its distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Overestimate {
    /// The board.
    pub board: Board,
    /// The fewest moves from it to the goal.
    pub distance: u32,
    /// Its estimate, a whole number.
    pub estimate: f64,
}

/// A move after which the estimate is more than 1 lower.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Inconsistency {
    /// The board before the move.
    pub board: Board,
    /// The fewest moves from it to the goal.
    pub distance: u32,
    /// Its estimate.
    pub estimate: f64,
    /// The first such move from it.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub jump: Move,
    /// The estimate after the move.
    pub estimate_after: f64,
}

/// The boards examined at one distance.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct DistanceReport {
    /// How many there are.
    pub boards: u32,
    /// Their mean estimate.
    pub mean: f64,
    /// How many have an estimate above the distance.
    pub overestimates: u32,
}
