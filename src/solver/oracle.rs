//! A job's questions about one goal, answered by the best tier there is.

use super::bits::{after, ones};
use super::estimate::{Patterns, misplaced, with_parity};
use super::search::Search;
use super::spend;
use super::symmetry::Symmetry;
use super::table::Table;
use super::tiers::{Tier, Tiers};
use crate::Board;
use crate::square::JUMPS;

/// The search between two tries for the next tier, at first.
const PATIENCE: u64 = 8192;

#[derive(Clone, Copy)]
enum Question {
    /// The distance, or some number over `limit`.
    Distance { limit: u32 },
    /// The squares from which a move leads nearer, for a board that needs `moves`: all, or at least the first.
    BestMoves { moves: u32, wants_all: bool },
}

/// How far the search has come with the present question.
#[derive(Default)]
struct Progress {
    /// The length being tried.
    bound: u32,
    /// The squares whose moves have been judged, and those that lead nearer.
    judged: u32,
    best: u32,
}

/// A question that gets `None` has run out of budget, and must be the next one asked.
pub struct Oracle {
    symmetry: Symmetry,
    /// The goal after that symmetry.
    goal: Board,
    search: Search,
    progress: Progress,
    /// All the search that this job has done.
    searched: u64,
    /// The job tries for the next tier when `searched` reaches this. Its last try was at `since`.
    due: u64,
    since: u64,
    /// The search between two tries. It grows with each success, so that a job whose table was taken from it
    /// comes to wait for longer than any other job's turn, and then sees that their tables are in use.
    patience: u64,
}

impl Oracle {
    pub fn new(goal: Board) -> Self {
        let symmetry = Symmetry::standardising(goal);
        let (goal, search, progress) = (symmetry.apply(goal), Search::default(), Progress::default());
        Self { symmetry, goal, search, progress, searched: 0, due: 0, since: 0, patience: PATIENCE }
    }

    /// The fewest moves from `board`, unless that is more than `limit`.
    pub fn distance(
        &mut self,
        board: Board,
        limit: u32,
        tiers: &mut Tiers,
        budget: &mut u64,
    ) -> Option<Option<u32>> {
        let moves = self.ask(board, Question::Distance { limit }, tiers, budget)?;
        Some((moves <= limit).then_some(moves))
    }

    /// A bit for each square from which a move leads nearer, for a `board` that needs `moves`, which is not 0.
    /// Unless `wants_all`, any but the first may be missing.
    pub fn best_moves(
        &mut self,
        board: Board,
        moves: u32,
        wants_all: bool,
        tiers: &mut Tiers,
        budget: &mut u64,
    ) -> Option<u32> {
        self.ask(board, Question::BestMoves { moves, wants_all }, tiers, budget)
    }

    fn ask(&mut self, board: Board, question: Question, tiers: &mut Tiers, budget: &mut u64) -> Option<u32> {
        let grace = tiers.prices.grace;
        if self.due == 0 {
            (self.due, self.since) = (grace, tiers.clock);
        }
        loop {
            let is_paying = self.searched >= grace;
            if is_paying {
                tiers.build(self.goal, budget);
            }
            if *budget == 0 {
                return None;
            }
            let answer = match tiers.best(self.goal) {
                Tier::Table(table) => Some(self.read(table, board, question, budget)),
                Tier::Search(..) if self.searched >= self.due => {
                    if tiers.escalate(self.goal, self.since) {
                        self.patience = self.patience.saturating_mul(4);
                    }
                    (self.due, self.since) = (self.searched.saturating_add(self.patience), tiers.clock);
                    None
                }
                Tier::Search(patterns, paid) => {
                    let stint = (self.due - self.searched).min(*budget);
                    let mut left = stint;
                    let answer = self.deepen(board, question, patterns, &mut left);
                    let used = (stint - left).max(1);
                    *budget -= used;
                    *paid += if is_paying { used } else { 0 };
                    self.searched += used;
                    answer
                }
            };
            if answer.is_some() {
                self.search.abandon();
                self.progress = Progress::default();
                return answer;
            }
        }
    }

    fn read(&self, table: &Table, board: Board, question: Question, budget: &mut u64) -> u32 {
        spend(budget, 1);
        let turned = self.symmetry.apply(board);
        match question {
            Question::Distance { limit } => table.distance(turned, limit, budget),
            Question::BestMoves { moves, .. } => self.symmetry.undo(table.best_moves(turned, moves, budget)),
        }
    }

    fn deepen(
        &mut self,
        board: Board,
        question: Question,
        patterns: Option<&Patterns>,
        budget: &mut u64,
    ) -> Option<u32> {
        let (goal, Progress { bound, judged, best }) = (self.goal, &mut self.progress);
        match question {
            // IDA*: each possible length in turn, so that the first to succeed is the least.
            Question::Distance { limit } => {
                let board = self.symmetry.apply(board);
                *bound = with_parity(misplaced(board, goal), board, goal).max(*bound);
                while *bound <= limit && !self.search.reaches(board, goal, *bound, patterns, budget)? {
                    *bound += 2;
                }
                Some(*bound)
            }
            Question::BestMoves { moves, wants_all } => {
                for from in ones(JUMPS[board.empty().index()] & !*judged) {
                    let next = self.symmetry.apply(after(board.black(), from, board.empty().index()));
                    *best |= u32::from(self.search.reaches(next, goal, moves - 1, patterns, budget)?) << from;
                    *judged |= 1 << from;
                    if *best != 0 && !wants_all {
                        break;
                    }
                }
                Some(*best)
            }
        }
    }
}
