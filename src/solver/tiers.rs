//! The three ways to answer: a bare search, a search with patterns, and the table of the whole space.
//!
//! A tier is built once the searches without it have cost a fair share of building it. So a little work never
//! waits for a large table, and much work is never far dearer than the table.

use super::estimate::Patterns;
use super::shelf::Shelf;
use super::table::Table;
use crate::Board;

/// The search that pays for each tier, in units of budget.
#[derive(Clone, Copy)]
pub struct Prices {
    /// A job's first search is free: it pays towards no tier, and comes before helping to build one.
    pub grace: u64,
    pub patterns: u64,
    pub table: u64,
}

impl Prices {
    /// Each is under the cost of building, since a search that has run this long tends to run much longer.
    pub const TUNED: Self = Self { grace: 512, patterns: 50_000, table: 1_500_000 };
}

/// A goal's patterns, and what searches with them have paid.
struct Guide {
    patterns: Patterns,
    paid: u64,
}

/// The best that there is for a goal.
pub enum Tier<'a> {
    Table(&'a Table),
    /// The patterns, if any, and what has been paid towards the next tier.
    Search(Option<&'a Patterns>, &'a mut u64),
}

/// What the jobs on one solver share.
pub struct Tiers {
    pub prices: Prices,
    /// Counts the times that a tier was asked for.
    pub clock: u64,
    /// What searches without patterns have paid, for any goal.
    paid: u64,
    guides: Shelf<Box<Guide>, 8>,
    tables: Shelf<Table, 2>,
}

impl Tiers {
    pub fn new(prices: Prices) -> Self {
        Self { prices, clock: 0, paid: 0, guides: Shelf::new(), tables: Shelf::new() }
    }

    /// Goes on with whatever has been begun for `goal`, until that is built or `budget` is spent.
    pub fn build(&mut self, goal: Board, budget: &mut u64) {
        self.clock += 1;
        if let Some(table) = self.tables.get(goal, self.clock) {
            table.fill(budget);
        } else if let Some(guide) = self.guides.get(goal, self.clock) {
            guide.patterns.build(budget);
        }
    }

    pub fn best(&mut self, goal: Board) -> Tier<'_> {
        self.clock += 1;
        if let Some(table) = self.tables.get(goal, self.clock).filter(|table| table.is_full()) {
            return Tier::Table(table);
        }
        match self.guides.get(goal, self.clock) {
            Some(guide) if guide.patterns.is_built() => Tier::Search(Some(&guide.patterns), &mut guide.paid),
            _ => Tier::Search(None, &mut self.paid),
        }
    }

    /// Begins the next tier for `goal`, which has nothing half built, and tells whether it did. That takes the
    /// price, and a place that no other goal has used after `since`.
    pub fn escalate(&mut self, goal: Board, since: u64) -> bool {
        let now = self.clock;
        let (paid, has_begun) = match self.guides.get(goal, now) {
            Some(guide) => {
                let is_paid = guide.paid >= self.prices.table;
                (&mut guide.paid, is_paid && self.tables.claim(goal, since, now, |old| Table::new(goal, old)))
            }
            None => {
                let is_paid = self.paid >= self.prices.patterns;
                let guide = |_| Box::new(Guide { patterns: Patterns::new(goal), paid: 0 });
                (&mut self.paid, is_paid && self.guides.claim(goal, since, now, guide))
            }
        };
        if has_begun {
            *paid = 0;
        }
        has_begun
    }
}
