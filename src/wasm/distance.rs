//! Faster ways to get a distance than a task. The small core leaves them out to save a kilobyte.

use std::sync::atomic::{AtomicU8, Ordering};

use js_sys::{Uint8Array, WebAssembly};
use wasm_bindgen::prelude::*;

use super::solver::SolveArguments;
use super::task::with_solver;
use crate::{Board, PuzzleError, parse_one};

/// Does not use a `Task`, because creating one takes longer than solving most boards.
#[wasm_bindgen]
pub fn distance(board: &JsValue, options: &JsValue) -> Result<Option<u32>, PuzzleError> {
    let SolveArguments { board, goal, limit, .. } = SolveArguments::read(board, options, &["goal", "limit"])?;
    Ok(with_solver(|solver| solver.distance(board, goal, limit)))
}

/// JavaScript writes a canonical board here, because passing a string takes longer than solving most boards.
static BUFFER: [AtomicU8; 29] = [const { AtomicU8::new(0) }; _];

/// A view of the board buffer. When the memory grows the view is detached, and its length becomes 0.
#[wasm_bindgen(js_name = boardBuffer)]
pub fn board_buffer() -> Uint8Array {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    Uint8Array::new_with_byte_offset_and_length(&memory.buffer(), BUFFER.as_ptr() as u32, BUFFER.len() as u32)
}

/// The distance from the board in the buffer to the standard goal, or -1 if the buffer has no valid board.
#[wasm_bindgen(js_name = bufferDistance)]
pub fn buffer_distance() -> i32 {
    let bytes: [u8; 29] = std::array::from_fn(|index| BUFFER[index].load(Ordering::Relaxed));
    let Ok(Ok((board, _))) = str::from_utf8(&bytes).map(parse_one) else { return -1 };
    with_solver(|solver| solver.distance(board, Board::GOAL, None)).map_or(-1, |moves| moves as i32)
}
