//! The lab's bindings.
//!
//! | Module | Binds |
//! | --- | --- |
//! | `options`, `heuristic` | a search's options, and the facts about them |
//! | `search`, `watch` | a search that only goes forward, for the API; one that also goes back, for the element |
//! | `measure`, `method` | timing a search or the solver |
//! | `space` | listing the boards, and checking a heuristic |
//! | `solver` | the solver's tables, and seeded sets of boards |

mod heuristic;
mod measure;
mod method;
mod options;
mod search;
mod solver;
mod space;
mod watch;
