//! A random walk to a board at an exact distance. It uses only distances from the solver, so tuning the solver
//! cannot change the board that a seed gives.

use super::farthest::farthest;
use super::random::Random;
use crate::solver::JOB_FINISHED_MESSAGE;
use crate::{Board, Color, DistanceJob, Job, Problem, PuzzleError, Solver};

/// The most moves that any board is from the standard goal.
pub const MAX_DISTANCE: u32 = 39;

/// Up to this distance the walk starts at the goal and moves away, which needs none of the solver's large tables.
const MAX_FROM_GOAL: u32 = 16;
/// Up to this distance it starts at a random board. Few of those are farther, so then it starts in [`farthest`].
const MAX_FROM_RANDOM: u32 = 31;
/// How often a walk from [`farthest`] steps closer and back, to reach boards that no direct descent reaches.
const DETOURS: u32 = 12;

/// [`generate`](super::generate) as a [`Job`].
#[derive(Debug)]
pub struct GenerateJob {
    random: Random,
    target: u32,
    /// The current board and its distance. `None` until a start is found.
    position: Option<(Board, u32)>,
    /// The neighbours still to be tried for the next step, the last first.
    untried: Vec<Board>,
    detours: u32,
    /// The candidate for the next step, and the job that is computing its distance.
    candidate: Option<(Board, DistanceJob)>,
    is_finished: bool,
}

impl GenerateJob {
    /// Creates the job without running it.
    ///
    /// # Errors
    /// [`Problem::OptionRange`] if `distance` is more than [`MAX_DISTANCE`].
    pub fn new(distance: u32, seed: &str) -> Result<Self, PuzzleError> {
        if distance > MAX_DISTANCE {
            return Err(Problem::OptionRange { name: "distance", min: 0, max: Some(MAX_DISTANCE) }.into());
        }
        let (random, target) = (Random::new(seed, distance), distance);
        let mut job = Self {
            random,
            target,
            position: None,
            untried: Vec::new(),
            detours: 0,
            candidate: None,
            is_finished: false,
        };
        if target <= MAX_FROM_GOAL {
            job.move_to(Board::GOAL, 0);
        } else if target > MAX_FROM_RANDOM {
            let starts = farthest();
            let start = starts[job.random.below(starts.len())].parse().expect("the list is valid");
            job.move_to(start, MAX_DISTANCE);
            job.detours = if target < MAX_DISTANCE { DETOURS } else { 0 };
        }
        Ok(job)
    }

    fn move_to(&mut self, board: Board, distance: u32) {
        self.position = Some((board, distance));
        self.untried = board.neighbors().map(|next| next.board).collect();
        self.random.shuffle(&mut self.untried);
    }

    fn random_board(&mut self) -> Board {
        let mut cells = [None; 25];
        cells[..12].fill(Some(Color::Black));
        cells[12..24].fill(Some(Color::White));
        self.random.shuffle(&mut cells);
        Board::from_cells(cells).expect("there are 12 of each")
    }

    /// Moves to `board` if it is a valid start, or a step in the direction that the walk needs.
    fn move_if_suitable(&mut self, board: Board, found: Option<u32>) {
        match (self.position, found) {
            (None, Some(distance)) if distance >= self.target => self.move_to(board, distance),
            (Some((_, current)), Some(closer)) if current >= self.target => {
                self.detours -= u32::from(current == self.target);
                self.move_to(board, closer);
            }
            // Neighbours differ by exactly one move, so one that is not closer is farther.
            (Some((_, current)), None) if current < self.target => self.move_to(board, current + 1),
            _ => {}
        }
    }
}

impl Job for GenerateJob {
    type Output = Board;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Board> {
        assert!(!self.is_finished, "{JOB_FINISHED_MESSAGE}");
        while *budget > 0 {
            if let Some((board, distance_job)) = &mut self.candidate {
                let (board, found) = (*board, distance_job.advance(solver, budget)?);
                self.candidate = None;
                self.move_if_suitable(board, found);
                continue;
            }
            *budget -= 1;
            let (board, limit) = match self.position {
                Some((board, current)) if current == self.target && self.detours == 0 => {
                    self.is_finished = true;
                    return Some(board);
                }
                Some((_, current)) => match self.untried.pop() {
                    Some(next) => (next, Some(current.saturating_sub(1))),
                    // Only a walk away from the goal can reach a dead end. Restart it.
                    None => {
                        self.move_to(Board::GOAL, 0);
                        continue;
                    }
                },
                None => (self.random_board(), None),
            };
            self.candidate = Some((board, DistanceJob::new(board, Board::GOAL, limit)));
        }
        None
    }
}
