//! Shortest solutions for the knights puzzle: 12 black and 12 white knights on a 5×5 board, one empty
//! square, and a move jumps any knight into it.
//!
//! ```
//! use knights_puzzle::{Board, Solver};
//!
//! let board: Board = "10110/01*11/10111/01001/00000".parse()?;
//! assert_eq!(board.neighbors().count(), 6);
//!
//! // A solver keeps its tables between calls, so make one and reuse it.
//! let mut solver = Solver::new();
//! let moves = solver.solution(board, Board::GOAL);
//! assert_eq!(moves.len(), 7);
//! assert_eq!(moves[0].to_string(), "e5-c4");
//! assert_eq!(moves[6].board, Board::GOAL);
//! assert_eq!(solver.distance(board, Board::GOAL, Some(6)), None);
//! # Ok::<(), knights_puzzle::PuzzleError>(())
//! ```
//!
//! Long work is a [`Job`], which can be run in slices and dropped at any point.
//!
//! | Cargo feature | Adds |
//! | --- | --- |
//! | `generate` (default) | seeded boards at an exact distance; includes `judge` and `lab` |
//! | `judge` (default) | answers in the contest judges' formats |
//! | `lab` (default) | textbook searches that can be watched step by step |
//! | `unwrap` (default) | reading boards out of HTML, lists, diagrams, source code and problem statements |
//! | `serde` | `Serialize` for results, and `Deserialize` too for boards, squares and moves |
//! | `wasm` | the JavaScript bindings |

#[cfg(any(feature = "judge", feature = "lab"))]
#[macro_use]
mod choices;

mod board;
mod error;
#[cfg(feature = "judge")]
mod format;
#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "lab")]
mod heuristic_fault;
#[cfg(feature = "judge")]
pub mod judge;
#[cfg(feature = "lab")]
pub mod lab;
mod move_list;
mod notation;
mod note;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
mod square;
#[cfg(feature = "wasm")]
#[allow(missing_debug_implementations, reason = "only JavaScript sees these types")]
mod wasm;

pub use board::{Board, Color, Move};
pub use error::{Place, Problem, PuzzleError};
pub use notation::{Parsed, parse, parse_one, parse_with};
pub use note::{Assumption, Note};
pub use solver::{Analysis, AnalyzeJob, DistanceJob, Estimate, Job, SolveJob, Solver, ValuedMove};
pub use square::{ParseSquareError, Square};
