//! The state shared by an algorithm and its caller: it stores the input, counts events, and pauses the algorithm.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

use super::counters::{Counters, RoundLog, counts_at_depth};
use super::event::Node;
use super::heuristic::Evaluator;
use super::memory::Memory;
use super::{Estimator, Event, EventKind, Settings};
use crate::Board;

#[derive(Default)]
pub(super) struct Statistics {
    pub counters: Counters,
    pub per_depth: Vec<u64>,
    pub rounds: RoundLog,
}

pub(super) struct SearchContext {
    pub start: Board,
    pub settings: Settings,
    pub estimator: Estimator,
    pub memory: Memory,
    pub stats: RefCell<Statistics>,
    /// The bound of the current depth-first round.
    bound: Cell<Option<u32>>,
    /// The algorithm pauses at each event once it has expanded this many boards.
    pub pause_at: Cell<u64>,
    /// The event that it last paused at.
    pub paused: Cell<Option<Event>>,
}

impl SearchContext {
    pub fn new(start: Board, settings: Settings, estimator: Estimator) -> Self {
        Self {
            start,
            settings,
            estimator,
            memory: Memory::new(settings.memory),
            stats: RefCell::default(),
            bound: Cell::new(None),
            pause_at: Cell::new(0),
            paused: Cell::new(None),
        }
    }

    /// The heuristic, prepared for the goal. That can mean building tables, so only searches that use it call this.
    pub fn evaluator(&self) -> Evaluator {
        Evaluator::new(&self.estimator, self.settings.goal)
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

    pub fn end_round(&self) {
        let Statistics { counters, rounds, .. } = &mut *self.stats.borrow_mut();
        rounds.end(*counters);
    }

    /// Counts an event, and returns whether to pause at it.
    #[inline]
    pub fn record(&self, event: Event) -> bool {
        let Statistics { counters, per_depth, .. } = &mut *self.stats.borrow_mut();
        counters.count(&event, self.settings.algorithm.is_depth_first());
        if counts_at_depth(&event) {
            match per_depth.get_mut(event.depth as usize) {
                Some(boards) => *boards += 1,
                None => per_depth.push(1),
            }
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
