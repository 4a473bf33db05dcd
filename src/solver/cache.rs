//! The data shared by all jobs on one solver: the patterns and distance tables of the most recently used goals.

use super::estimate::Patterns;
use super::lru::LruCache;
use super::policy::{BuildThresholds, Built};
use super::table::{Memory, Table};
use crate::Board;

pub struct GoalCache {
    pub thresholds: BuildThresholds,
    /// For each goal, the budget spent on search since the last build.
    search_cost: LruCache<u64, 8>,
    patterns: LruCache<Box<Patterns>, 8>,
    tables: LruCache<Table, 2>,
}

/// The precomputed data that a search can use. With neither, it counts misplaced knights.
#[derive(Clone, Copy)]
pub struct Lookups<'a> {
    pub patterns: Option<&'a Patterns>,
    pub table: Option<&'a Table>,
}

impl GoalCache {
    pub fn new(thresholds: BuildThresholds) -> Self {
        Self { thresholds, search_cost: LruCache::new(), patterns: LruCache::new(), tables: LruCache::new() }
    }

    pub fn table(&mut self, goal: Board) -> Option<&Table> {
        self.tables.get(goal).map(|table| &*table)
    }

    pub fn lookups(&mut self, goal: Board) -> Lookups<'_> {
        let patterns = self.patterns.get(goal).map(|patterns| &**patterns);
        let table = self.tables.get(goal).map(|table| &*table);
        Lookups { patterns: patterns.filter(|patterns| patterns.is_built()), table }
    }

    pub fn built(&mut self, goal: Board) -> Built {
        match (self.tables.get(goal), self.patterns.get(goal)) {
            (Some(table), _) => Built::Table { level_cost: table.level_cost() },
            (None, Some(patterns)) if patterns.is_built() => Built::Patterns,
            (None, Some(_)) => Built::SomePatterns,
            (None, None) => Built::Nothing,
        }
    }

    /// The goal's entry in `search_cost`, which starts at `initial` if it is missing.
    pub fn search_cost(&mut self, goal: Board, initial: u64) -> &mut u64 {
        self.search_cost.get_or_insert(goal, || initial)
    }

    /// Builds the patterns until they are complete or `budget` is spent.
    pub fn build_patterns(&mut self, goal: Board, budget: &mut u64) {
        let patterns = self.patterns.get_or_insert(goal, || Box::new(Patterns::new(goal)));
        patterns.build(budget);
        if patterns.is_built() {
            *self.search_cost(goal, 0) = 0;
        }
    }

    /// Builds the table until it has one more level or `budget` is spent. Does nothing if there is no memory for it.
    pub fn build_level(&mut self, goal: Board, budget: &mut u64) {
        if self.tables.get(goal).is_none() {
            let fresh = if self.tables.is_full() { None } else { Memory::reserve() };
            let Some(memory) = fresh.or_else(|| self.tables.remove_oldest().map(Table::into_memory)) else {
                return;
            };
            self.tables.get_or_insert(goal, || Table::new(goal, memory));
        }
        if self.tables.get(goal).is_some_and(|table| table.add_level(budget)) {
            *self.search_cost(goal, 0) = 0;
        }
    }
}
