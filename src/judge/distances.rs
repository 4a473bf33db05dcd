//! The job behind both judging and reviewing.

use crate::solver::{JOB_FINISHED_MESSAGE, spend};
use crate::{Board, DistanceJob, Job, Solver};

/// The budget charged for each board, so that one found by table lookup still costs something.
const BOARD_COST: u64 = 20;

/// A limit on moves, or a distance. `None` is no limit, or a distance beyond the limit.
type Moves = Option<u32>;

/// Finds each board's distance from the standard goal, and then makes a `T` from the distances.
#[allow(missing_debug_implementations, reason = "it holds a closure")]
pub struct DistancesJob<T> {
    boards: Vec<(Board, Moves)>,
    distances: Vec<Moves>,
    current: Option<DistanceJob>,
    finish: Option<Box<dyn FnOnce(Vec<Moves>) -> T + Send>>,
}

impl<T> DistancesJob<T> {
    /// Each board comes with the limit of its search.
    pub(crate) fn of(
        boards: Vec<(Board, Moves)>,
        finish: impl FnOnce(Vec<Moves>) -> T + Send + 'static,
    ) -> Self {
        Self { boards, distances: Vec::new(), current: None, finish: Some(Box::new(finish)) }
    }
}

impl<T> Job for DistancesJob<T> {
    type Output = T;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<T> {
        while let Some(&(board, limit)) = self.boards.get(self.distances.len()) {
            if *budget == 0 {
                return None;
            }
            let job = self.current.get_or_insert_with(|| DistanceJob::new(board, Board::GOAL, limit));
            self.distances.push(job.advance(solver, budget)?);
            self.current = None;
            spend(budget, BOARD_COST);
        }
        Some(self.finish.take().expect(JOB_FINISHED_MESSAGE)(self.distances.clone()))
    }

    fn progress(&self) -> Option<f64> {
        Some(self.distances.len() as f64 / self.boards.len().max(1) as f64)
    }
}
