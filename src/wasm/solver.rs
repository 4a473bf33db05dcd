//! Solving and analysing.

use std::sync::atomic::{AtomicU8, Ordering};

use js_sys::{Uint8Array, WebAssembly};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::{self, Options};
use super::task::{Task, with_solver};
use crate::{AnalyzeJob, Board, Color, DistanceJob, Move, Note, PuzzleError, SolveJob, Square, parse_one};

/// A shortest solution, or word that there is none within the limit.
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

struct Question {
    board: Board,
    goal: Board,
    limit: Option<u32>,
    notes: Vec<Note>,
}

impl Question {
    fn read(board: &JsValue, options: &JsValue, known: &[&'static str]) -> Result<Self, PuzzleError> {
        let (board, mut notes) = input::board(board)?;
        let options = Options::new(options, known)?;
        Ok(Self { board, goal: options.goal(&mut notes)?, limit: options.whole("limit", None)?, notes })
    }
}

/// The distance with no task around it, since most boards take less time than making one.
#[wasm_bindgen]
pub fn distance(board: &JsValue, options: &JsValue) -> Result<Option<u32>, PuzzleError> {
    let Question { board, goal, limit, .. } = Question::read(board, options, &["goal", "limit"])?;
    Ok(with_solver(|solver| solver.distance(board, goal, limit)))
}

/// Room for a board in the canonical form. Passing a string the usual way takes longer than most answers.
static INBOX: [AtomicU8; 29] = [const { AtomicU8::new(0) }; _];

/// The inbox's place in memory. It lasts until the memory grows, and then has no length.
#[wasm_bindgen]
pub fn inbox() -> Uint8Array {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    Uint8Array::new_with_byte_offset_and_length(&memory.buffer(), INBOX.as_ptr() as u32, INBOX.len() as u32)
}

/// The distance from the board in the inbox to the standard goal, or -1 if that holds no board.
#[wasm_bindgen(js_name = inboxDistance)]
pub fn inbox_distance() -> i32 {
    let bytes: [u8; 29] = std::array::from_fn(|index| INBOX[index].load(Ordering::Relaxed));
    let Ok(Ok((board, _))) = str::from_utf8(&bytes).map(parse_one) else { return -1 };
    with_solver(|solver| solver.distance(board, Board::GOAL, None)).map_or(-1, |moves| moves as i32)
}

#[wasm_bindgen(js_name = distanceTask)]
pub fn distance_task(board: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let Question { board, goal, limit, .. } = Question::read(board, options, &["goal", "limit"])?;
    Ok(Task::new(DistanceJob::new(board, goal, limit), |distance| distance))
}

#[wasm_bindgen(js_name = solveTask)]
pub fn solve_task(board: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let Question { board, goal, limit, notes } = Question::read(board, options, &["goal", "limit"])?;
    Ok(Task::new(SolveJob::new(board, goal, limit), move |found| match found {
        Some(moves) => {
            SolveResult::Solved { board, goal, distance: moves.len(), moves, notes: notes.clone() }
        }
        None => {
            SolveResult::BeyondLimit { board, goal, limit: limit.unwrap_or(u32::MAX), notes: notes.clone() }
        }
    }))
}

#[wasm_bindgen(js_name = analyzeTask)]
pub fn analyze_task(board: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let Question { board, goal, notes, .. } = Question::read(board, options, &["goal"])?;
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
        notes: notes.clone(),
    }))
}
