//! When to search and when to build. This changes only the speed, never an answer.
//!
//! The patterns, the table and each level are built once searching without them has cost a *threshold*, a fraction of
//! their build cost. So a small workload never waits for a large table, and a large one never costs far more than it.

use super::bits::hash;
use crate::Board;

/// Amounts of search, in units of budget.
#[derive(Clone, Copy)]
pub struct BuildThresholds {
    /// A job that has searched less than this starts no build.
    pub min_search: u64,
    pub patterns: u64,
    pub table: u64,
    /// The threshold for one more level of a table, as a percentage of what its last level cost.
    pub level_percent: u64,
    /// A board known to need this many moves starts the table immediately, since search alone would cost more.
    pub far_distance: u32,
}

impl BuildThresholds {
    pub const TUNED: Self =
        Self { min_search: 512, patterns: 50_000, table: 1_200_000, level_percent: 12, far_distance: 34 };
}

/// After this much search, a job checks again whether its board has turned out to need `far_distance` moves.
const MAX_SEARCH_STEP: u64 = 16_384;

/// The most advanced data that has been built for a goal.
#[derive(Clone, Copy)]
pub enum Built {
    Nothing,
    SomePatterns,
    Patterns,
    Table { level_cost: u64 },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    /// Search for this much budget at most.
    Search(u64),
    BuildPatterns,
    BuildLevel,
}

/// Chooses the next step of one job.
pub struct Policy {
    /// The budget that the job has spent on search.
    pub searched: u64,
    /// How many builds of patterns or a table the job has started, and `searched` when it started the last.
    builds: u32,
    last_build_at: u64,
    /// The backoff's multiplier, from 256 to 511. It is derived from the goal.
    jitter: u64,
}

impl Policy {
    pub fn new(goal: Board) -> Self {
        Self { searched: 0, builds: 0, last_build_at: 0, jitter: 256 + u64::from(hash(goal) >> 24) }
    }

    /// The next step for a board that needs at least `bound` moves. `search_cost` is what all jobs have spent on searches
    /// for its goal since the last build for that goal.
    pub fn next(&mut self, thresholds: &BuildThresholds, built: Built, search_cost: u64, bound: u32) -> Step {
        let (step, threshold) = match built {
            Built::Nothing => (Step::BuildPatterns, thresholds.patterns),
            Built::Patterns if bound >= thresholds.far_distance => (Step::BuildLevel, 0),
            Built::Patterns => (Step::BuildLevel, thresholds.table),
            Built::SomePatterns => return Step::BuildPatterns,
            Built::Table { level_cost } => {
                let remaining = (level_cost * thresholds.level_percent / 100).saturating_sub(search_cost);
                return if remaining > 0 { Step::Search(remaining) } else { Step::BuildLevel };
            }
        };
        let remaining = threshold.saturating_sub(search_cost).max(self.backoff(thresholds));
        if remaining > 0 {
            return Step::Search(remaining.min(MAX_SEARCH_STEP));
        }
        (self.builds, self.last_build_at) = (self.builds + 1, self.searched);
        step
    }

    /// How much more the job must search before it starts a build. It needs a third build only if memory is short or its
    /// data was evicted. Exponential backoff with jitter stops jobs from evicting each other's tables for ever.
    fn backoff(&self, thresholds: &BuildThresholds) -> u64 {
        let required =
            if self.builds < 2 { thresholds.min_search } else { self.jitter << (self.builds + 7).min(50) };
        required.saturating_sub(self.searched - self.last_build_at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const THRESHOLDS: BuildThresholds =
        BuildThresholds { min_search: 5, patterns: 100, table: 8000, level_percent: 10, far_distance: 30 };

    fn after_searching(amount: u64) -> Policy {
        Policy { searched: amount, ..Policy::new(Board::GOAL) }
    }

    #[test]
    fn each_build_starts_at_its_threshold() {
        for (built, threshold, step) in [
            (Built::Nothing, 100, Step::BuildPatterns),
            (Built::Patterns, 8000, Step::BuildLevel),
            (Built::Table { level_cost: 700 }, 70, Step::BuildLevel),
        ] {
            assert_eq!(after_searching(5).next(&THRESHOLDS, built, threshold - 20, 12), Step::Search(20));
            assert_eq!(after_searching(5).next(&THRESHOLDS, built, threshold, 12), step);
        }
    }

    #[test]
    fn an_easy_board_starts_no_build_whatever_the_search_cost() {
        assert_eq!(after_searching(2).next(&THRESHOLDS, Built::Nothing, 1 << 40, 12), Step::Search(3));
    }

    #[test]
    fn a_far_board_starts_the_table_immediately() {
        assert_eq!(after_searching(5).next(&THRESHOLDS, Built::Patterns, 0, 29), Step::Search(8000));
        assert_eq!(after_searching(5).next(&THRESHOLDS, Built::Patterns, 0, 30), Step::BuildLevel);
    }

    #[test]
    fn the_backoff_doubles_each_time_a_table_is_evicted() {
        let mut policy = after_searching(5);
        let waits: [u64; 5] = std::array::from_fn(|_| {
            let before = policy.searched;
            while let Step::Search(most) = policy.next(&THRESHOLDS, Built::Patterns, 8000, 12) {
                policy.searched += most;
            }
            policy.searched - before
        });
        assert!(waits[2] > THRESHOLDS.table);
        assert_eq!(waits, [0, 5, waits[2], 2 * waits[2], 4 * waits[2]]);
    }
}
