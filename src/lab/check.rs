//! Checks a heuristic against the true distance of every board.

use super::heuristic::Evaluator;
use super::{Boards, DistanceReport, Heuristic, HeuristicReport, Inconsistency, Overestimate};
use crate::heuristic_fault::NotFinite;
use crate::solver::JOB_FINISHED_MESSAGE;
use crate::solver::bits::{after, ones};
use crate::square::JUMPS;
use crate::{Board, Job, PuzzleError, Solver};

/// After this many boards, a check is long enough to benefit from a cache of estimates.
const CACHE_AFTER: u64 = 100_000;

/// Estimates are scaled by this power of two before summing. That is exact, and even the largest doubles cannot overflow.
const SCALE: f64 = 1.0 / (1u64 << 32) as f64;

/// Whether a heuristic is admissible and consistent on the boards within `limit` moves of `goal`, or on all.
///
/// ```
/// use knights_puzzle::Board;
/// use knights_puzzle::lab::check_heuristic;
///
/// let report = check_heuristic(&"floor(1.2 * misplaced)".parse()?, Board::GOAL, Some(8))?;
/// assert_eq!(report.overestimate.map(|found| (found.distance, found.estimate)), Some((5, 6.0)));
/// # Ok::<(), knights_puzzle::PuzzleError>(())
/// ```
///
/// # Errors
/// [`HeuristicFault::NotFinite`](super::HeuristicFault::NotFinite) with the board.
pub fn check_heuristic(
    heuristic: &Heuristic,
    goal: Board,
    limit: Option<u32>,
) -> Result<HeuristicReport, PuzzleError> {
    let mut job = CheckJob::new(heuristic, goal, limit);
    job.examine(&mut { u64::MAX })?;
    Ok(job.report())
}

#[derive(Clone, Copy, Default)]
struct Sums {
    boards: u32,
    scaled_estimates: f64,
    overestimates: u32,
}

/// [`check_heuristic`] as a [`Job`], whose [report](Self::report) can be read at any point. It visits boards in the order
/// of [`Boards`], so a counterexample is final as soon as it is found.
pub struct CheckJob {
    boards: Boards,
    evaluator: Evaluator,
    /// By board number, the estimate plus 1, or 0 if that is unknown or too high. The consistency check needs each
    /// estimate about five times, so a slow heuristic gets this cache if there is memory for it.
    cache: Vec<u8>,
    examined: u64,
    per_distance: Vec<Sums>,
    overestimate: Option<Overestimate>,
    inconsistency: Option<Inconsistency>,
    failure: Option<NotFinite>,
    is_finished: bool,
}

impl CheckJob {
    /// A job that has examined no board yet.
    pub fn new(heuristic: &Heuristic, goal: Board, limit: Option<u32>) -> Self {
        Self {
            boards: Boards::new(goal, limit),
            evaluator: Evaluator::new(heuristic, goal),
            cache: Vec::new(),
            examined: 0,
            per_distance: Vec::new(),
            overestimate: None,
            inconsistency: None,
            failure: None,
            is_finished: false,
        }
    }

    /// The report for the boards examined so far.
    pub fn report(&self) -> HeuristicReport {
        let (mut all, mut distances) = (Sums::default(), 0.0);
        for (distance, sums) in self.per_distance.iter().enumerate() {
            all.boards += sums.boards;
            all.scaled_estimates += sums.scaled_estimates;
            all.overestimates += sums.overestimates;
            distances += distance as f64 * f64::from(sums.boards);
        }
        let summary = |sums: &Sums| DistanceReport {
            boards: sums.boards,
            mean: sums.scaled_estimates / f64::from(sums.boards.max(1)) / SCALE,
            overestimates: sums.overestimates,
        };
        HeuristicReport {
            boards: all.boards,
            mean: summary(&all).mean,
            mean_distance: distances / f64::from(all.boards.max(1)),
            overestimates: all.overestimates,
            overestimate: self.overestimate,
            inconsistency: self.inconsistency,
            per_distance: self.per_distance.iter().map(summary).collect(),
        }
    }

    /// Examines a board for each unit of `budget`, and returns whether all are done. After an error, every later call
    /// returns the same error, so that the board cannot be skipped.
    // JavaScript engines optimise a hot wasm function only from its next call on, so this must not be inlined.
    #[inline(never)]
    pub(crate) fn examine(&mut self, budget: &mut u64) -> Result<bool, PuzzleError> {
        while self.failure.is_none() {
            if *budget == 0 {
                return Ok(false);
            }
            let Some((board, distance)) = self.boards.next() else { break };
            *budget -= 1;
            self.failure = self.examine_board(board, distance).err();
        }
        self.failure.map_or(Ok(true), |failure| Err(failure.into()))
    }

    #[inline(always)]
    fn examine_board(&mut self, board: Board, distance: u32) -> Result<(), NotFinite> {
        let estimate = self.estimate(board)?;
        if distance as usize == self.per_distance.len() {
            self.per_distance.push(Sums::default());
        }
        let sums = &mut self.per_distance[distance as usize];
        sums.boards += 1;
        sums.scaled_estimates += estimate * SCALE;
        if estimate > distance.into() {
            sums.overestimates += 1;
            self.overestimate.get_or_insert(Overestimate { board, distance, estimate });
        }

        if self.inconsistency.is_none() {
            for from in ones(JUMPS[board.empty().index()]) {
                let next = after(board.black(), from, board.empty().index());
                let estimate_after = self.estimate(next)?;
                if estimate - estimate_after > 1.0 {
                    let found = |jump| Inconsistency { board, distance, estimate, jump, estimate_after };
                    self.inconsistency = board.play(next.empty()).map(found);
                    self.cache = Vec::new();
                    break;
                }
            }
        }

        self.examined += 1;
        if self.examined == CACHE_AFTER {
            self.allocate_cache();
        }
        Ok(())
    }

    fn allocate_cache(&mut self) {
        let size = 64 * self.boards.numbering.words();
        if self.inconsistency.is_none()
            && self.evaluator.is_slow
            && self.cache.try_reserve_exact(size).is_ok()
        {
            self.cache.resize(size, 0);
        }
    }

    #[inline(always)]
    fn estimate(&mut self, board: Board) -> Result<f64, NotFinite> {
        if self.cache.is_empty() {
            return self.evaluator.estimate(board);
        }
        let entry = &mut self.cache[self.boards.numbering.number(board)];
        if *entry > 0 {
            return Ok((*entry - 1).into());
        }
        let estimate = self.evaluator.estimate(board)?;
        *entry = (estimate as u8).wrapping_add(1);
        Ok(estimate)
    }
}

impl Job for CheckJob {
    type Output = Result<HeuristicReport, PuzzleError>;

    fn advance(&mut self, _: &mut Solver, budget: &mut u64) -> Option<Self::Output> {
        assert!(!self.is_finished, "{JOB_FINISHED_MESSAGE}");
        let answer = self.examine(budget).map(|is_done| is_done.then(|| self.report())).transpose();
        self.is_finished = answer.is_some();
        answer
    }

    fn progress(&self) -> Option<f64> {
        Some(self.boards.progress())
    }
}

crate::solver::debug_as_name!(CheckJob);
