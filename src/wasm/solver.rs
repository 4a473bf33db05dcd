//! Solving and analysing.

use std::mem::take;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::{self, Options};
use super::task::Task;
use crate::{AnalyzeJob, Board, Color, DistanceJob, Move, Note, PuzzleError, SolveJob, Square};

/// A shortest solution, or the finding that there is none within the limit.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "kebab-case")]
enum SolveResult {
    Solved { board: Board, goal: Board, distance: usize, moves: Vec<Move>, notes: Vec<Note> },
    BeyondLimit { board: Board, goal: Board, limit: u32, notes: Vec<Note> },
}

/// A legal move, with the fewest moves left after it.
#[derive(Serialize, Tsify)]
struct ValuedMove {
    from: Square,
    to: Square,
    knight: Color,
    board: Board,
    distance: u32,
}

/// The fewest moves, how many solutions are that short, and the value of every legal move.
#[derive(Serialize, Tsify)]
struct Analysis {
    distance: u32,
    solutions: f64,
    moves: Vec<ValuedMove>,
    notes: Vec<Note>,
}

pub struct SolveArguments {
    pub board: Board,
    pub goal: Board,
    pub limit: Option<u32>,
    notes: Vec<Note>,
}

impl SolveArguments {
    pub fn read(board: &JsValue, options: &JsValue, known: &[&'static str]) -> Result<Self, PuzzleError> {
        let (board, mut notes) = input::board(board)?;
        let options = Options::new(options, known)?;
        Ok(Self { board, goal: options.goal(&mut notes)?, limit: options.whole("limit", None)?, notes })
    }
}

#[wasm_bindgen(js_name = distanceTask)]
pub fn distance_task(board: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let SolveArguments { board, goal, limit, .. } = SolveArguments::read(board, options, &["goal", "limit"])?;
    Ok(Task::new(DistanceJob::new(board, goal, limit), |distance| distance))
}

#[wasm_bindgen(js_name = solveTask)]
pub fn solve_task(board: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let SolveArguments { board, goal, limit, mut notes } =
        SolveArguments::read(board, options, &["goal", "limit"])?;
    Ok(Task::new(SolveJob::new(board, goal, limit), move |found| match found {
        Some(moves) => {
            SolveResult::Solved { board, goal, distance: moves.len(), moves, notes: take(&mut notes) }
        }
        None => SolveResult::BeyondLimit {
            board,
            goal,
            limit: limit.unwrap_or(u32::MAX),
            notes: take(&mut notes),
        },
    }))
}

#[wasm_bindgen(js_name = analyzeTask)]
pub fn analyze_task(board: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let SolveArguments { board, goal, mut notes, .. } = SolveArguments::read(board, options, &["goal"])?;
    let valued = |crate::ValuedMove { jump: Move { from, to, knight, board }, distance }| ValuedMove {
        from,
        to,
        knight,
        board,
        distance,
    };
    Ok(Task::new(AnalyzeJob::new(board, goal), move |found| Analysis {
        distance: found.distance,
        solutions: found.solutions as f64,
        moves: found.moves.into_iter().map(valued).collect(),
        notes: take(&mut notes),
    }))
}
