//! The link between an algorithm and whoever runs it: it counts events, and pauses the algorithm.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

use super::event::Node;
use super::memory::Memory;
use super::{DEEPEST, Event, EventKind, Settings};
use crate::Board;

/// Every counter follows from the events alone.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counters {
    pub events: u64,
    pub expanded: u64,
    pub generated: u64,
    /// The boards in the queue, or on the stack.
    pub waiting: u32,
    pub peak_stored: u32,
}

impl Counters {
    #[inline]
    fn count(&mut self, event: &Event, depth_first: bool) {
        use EventKind::*;
        self.events += 1;
        self.expanded += u64::from(event.kind == Expand);
        self.generated += u64::from(event.to.is_some());
        if depth_first {
            self.waiting = match event.kind {
                Start | Expand | Cut | Found => event.depth + 1,
                Backtrack => event.depth,
                _ => 0,
            };
            self.peak_stored = self.peak_stored.max(self.waiting);
        } else if matches!(event.kind, Start | Add) {
            self.waiting += 1;
            self.peak_stored += 1;
        } else if matches!(event.kind, Expand | Stale | Found) && event.to.is_none() {
            self.waiting -= 1;
        }
    }
}

/// Whether an event counts towards the boards reached at its depth.
#[inline]
pub(super) fn reaches(event: &Event) -> bool {
    event.kind == EventKind::Start || event.to.is_some() && event.kind != EventKind::Seen
}

pub(super) struct Watch {
    pub start: Board,
    pub settings: Settings,
    pub memory: Memory,
    pub counters: RefCell<Counters>,
    pub per_depth: [Cell<u64>; DEEPEST as usize + 1],
    /// The bound of the depth-first round that is under way.
    pub bound: Cell<Option<u32>>,
    /// The algorithm pauses at each event once it has expanded this many boards.
    pub pause_at: Cell<u64>,
    /// The event that it last paused at.
    pub paused: Cell<Option<Event>>,
}

impl Watch {
    pub fn new(start: Board, settings: Settings) -> Self {
        Self {
            start,
            settings,
            memory: Memory::new(settings.memory),
            counters: RefCell::default(),
            per_depth: [const { Cell::new(0) }; DEEPEST as usize + 1],
            bound: Cell::new(None),
            pause_at: Cell::new(0),
            paused: Cell::new(None),
        }
    }

    /// Tells what has happened to a node.
    #[inline]
    pub fn report(&self, kind: EventKind, node: Node) -> impl Future<Output = ()> {
        pause_if(self.record(node.event(kind, self.bound.get())))
    }

    /// Tells that no solution has `moves` moves or fewer.
    pub fn rule_out(&self, moves: u32) -> impl Future<Output = ()> {
        pause_if(self.record(Node::new(self.start, 0).event(EventKind::RuledOut, Some(moves))))
    }

    /// Counts an event, and tells whether to pause at it.
    #[inline]
    pub fn record(&self, event: Event) -> bool {
        let mut counters = self.counters.borrow_mut();
        counters.count(&event, self.settings.is_depth_first());
        if reaches(&event) {
            self.per_depth[event.depth as usize].update(|boards| boards + 1);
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
