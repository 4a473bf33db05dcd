//! A search's counters. All but the comparisons are computed from its events alone.

use super::hash_table::Lookup;
use super::{Event, EventKind};

/// The most rounds that are listed. Only a heuristic that greatly overestimates has more, and it can have millions.
const MAX_ROUNDS: usize = 256;

#[derive(Clone, Copy, Default)]
pub(super) struct Counters {
    pub events: u64,
    pub expanded: u64,
    pub generated: u64,
    /// The number of boards in the queue, or on the stack.
    pub frontier: u32,
    pub peak_stored: u32,
    pub sort_comparisons: u64,
    /// The comparisons in all lookups in the chained table, and the latest lookup.
    pub table_comparisons: u64,
    pub lookup: Lookup,
}

impl Counters {
    #[inline]
    pub fn count(&mut self, event: &Event, depth_first: bool) {
        use EventKind::*;
        self.events += 1;
        self.expanded += u64::from(event.kind == Expand);
        self.generated += u64::from(event.to.is_some());
        if depth_first {
            self.frontier = match event.kind {
                Start | Expand | Cut | Found => event.depth + 1,
                Backtrack => event.depth,
                _ => 0,
            };
            self.peak_stored = self.peak_stored.max(self.frontier);
        } else if joins_queue(event) {
            self.frontier += 1;
            self.peak_stored += 1;
        } else if leaves_queue(event) {
            self.frontier -= 1;
        }
    }
}

/// Whether an event adds its board to the queue. Not valid for depth-first searches.
#[inline]
pub(super) fn joins_queue(event: &Event) -> bool {
    matches!(event.kind, EventKind::Start | EventKind::Add)
}

/// Whether an event removes its board from the queue. Not valid for depth-first searches.
#[inline]
pub(super) fn leaves_queue(event: &Event) -> bool {
    use EventKind::*;
    matches!(event.kind, Expand | Stale | Cut | Found) && event.to.is_none()
}

/// Whether an event counts towards the boards reached at its depth.
#[inline]
pub(super) fn counts_at_depth(event: &Event) -> bool {
    event.kind == EventKind::Start || event.to.is_some() && event.kind != EventKind::Seen
}

/// The work of a depth-first search under one bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Round {
    /// The bound.
    pub bound: u32,
    /// The boards expanded in this round alone.
    pub expanded: u64,
    /// The boards generated in this round alone.
    pub generated: u64,
    /// Whether the round is over, so that these are its final figures.
    pub finished: bool,
    /// Whether it is over and found a solution.
    pub found: bool,
}

/// Each round's bound, the counters before its first event, and those after its last with whether it found a solution.
#[derive(Default)]
pub(super) struct RoundLog(Vec<(u32, Counters, Option<RoundEnd>)>);

type RoundEnd = (Counters, bool);

impl RoundLog {
    pub fn begin(&mut self, bound: u32, now: Counters) {
        if self.0.len() < MAX_ROUNDS {
            self.0.push((bound, now, None));
        }
    }

    pub fn end(&mut self, now: Counters, found: bool) {
        if let Some((.., end)) = self.0.last_mut() {
            end.get_or_insert((now, found));
        }
    }

    /// The rounds as they were when the counters were `then`.
    pub fn as_of(&self, then: Counters) -> Vec<Round> {
        let begun = self.0.iter().take_while(|(_, start, _)| start.events < then.events);
        let rounds = begun.map(|&(bound, start, end)| {
            let end = end.filter(|(end, _)| end.events < then.events);
            let (last, found) = end.unwrap_or((then, false));
            let (expanded, generated) = (last.expanded - start.expanded, last.generated - start.generated);
            Round { bound, expanded, generated, finished: end.is_some(), found }
        });
        rounds.collect()
    }
}
