//! The public `Search` type, which steps or runs an algorithm.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::context::SearchContext;
use super::event::Node;
use super::state::Comparisons;
use super::{Algorithm, Event, EventKind, Failure, Outcome, Settings, State, Status};
use super::{best_first, bfs, bidirectional, depth_first};
use crate::heuristic_fault::NotFinite;
use crate::{Board, PuzzleError};

/// A search that does no work until it is stepped or run. It frees its tables as soon as it ends.
pub struct Search {
    context: Rc<SearchContext>,
    algorithm: Option<Pin<Box<dyn Future<Output = Outcome>>>>,
    error: Option<NotFinite>,
}

impl Search {
    /// A search from `board`.
    pub fn new(board: Board, settings: Settings) -> Self {
        let context = Rc::new(SearchContext::new(board, settings));
        let shared = Rc::clone(&context);
        let algorithm: Pin<Box<dyn Future<Output = Outcome>>> = match context.settings.algorithm {
            Algorithm::Bfs => Box::pin(async move { bfs::search(&shared).await }),
            Algorithm::Bidirectional => Box::pin(async move { bidirectional::search(&shared).await }),
            Algorithm::Iddfs => Box::pin(async move { depth_first::iddfs(&shared).await }),
            Algorithm::AStar => Box::pin(async move { best_first::astar(&shared).await }),
            Algorithm::Ida => Box::pin(async move { depth_first::ida(&shared).await }),
            Algorithm::Greedy => Box::pin(async move { best_first::greedy(&shared).await }),
            Algorithm::Dfs => Box::pin(async move { depth_first::dfs(&shared).await }),
        };
        Self { context, algorithm: Some(algorithm), error: None }
    }

    /// The next event, or `None` after the last.
    pub fn step(&mut self) -> Option<Event> {
        self.resume(0).map(|(event, _)| event)
    }

    /// Runs until `expansions` more boards have been expanded, or to the end.
    pub fn run(&mut self, expansions: u64) {
        let expanded = self.context.tally.borrow().state.expanded;
        if expansions > 0 {
            self.resume(expanded.saturating_add(expansions));
        }
    }

    /// Runs for about a millisecond at most: the longer the chains of its table, the fewer expansions.
    #[cfg(feature = "wasm")]
    pub(crate) fn run_briefly(&mut self) {
        let chain = self.context.tally.borrow().state.table.as_ref().map_or(0, |table| table.longest_chain);
        self.run(1 + 32_768 / (256 + u64::from(chain)));
    }

    /// Whether it has ended, and how.
    pub fn status(&self) -> Status {
        self.context.tally.borrow().state.status
    }

    /// Why it has [failed](Status::Failed), if it has.
    pub fn error(&self) -> Option<PuzzleError> {
        self.error.map(PuzzleError::from)
    }

    /// A snapshot of the current state.
    pub fn state(&self) -> State {
        self.context.tally.borrow().state.clone()
    }

    /// Runs to the first event at which `pause_at` boards have been expanded, or to the last.
    pub(super) fn resume(&mut self, pause_at: u64) -> Option<(Event, Comparisons)> {
        self.context.pause_at.set(pause_at);
        if let Poll::Ready(outcome) =
            self.algorithm.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.algorithm = None;
            let event = self.conclude(outcome);
            self.context.record(event);
        }
        self.context.paused.take()
    }

    /// Puts the outcome in the state, and returns the last event.
    fn conclude(&mut self, outcome: Outcome) -> Event {
        let (start, settings) = (Node::new(self.context.start, 0), &self.context.settings);
        let state = &mut self.context.tally.borrow_mut().state;
        let (status, event) = match outcome {
            Ok(Some(moves)) => {
                let goal = Node::new(settings.goal, moves.len() as u32);
                (state.distance, state.moves) = (Some(goal.depth), moves);
                (Status::Solved, goal.event(EventKind::Solved, None))
            }
            Ok(None) => (Status::BeyondLimit, start.event(EventKind::BeyondLimit, settings.limit_in_force())),
            Err(Failure::OutOfMemory) => (Status::OutOfMemory, start.event(EventKind::OutOfMemory, None)),
            Err(Failure::NotFinite(error)) => {
                self.error = Some(error);
                (Status::Failed, Node::new(error.0, 0).event(EventKind::Failed, None))
            }
        };
        state.status = status;
        event
    }
}

crate::solver::debug_as_name!(Search);
