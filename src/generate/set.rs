//! Sets of boards: at one distance, or of a kind that tests a contest program.

use std::collections::BTreeSet;

use super::walk::GenerateJob;
use super::{costliest, generate_unchecked, tricky};
use crate::format::Format;
use crate::lab::Boards;
use crate::solver::census::CENSUS;
use crate::solver::{JOB_FINISHED_MESSAGE, spend};
use crate::{Board, Job, Problem, PuzzleError, Solver};

/// The most boards in a set, chosen so that their file stays within the parser's size limit.
const MAX_COUNT: u32 = 500_000;

/// How far from the goal [`TestKind::Near`] goes.
const NEAR_MOVES: u32 = 4;

/// The minimum number of boards in a [`TestKind::Limit`] set.
const LIMIT_BOARDS: usize = 300;

/// After this many repeats in a row, a distinct set is completed from the list of all boards, since the random walk
/// reaches some boards rarely or never.
const MAX_REPEATS: u32 = 100;

choices! {
    /// A kind of input for testing a contest program.
    pub enum TestKind {
        /// Every board within 4 moves, nearest first, and within one distance in ASCII order.
        Near = "near",
        /// The boards of [`SetJob::tricky`].
        Tricky = "tricky",
        /// At least 300 different boards, alternating between the judge's limit and one move less.
        Limit = "limit",
        /// The boards beyond the limit on which a typical contest IDA* expands the most nodes.
        Costliest = "costliest",
    }
}

/// Makes a set of boards. With the seed `S`, board `i`, counted from 1, has the seed `S:i`.
#[derive(Debug)]
pub struct SetJob {
    source: Source,
    seed: String,
    count: usize,
    boards: Option<Vec<Board>>,
    /// How many boards the source has given, including skipped ones.
    drawn: usize,
    /// The boards so far, if repeats are to be skipped.
    seen: Option<BTreeSet<Board>>,
}

/// Where the next board comes from.
#[derive(Debug)]
enum Source {
    Walk { distance: u32, walk: Box<GenerateJob>, repeats: u32 },
    All { distance: u32, all: Box<Boards> },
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
        Ok(Self::new(Source::Walk { distance, walk, repeats: 0 }, checked_count(count)?, seed))
    }

    /// Boards that expose common mistakes in contest programs. `count` defaults to 13 for UVa, and otherwise 10.
    ///
    /// # Errors
    /// [`Problem::OptionRange`] unless `count` is 1 to 500,000.
    pub fn tricky(format: Format, count: Option<u32>, seed: &str) -> Result<Self, PuzzleError> {
        let count = count.map_or(Ok(tricky_count(format)), checked_count)?;
        Ok(Self::new(
            Source::Tricky { limit: limit_to_test(format), recipes: tricky::order(count, seed) },
            count,
            seed,
        ))
    }

    /// All the boards of one kind, however many of the judge's files they would fill.
    pub fn of_kind(kind: TestKind, format: Format, seed: &str) -> Self {
        let limit = limit_to_test(format);
        let list: Vec<Board> = match kind {
            TestKind::Tricky => return Self::tricky(format, None, seed).expect("the default count is valid"),
            TestKind::Limit => {
                let count = LIMIT_BOARDS.next_multiple_of(format.case_limit());
                return Self::new(Source::Limit(limit), count, seed);
            }
            TestKind::Near => Boards::new(Board::GOAL, Some(NEAR_MOVES)).map(|(board, _)| board).collect(),
            TestKind::Costliest => {
                let written: &[&str] =
                    if limit == 10 { &costliest::BEYOND_10 } else { &costliest::BEYOND_15 };
                written.iter().map(|board| board.parse().expect("the list is valid")).collect()
            }
        };
        let count = list.len();
        Self::new(Source::List(list), count, seed)
    }

    /// Skips repeated boards, and continues with further seeds until the set is full.
    ///
    /// # Errors
    /// [`Problem::TooFewBoards`] if there are not that many boards at the distance. A tricky set is limited to the
    /// number of boards one move within the judge's limit.
    pub fn distinct(self) -> Result<Self, PuzzleError> {
        let distance = match self.source {
            Source::Walk { distance, .. } => distance,
            Source::Tricky { limit, .. } => limit - 1,
            _ => return Ok(self),
        };
        let boards = CENSUS[distance as usize];
        if self.count > boards {
            return Err(Problem::TooFewBoards { distance, boards }.into());
        }
        Ok(Self { seen: Some(BTreeSet::new()), ..self })
    }

    fn new(source: Source, count: usize, seed: &str) -> Self {
        Self { source, seed: seed.to_owned(), count, boards: Some(Vec::new()), drawn: 0, seen: None }
    }
}

fn checked_count(count: u32) -> Result<usize, PuzzleError> {
    if !(1..=MAX_COUNT).contains(&count) {
        return Err(Problem::OptionRange { name: "count", min: 1, max: Some(MAX_COUNT) }.into());
    }
    Ok(count as usize)
}

/// The default size of a tricky set. It decides the order of the seeded boards, so it must never change.
fn tricky_count(format: Format) -> usize {
    if format == Format::Uva { 13 } else { 10 }
}

/// The exact format has no limit, so its test boards use SCOI2005's.
fn limit_to_test(format: Format) -> u32 {
    format.limit().unwrap_or(15)
}

impl Job for SetJob {
    type Output = Vec<Board>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Vec<Board>> {
        /// The approximate cost of one test board. These are near the goal, so each is generated without pausing.
        const BOARD_COST: u64 = 10_000;

        let seed_of = |number: usize| format!("{}:{number}", self.seed);
        let boards = self.boards.as_mut().expect(JOB_FINISHED_MESSAGE);
        while boards.len() < self.count {
            let drawn = self.drawn;
            let board = match &mut self.source {
                _ if *budget == 0 => return None,
                &mut Source::Walk { distance, repeats: MAX_REPEATS, .. } => {
                    self.source =
                        Source::All { distance, all: Box::new(Boards::new(Board::GOAL, Some(distance))) };
                    continue;
                }
                Source::Walk { distance, walk, repeats } => {
                    let board = walk.advance(solver, budget)?;
                    **walk = GenerateJob::new(*distance, &seed_of(drawn + 2)).expect("it was checked");
                    let is_repeat = self.seen.as_ref().is_some_and(|seen| seen.contains(&board));
                    *repeats = if is_repeat { *repeats + 1 } else { 0 };
                    board
                }
                Source::All { distance, all } => {
                    spend(budget, 1);
                    match all.next().expect("the count is within the census") {
                        (board, found) if found == *distance => board,
                        _ => continue,
                    }
                }
                Source::Tricky { limit, recipes } => {
                    spend(budget, BOARD_COST);
                    tricky::board(solver, *limit, recipes[drawn % recipes.len()], &seed_of(drawn + 1))
                }
                Source::Limit(limit) => {
                    spend(budget, BOARD_COST);
                    let (distance, seed) = (*limit - drawn as u32 % 2, seed_of(drawn + 1));
                    (1..)
                        .map(|attempt: u32| {
                            generate_unchecked(solver, distance, &format!("{seed}:{attempt}"))
                        })
                        .find(|board| !boards.contains(board))
                        .expect("there are thousands of boards at this distance")
                }
                Source::List(list) => list[drawn],
            };
            self.drawn += 1;
            if self.seen.as_mut().is_none_or(|seen| seen.insert(board)) {
                boards.push(board);
            }
        }
        self.boards.take()
    }

    fn progress(&self) -> Option<f64> {
        Some(self.boards.as_ref().map_or(1.0, |boards| boards.len() as f64 / self.count as f64))
    }
}
