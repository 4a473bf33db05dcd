//! The state shared by an algorithm and its caller: it stores the input, counts events, and pauses the algorithm.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

use super::counters::{Counters, RoundLog, counts_at_depth, joins_queue};
use super::event::Node;
use super::hash_table::Lookup;
use super::heuristic::Evaluator;
use super::memory::Memory;
use super::{Event, EventKind, Settings, TableState};
use crate::Board;

#[derive(Default)]
pub(super) struct Statistics {
    pub counters: Counters,
    pub per_depth: Vec<u64>,
    pub rounds: RoundLog,
    /// Its `comparisons` are kept in `counters`.
    pub table: Option<TableState>,
}

pub(super) struct SearchContext {
    pub start: Board,
    pub settings: Settings,
    pub memory: Memory,
    pub stats: RefCell<Statistics>,
    /// The bound of the current depth-first round.
    bound: Cell<Option<u32>>,
    /// The algorithm pauses at each event once it has expanded this many boards.
    pub pause_at: Cell<u64>,
    /// It also pauses once its lookups have made this many comparisons.
    pub pause_at_comparisons: Cell<u64>,
    /// The event that it last paused at.
    pub paused: Cell<Option<Event>>,
}

impl SearchContext {
    pub fn new(start: Board, settings: Settings) -> Self {
        let table = settings.hash_in_force().map(|_| TableState::EMPTY);
        Self {
            start,
            memory: Memory::new(settings.memory),
            stats: RefCell::new(Statistics { table, ..Statistics::default() }),
            settings,
            bound: Cell::new(None),
            pause_at: Cell::new(0),
            pause_at_comparisons: Cell::new(u64::MAX),
            paused: Cell::new(None),
        }
    }

    /// The heuristic, prepared for the goal. That can mean building tables, so only searches that use it call this.
    pub fn evaluator(&self) -> Evaluator {
        Evaluator::new(&self.settings.heuristic, self.settings.goal)
    }

    /// Reports an event about a node.
    #[inline]
    pub fn report(&self, kind: EventKind, node: Node) -> impl Future<Output = ()> {
        pause_if(self.record(node.event(kind, self.bound.get())))
    }

    /// Reports that no solution has `moves` moves or fewer.
    pub fn rule_out(&self, moves: u32) -> impl Future<Output = ()> {
        pause_if(self.record(Node::new(self.start, 0).event(EventKind::RuledOut, Some(moves))))
    }

    pub fn begin_round(&self, bound: u32) {
        self.bound.set(Some(bound));
        let Statistics { counters, rounds, .. } = &mut *self.stats.borrow_mut();
        rounds.begin(bound, *counters);
    }

    pub fn end_round(&self, found: bool) {
        let Statistics { counters, rounds, .. } = &mut *self.stats.borrow_mut();
        rounds.end(*counters, found);
    }

    pub fn count_sort_comparisons(&self, comparisons: u64) {
        self.stats.borrow_mut().counters.sort_comparisons += comparisons;
    }

    /// Counts the lookup of the next event's board.
    pub fn count_lookup(&self, lookup: Lookup) {
        let counters = &mut self.stats.borrow_mut().counters;
        counters.lookup = lookup;
        counters.table_comparisons += u64::from(lookup.comparisons);
        if counters.table_comparisons >= self.pause_at_comparisons.get() {
            self.pause_at.set(0);
        }
    }

    /// Counts an event, and returns whether to pause at it.
    #[inline]
    pub fn record(&self, event: Event) -> bool {
        let Statistics { counters, per_depth, table, .. } = &mut *self.stats.borrow_mut();
        counters.count(&event, self.settings.algorithm.is_depth_first());
        if counts_at_depth(&event) {
            match per_depth.get_mut(event.depth as usize) {
                Some(boards) => *boards += 1,
                None => per_depth.push(1),
            }
        }
        if let Some(table) = table.as_mut().filter(|_| joins_queue(&event)) {
            table.resize_chain(counters.lookup.comparisons, counters.lookup.comparisons + 1);
        }
        let pause = counters.expanded >= self.pause_at.get();
        if pause {
            self.paused.set(Some(event));
        }
        pause
    }
}

#[inline]
fn pause_if(mut pause: bool) -> impl Future<Output = ()> {
    poll_fn(move |_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) })
}
