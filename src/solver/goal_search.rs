//! Answers one job's queries about one goal, from the table if possible and otherwise by searching.

use super::bits::{after, ones};
use super::cache::{GoalCache, Lookups};
use super::depth_first::DepthFirst;
use super::estimate::{misplaced, with_parity};
use super::policy::{Policy, Step};
use super::spend;
use super::symmetry::Symmetry;
use super::table::Table;
use crate::Board;
use crate::square::JUMPS;

#[derive(Clone, Copy)]
enum Query {
    /// The distance, or some number over `limit`.
    Distance { limit: u32 },
    /// The squares whose move reduces the distance of a board that needs `moves`: all, or at least the first.
    BestMoves { moves: u32, wants_all: bool },
}

/// The saved progress of the current query.
#[derive(Default)]
struct Progress {
    /// The length being tried.
    bound: u32,
    /// The squares whose moves have been checked, and those whose moves reduce the distance.
    checked: u32,
    best: u32,
}

/// A query returns `None` if it runs out of budget. The caller must then repeat it before making any other query.
pub struct GoalSearch {
    symmetry: Symmetry,
    /// The goal, transformed by `symmetry`.
    goal: Board,
    pub search: DepthFirst,
    progress: Progress,
    policy: Policy,
}

super::debug_as_name!(GoalSearch);

impl GoalSearch {
    pub fn new(goal: Board) -> Self {
        let symmetry = Symmetry::standardising(goal);
        let goal = symmetry.apply(goal);
        let (search, progress) = (DepthFirst::default(), Progress::default());
        Self { symmetry, goal, search, progress, policy: Policy::new(goal) }
    }

    /// The fewest moves from `board`, unless that is more than `limit`.
    pub fn distance(
        &mut self,
        board: Board,
        limit: u32,
        cache: &mut GoalCache,
        budget: &mut u64,
    ) -> Option<Option<u32>> {
        let moves = self.answer(board, Query::Distance { limit }, cache, budget)?;
        Some((moves <= limit).then_some(moves))
    }

    /// A bit for each square whose move reduces the distance of `board`, which is `moves` and must not be 0. Unless
    /// `wants_all` is set, only the first such square is sure to be included.
    pub fn best_moves(
        &mut self,
        board: Board,
        moves: u32,
        wants_all: bool,
        cache: &mut GoalCache,
        budget: &mut u64,
    ) -> Option<u32> {
        self.answer(board, Query::BestMoves { moves, wants_all }, cache, budget)
    }

    fn answer(&mut self, board: Board, query: Query, cache: &mut GoalCache, budget: &mut u64) -> Option<u32> {
        while *budget > 0 {
            let known = cache.table(self.goal).and_then(|table| self.look_up(table, board, query, budget));
            if let Some(answer) = known.or_else(|| self.step(board, query, cache, budget)) {
                self.search.abandon();
                self.progress = Progress::default();
                return Some(answer);
            }
        }
        None
    }

    /// The answer, if enough of the table is built to contain it.
    fn look_up(&self, table: &Table, board: Board, query: Query, budget: &mut u64) -> Option<u32> {
        let mapped = self.symmetry.apply(board);
        let answer = match query {
            Query::Distance { limit } => table.distance(mapped, limit, budget)?,
            Query::BestMoves { moves, .. } if moves > table.radius() => return None,
            Query::BestMoves { moves, .. } => self.symmetry.undo(table.best_moves(mapped, moves, budget)),
        };
        spend(budget, 1);
        Some(answer)
    }

    /// Runs the step that the policy chooses, and returns the answer if that step found it.
    fn step(&mut self, board: Board, query: Query, cache: &mut GoalCache, budget: &mut u64) -> Option<u32> {
        let built = cache.built(self.goal);
        let search_cost = *cache.search_cost(self.goal, self.policy.searched);
        let mut answer = None;
        match self.policy.next(&cache.thresholds, built, search_cost, self.progress.bound) {
            Step::BuildPatterns => cache.build_patterns(self.goal, budget),
            Step::BuildLevel => cache.build_level(self.goal, budget),
            Step::Search(most) => {
                let allowed = most.min(*budget);
                let mut left = allowed;
                answer = self.deepen(board, query, cache.lookups(self.goal), &mut left);
                let used = (allowed - left).max(1);
                spend(budget, used);
                self.policy.searched += used;
                *cache.search_cost(self.goal, 0) += used;
            }
        }
        answer
    }

    fn deepen(&mut self, board: Board, query: Query, lookups: Lookups, budget: &mut u64) -> Option<u32> {
        let (goal, Progress { bound, checked, best }) = (self.goal, &mut self.progress);
        match query {
            // IDA*: try each possible length in turn, so that the first to succeed is the shortest.
            Query::Distance { limit } => {
                let board = self.symmetry.apply(board);
                *bound = with_parity(misplaced(board, goal), board, goal).max(*bound);
                while *bound <= limit && !self.search.reaches(board, goal, *bound, lookups, budget)? {
                    *bound += 2;
                }
                Some(*bound)
            }
            Query::BestMoves { moves, wants_all } => {
                for from in ones(JUMPS[board.empty().index()] & !*checked) {
                    let next = self.symmetry.apply(after(board.black(), from, board.empty().index()));
                    *best |= u32::from(self.search.reaches(next, goal, moves - 1, lookups, budget)?) << from;
                    *checked |= 1 << from;
                    if *best != 0 && !wants_all {
                        break;
                    }
                }
                Some(*best)
            }
        }
    }
}
