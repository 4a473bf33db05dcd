//! Sets of boards: at one distance, or of a kind that tests a contest program.

use super::walk::GenerateJob;
use super::{costliest, generate_unchecked, tricky};
use crate::format::Format;
use crate::solver::{JOB_FINISHED_MESSAGE, spend};
use crate::{Board, Job, Problem, PuzzleError, Solver};

/// The most boards in a set, chosen so that their file stays within the parser's size limit.
const MAX_COUNT: u32 = 500_000;

/// How far from the goal [`TestKind::Near`] goes.
const NEAR_MOVES: u32 = 4;

/// The minimum number of boards in a [`TestKind::Limit`] set.
const LIMIT_BOARDS: usize = 300;

/// A kind of input for testing a contest program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum TestKind {
    /// Every board within 4 moves, nearest first, and within one distance in ASCII order.
    Near,
    /// The boards of [`SetJob::tricky`].
    Tricky,
    /// At least 300 different boards, alternating between the judge's limit and one move less.
    Limit,
    /// The boards beyond the limit on which a typical contest IDA* expands the most nodes.
    Costliest,
}

/// Makes a set of boards. With the seed `S`, board `i`, counted from 1, has the seed `S:i`.
#[derive(Debug)]
pub struct SetJob {
    source: Source,
    seed: String,
    count: usize,
    boards: Option<Vec<Board>>,
}

/// Where the next board comes from.
#[derive(Debug)]
enum Source {
    Walk { distance: u32, walk: Box<GenerateJob> },
    Tricky { limit: u32, recipes: Vec<u8> },
    Limit(u32),
    List(Vec<Board>),
}

impl SetJob {
    /// `count` boards, each exactly `distance` moves from the standard goal.
    ///
    /// # Errors
    /// [`Problem::OptionRange`] unless `distance` is at most [`MAX_DISTANCE`](super::MAX_DISTANCE) and `count`
    /// is 1 to 500,000.
    pub fn at_distance(distance: u32, count: u32, seed: &str) -> Result<Self, PuzzleError> {
        let walk = Box::new(GenerateJob::new(distance, &format!("{seed}:1"))?);
        Ok(Self::new(Source::Walk { distance, walk }, checked_count(count)?, seed))
    }

    /// Boards that expose common mistakes in contest programs. `count` defaults to [`Format::case_limit`].
    ///
    /// # Errors
    /// [`Problem::OptionRange`] unless `count` is 1 to 500,000.
    pub fn tricky(format: Format, count: Option<u32>, seed: &str) -> Result<Self, PuzzleError> {
        Ok(Self::tricky_unchecked(format, count.map_or(Ok(format.case_limit()), checked_count)?, seed))
    }

    /// All the boards of one kind, however many of the judge's files they would fill.
    pub fn of_kind(kind: TestKind, format: Format, seed: &str) -> Self {
        let limit = limit_to_test(format);
        let list = match kind {
            TestKind::Tricky => return Self::tricky_unchecked(format, format.case_limit(), seed),
            TestKind::Limit => {
                return Self::new(
                    Source::Limit(limit),
                    LIMIT_BOARDS.next_multiple_of(format.case_limit()),
                    seed,
                );
            }
            TestKind::Near => near_boards(),
            TestKind::Costliest => {
                let written: &[&str] =
                    if limit == 10 { &costliest::BEYOND_10 } else { &costliest::BEYOND_15 };
                written.iter().map(|board| board.parse().expect("the list is valid")).collect()
            }
        };
        let count = list.len();
        Self::new(Source::List(list), count, seed)
    }

    fn tricky_unchecked(format: Format, count: usize, seed: &str) -> Self {
        let source = Source::Tricky { limit: limit_to_test(format), recipes: tricky::order(count, seed) };
        Self::new(source, count, seed)
    }

    fn new(source: Source, count: usize, seed: &str) -> Self {
        Self { source, seed: seed.to_owned(), count, boards: Some(Vec::new()) }
    }
}

fn checked_count(count: u32) -> Result<usize, PuzzleError> {
    if !(1..=MAX_COUNT).contains(&count) {
        return Err(Problem::OptionRange { name: "count", min: 1, max: Some(MAX_COUNT) }.into());
    }
    Ok(count as usize)
}

/// The exact format has no limit, so its test boards use SCOI2005's.
fn limit_to_test(format: Format) -> u32 {
    format.limit().unwrap_or(15)
}

fn near_boards() -> Vec<Board> {
    let (mut boards, mut layer_start) = (vec![Board::GOAL], 0);
    for _ in 0..NEAR_MOVES {
        let moves = boards[layer_start..].iter().flat_map(|board| board.neighbors());
        let mut layer: Vec<Board> =
            moves.map(|next| next.board).filter(|next| !boards.contains(next)).collect();
        layer.sort_by_key(Board::to_string);
        layer.dedup();
        layer_start = boards.len();
        boards.extend(layer);
    }
    boards
}

impl Job for SetJob {
    type Output = Vec<Board>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Vec<Board>> {
        /// The approximate cost of one test board. These are near the goal, so each is generated without pausing.
        const BOARD_COST: u64 = 10_000;

        let seed_of = |number: usize| format!("{}:{number}", self.seed);
        let boards = self.boards.as_mut().expect(JOB_FINISHED_MESSAGE);
        while boards.len() < self.count {
            let done = boards.len();
            let board = match &mut self.source {
                _ if *budget == 0 => return None,
                Source::Walk { distance, walk } => {
                    let board = walk.advance(solver, budget)?;
                    **walk = GenerateJob::new_unchecked(*distance, &seed_of(done + 2));
                    board
                }
                Source::Tricky { limit, recipes } => {
                    spend(budget, BOARD_COST);
                    tricky::board(solver, *limit, recipes[done], &seed_of(done + 1))
                }
                Source::Limit(limit) => {
                    spend(budget, BOARD_COST);
                    let (distance, seed) = (*limit - done as u32 % 2, seed_of(done + 1));
                    (1..)
                        .map(|attempt: u32| {
                            generate_unchecked(solver, distance, &format!("{seed}:{attempt}"))
                        })
                        .find(|board| !boards.contains(board))
                        .expect("there are thousands of boards at this distance")
                }
                Source::List(list) => list[done],
            };
            boards.push(board);
        }
        self.boards.take()
    }

    fn progress(&self) -> Option<f64> {
        Some(self.boards.as_ref().map_or(1.0, |boards| boards.len() as f64 / self.count as f64))
    }
}
