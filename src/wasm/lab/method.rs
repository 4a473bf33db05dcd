//! The two kinds of method that can be timed: a textbook search and the solver.

use wasm_bindgen::prelude::*;

use super::options;
use crate::lab::{Search, Settings, State, Status};
use crate::wasm::input::Options;
use crate::wasm::task::BUDGET;
use crate::{Board, Job, PuzzleError, SolveJob, Solver};

pub(super) trait Method {
    /// Starts on a board. `is_first` is set at the start of each pass over a set.
    fn begin(&mut self, board: Board, is_first: bool);
    /// Works for about a millisecond at most, and returns whether the board is finished.
    fn advance(&mut self) -> bool;
    fn state(&mut self) -> State;
}

/// Reads a search's options, whose `algorithm` may also be `"solver"`.
pub(super) fn read(value: &JsValue) -> Result<Box<dyn Method>, PuzzleError> {
    let options = Options::new(value, options::NAMES)?;
    if options.get("algorithm").is_some_and(|name| name == "solver") {
        let (goal, limit) = (options.goal(&mut Vec::new())?, options.whole("limit", None)?);
        let job = SolveJob::new(goal, goal, limit);
        return Ok(Box::new(Exact { solver: Solver::new(), goal, limit, job, state: State::default() }));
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

    fn state(&mut self) -> State {
        self.search.state()
    }
}

/// As on a page, the solver starts with no tables, and keeps those that it builds for the next board.
struct Exact {
    solver: Solver,
    goal: Board,
    limit: Option<u32>,
    job: SolveJob,
    /// Only its outcome is kept up to date.
    state: State,
}

impl Method for Exact {
    fn begin(&mut self, board: Board, is_first: bool) {
        if is_first {
            self.solver = Solver::new();
        }
        (self.job, self.state) = (SolveJob::new(board, self.goal, self.limit), State::default());
    }

    fn advance(&mut self) -> bool {
        let Some(answer) = self.job.advance(&mut self.solver, &mut { BUDGET }) else { return false };
        self.state.status = if answer.is_some() { Status::Solved } else { Status::BeyondLimit };
        self.state.distance = answer.as_ref().map(|moves| moves.len() as u32);
        self.state.moves = answer.unwrap_or_default();
        true
    }

    /// What it stores is its tables and one path.
    fn state(&mut self) -> State {
        let (expanded, generated) = self.job.counters();
        let peak_stored = (self.solver.stored(self.goal) + self.state.moves.len() + 1) as u64;
        State { expanded, generated, peak_stored, ..self.state.clone() }
    }
}
