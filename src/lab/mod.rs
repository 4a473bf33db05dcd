//! Textbook searches that can be watched one event at a time, or run at full speed.
//!
//! ```
//! use knights_puzzle::Board;
//! use knights_puzzle::lab::{Algorithm, EventKind, Search, Settings, Status};
//!
//! let board: Board = "10110/01*11/10111/01001/00000".parse()?;
//! let mut search = Search::new(board, Settings::new(Algorithm::Ida));
//! assert_eq!(search.step().map(|event| event.kind), Some(EventKind::Start));
//!
//! search.run(1_000_000);
//! let state = search.state();
//! assert_eq!((state.status, state.moves.len()), (Status::Solved, 7));
//! # Ok::<(), knights_puzzle::PuzzleError>(())
//! ```
//!
//! Each algorithm is an ordinary loop in an `async fn`. No runtime is involved: an `.await` only marks a place
//! where the search reports an event and can be paused, so stepping and running are the same code.
//!
//! A [`Heuristic`] is a name, a formula or a closure. [`check_heuristic`] tests whether it is admissible and
//! consistent on all [`Boards`].
//!
//! | Part | Modules |
//! | --- | --- |
//! | Public interface | `search`, `settings`, `event` |
//! | Algorithms | `bfs`, `bidirectional`, `best_first` (A*, greedy), `depth_first` (plain, iterative deepening, IDA*) |
//! | Their data structures | `store` (tree and seen set), `hash_table`, `memory` (the limit) |
//! | Pausing, counting and stepping back | `context`, `state`, `rewindable`, `queue_order` |
//! | Heuristics and checking them | `heuristic`, `check`, `report`, `space` (lists every board) |

mod best_first;
mod bfs;
mod bidirectional;
mod check;
mod context;
mod depth_first;
mod event;
mod hash_table;
pub(crate) mod heuristic;
mod memory;
#[cfg(feature = "wasm")]
mod queue_order;
mod report;
#[cfg(feature = "wasm")]
pub(crate) mod rewindable;
mod search;
mod settings;
mod space;
mod state;
mod store;

pub use check::{CheckJob, check_heuristic};
pub use event::{Event, EventKind, Side};
pub use hash_table::{Chains, Hash, TableState};
pub use heuristic::Heuristic;
pub use report::{DistanceReport, HeuristicReport, Inconsistency, Overestimate};
pub use search::Search;
pub use settings::{Algorithm, Deepening, Settings};
pub use space::Boards;
pub use state::{Round, State, Status};

pub use crate::heuristic_fault::HeuristicFault;
use crate::heuristic_fault::NotFinite;

/// No depth-first search looks deeper. Every board is within 39 moves of the standard goal, so any two are within 78.
pub(crate) const MAX_DEPTH: u32 = 80;

/// A solution, or `None` if the search has found none within the limit.
type Outcome = Result<Option<Vec<crate::Move>>, Failure>;

/// Why a search cannot continue.
enum Failure {
    OutOfMemory,
    NotFinite(NotFinite),
}
