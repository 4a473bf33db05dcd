//! Chooses how to answer: by a bare search, by a search with patterns, or from the table of the whole space.
//!
//! A tier is built once the searches without it have cost a fair share of its price. So little work never
//! waits for a large table, and much work is never much dearer than the table.

use super::estimate::{Patterns, misplaced, with_parity};
use super::search::Search;
use super::shelf::Shelf;
use super::spend;
use super::symmetry::Symmetry;
use super::table::Table;
use crate::Board;

/// The search after which each tier is built, in units of budget.
#[derive(Clone, Copy)]
pub struct Prices {
    /// What a job may search before it builds anything, even a table that another job has begun.
    pub grace: u64,
    pub patterns: u64,
    pub table: u64,
}

impl Prices {
    pub const TUNED: Self = Self { grace: 512, patterns: 50_000, table: 1_500_000 };
}

/// The most that a job searches between two looks at the prices.
const STINT: u64 = 8192;

/// A goal's patterns, and the search done with them.
struct Guide {
    patterns: Patterns,
    searched: u64,
}

/// What the jobs on one solver share.
pub struct Tiers {
    prices: Prices,
    /// Counts the turns that jobs have taken.
    clock: u64,
    /// The search done without patterns, for any goal, since patterns were last begun.
    searched: u64,
    guides: Shelf<Box<Guide>, 8>,
    tables: Shelf<Table, 2>,
}

impl Tiers {
    pub fn new(prices: Prices) -> Self {
        Self { prices, clock: 0, searched: 0, guides: Shelf::new(), tables: Shelf::new() }
    }
}

#[derive(Clone, Copy)]
enum Question {
    /// The distance, or some number over this limit.
    Distance(u32),
    /// The distance, which is known to be this or two more.
    Either(u32),
}

/// One job's way to ask about distances to its goal. A question that gets `None` has run out of budget, and
/// must be the next one asked.
pub struct Oracle {
    symmetry: Symmetry,
    goal: Board,
    search: Search,
    /// The length being searched for; 0 between questions.
    bound: u32,
    /// All the search that this job has done.
    searched: u64,
    /// The job next looks at the prices when `searched` reaches this. It last did at `since`, by the clock.
    due: u64,
    since: u64,
    /// The search between two looks. It grows with each claim, so that a job whose table was taken from it
    /// comes to wait for longer than any other job's turn, and then sees that theirs are in use.
    patience: u64,
}

impl Oracle {
    pub fn new(goal: Board) -> Self {
        let symmetry = Symmetry::standardising(goal);
        let (goal, search) = (symmetry.apply(goal), Search::default());
        Self { symmetry, goal, search, bound: 0, searched: 0, due: 0, since: 0, patience: STINT }
    }

    /// The fewest moves from `board`, unless that is more than `limit`.
    pub fn distance(
        &mut self,
        board: Board,
        limit: u32,
        tiers: &mut Tiers,
        budget: &mut u64,
    ) -> Option<Option<u32>> {
        let moves = self.ask(board, Question::Distance(limit), tiers, budget)?;
        Some((moves <= limit).then_some(moves))
    }

    /// Whether `board`, a neighbour of one that needs `moves + 1`, needs only `moves`.
    pub fn is_at(&mut self, board: Board, moves: u32, tiers: &mut Tiers, budget: &mut u64) -> Option<bool> {
        Some(self.ask(board, Question::Either(moves), tiers, budget)? == moves)
    }

    fn ask(&mut self, board: Board, question: Question, tiers: &mut Tiers, budget: &mut u64) -> Option<u32> {
        let board = self.symmetry.apply(board);
        while *budget > 0 {
            tiers.clock += 1;
            if self.due == 0 {
                (self.due, self.since) = (tiers.prices.grace, tiers.clock);
            }
            let may_build = self.searched >= tiers.prices.grace;
            let table = tiers.tables.get(self.goal, tiers.clock);
            if let Some(table) = table {
                if table.is_full() {
                    spend(budget, 1);
                    self.bound = 0;
                    self.search.abandon();
                    return Some(match question {
                        Question::Distance(limit) => table.distance(board, limit, budget),
                        Question::Either(moves) => {
                            moves + if table.is_at(board, moves, budget) { 0 } else { 2 }
                        }
                    });
                } else if may_build {
                    table.fill(budget);
                    continue;
                }
            }
            let guide = tiers.guides.get(self.goal, tiers.clock);
            let (patterns, searched) = match guide.map(|guide| &mut **guide) {
                Some(Guide { patterns, searched }) if patterns.is_built() => (Some(&*patterns), searched),
                Some(Guide { patterns, .. }) if may_build => {
                    patterns.build(budget);
                    continue;
                }
                _ => (None, &mut tiers.searched),
            };
            if self.searched >= self.due {
                let (has_patterns, searched) = (patterns.is_some(), *searched);
                self.escalate(has_patterns, searched, tiers);
                continue;
            }
            let stint = (self.due - self.searched).min(*budget);
            let mut left = stint;
            let answer = self.deepen(board, question, patterns, &mut left);
            let used = (stint - left).max(1);
            *budget -= used;
            *searched += used;
            self.searched += used;
            if answer.is_some() {
                self.bound = 0;
                return answer;
            }
        }
        None
    }

    /// Begins the next tier, if the search done on this one has paid for it and there is room.
    fn escalate(&mut self, has_patterns: bool, searched: u64, tiers: &mut Tiers) {
        let (goal, since, now) = (self.goal, self.since, tiers.clock);
        let has_claimed = if has_patterns {
            searched >= tiers.prices.table
                && tiers.tables.claim(goal, since, now, |old| Table::new(goal, old))
        } else {
            let guide = |_| Box::new(Guide { patterns: Patterns::new(goal), searched: 0 });
            searched >= tiers.prices.patterns && tiers.guides.claim(goal, since, now, guide)
        };
        if has_claimed {
            self.patience = self.patience.saturating_mul(4);
            if !has_patterns {
                tiers.searched = 0;
            } else if let Some(guide) = tiers.guides.get(goal, tiers.clock) {
                guide.searched = 0;
            }
        }
        (self.due, self.since) = (self.searched.saturating_add(self.patience), tiers.clock);
    }

    /// IDA*: tries each possible length in turn, so that the first to succeed is the least.
    fn deepen(
        &mut self,
        board: Board,
        question: Question,
        patterns: Option<&Patterns>,
        budget: &mut u64,
    ) -> Option<u32> {
        let (least, limit) = match question {
            Question::Distance(limit) => (with_parity(misplaced(board, self.goal), board, self.goal), limit),
            Question::Either(moves) => (moves, moves),
        };
        self.bound = self.bound.max(least);
        while self.bound <= limit && !self.search.reaches(board, self.goal, self.bound, patterns, budget)? {
            self.bound += 2;
        }
        Some(self.bound)
    }
}
