//! The two kinds of method that can be timed: a textbook search and the solver.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::options;
use crate::lab::{Search, Settings, State, Status};
use crate::solver::inspect::SolverTables;
use crate::wasm::input::Options;
use crate::wasm::task::BUDGET;
use crate::{Board, Job, Move, PuzzleError, SolveJob, Solver};

/// The work on one board.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct Run {
    state: State,
    pub milliseconds: f64,
    /// The solver's tables after this board. Their entries are part of `state.peakStored`.
    solver: Option<SolverTables>,
}

pub(super) trait Method {
    /// Starts on a board. `is_first` is set at the start of each pass over a set.
    fn begin(&mut self, board: Board, is_first: bool);
    /// Works for about a millisecond at most, and returns whether the board is finished.
    fn advance(&mut self) -> bool;
    fn report(&mut self, milliseconds: f64) -> Run;
}

/// Reads a search's options, whose `algorithm` may also be `"solver"`.
pub(super) fn read(value: &JsValue) -> Result<Box<dyn Method>, PuzzleError> {
    let options = Options::new(value, options::NAMES)?;
    if options.get("algorithm").is_some_and(|name| name == "solver") {
        let (goal, limit) = (options.goal(&mut Vec::new())?, options.whole("limit", None)?);
        let job = SolveJob::new(goal, goal, limit);
        return Ok(Box::new(Exact { solver: Solver::new(), goal, limit, job, answer: None }));
    }
    let settings = options::read(value)?;
    let mut search = Search::new(settings.goal, settings.clone());
    // The first event builds the heuristic's pattern tables, which are not part of a textbook search.
    search.step();
    Ok(Box::new(Textbook { settings, search }))
}

struct Textbook {
    settings: Settings,
    search: Search,
}

impl Method for Textbook {
    fn begin(&mut self, board: Board, _: bool) {
        self.search = Search::new(board, self.settings.clone());
    }

    fn advance(&mut self) -> bool {
        self.search.run_briefly();
        self.search.status() != Status::Running
    }

    fn report(&mut self, milliseconds: f64) -> Run {
        Run { state: self.search.state(), milliseconds, solver: None }
    }
}

/// As on a page, the solver starts with no tables, and keeps those that it builds for the next board.
struct Exact {
    solver: Solver,
    goal: Board,
    limit: Option<u32>,
    job: SolveJob,
    answer: Option<Option<Vec<Move>>>,
}

impl Method for Exact {
    fn begin(&mut self, board: Board, is_first: bool) {
        if is_first {
            self.solver = Solver::new();
        }
        (self.job, self.answer) = (SolveJob::new(board, self.goal, self.limit), None);
    }

    fn advance(&mut self) -> bool {
        self.answer = self.job.advance(&mut self.solver, &mut { BUDGET });
        self.answer.is_some()
    }

    fn report(&mut self, milliseconds: f64) -> Run {
        let (status, moves) = match &self.answer {
            None => (Status::Running, Vec::new()),
            Some(None) => (Status::BeyondLimit, Vec::new()),
            Some(Some(moves)) => (Status::Solved, moves.clone()),
        };
        let (tables, (expanded, generated)) = (self.solver.tables(self.goal), self.job.counters());
        let state = State {
            status,
            distance: (status == Status::Solved).then_some(moves.len() as u32),
            expanded,
            generated,
            peak_stored: (tables.pattern_entries + tables.table_boards + moves.len() + 1) as u64,
            moves,
            per_depth: Vec::new(),
            per_bound: Vec::new(),
            sort_comparisons: 0,
            table: None,
        };
        Run { state, milliseconds, solver: Some(tables) }
    }
}
