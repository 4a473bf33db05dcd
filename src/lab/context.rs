//! The state shared by an algorithm and its caller: it stores the input, counts events, and pauses the algorithm.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

use super::event::Node;
use super::heuristic::Evaluator;
use super::memory::Memory;
use super::state::{Comparisons, Tally};
use super::{Event, EventKind, Settings};
use crate::Board;

pub(super) struct SearchContext {
    pub start: Board,
    pub settings: Settings,
    pub memory: Memory,
    pub tally: RefCell<Tally>,
    /// The bound of the current depth-first round.
    pub bound: Cell<Option<u32>>,
    /// They are counted with the next event.
    pub comparisons: Cell<Comparisons>,
    /// The algorithm pauses at each event once it has expanded this many boards.
    pub pause_at: Cell<u64>,
    /// The event that it last paused at.
    pub paused: Cell<Option<(Event, Comparisons)>>,
}

impl SearchContext {
    pub fn new(start: Board, settings: Settings) -> Self {
        let (memory, tally) = (Memory::new(settings.memory), RefCell::new(Tally::new(&settings)));
        let (bound, comparisons, pause_at, paused) = Default::default();
        Self { start, settings, memory, tally, bound, comparisons, pause_at, paused }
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

    /// Counts an event, and returns whether to pause at it.
    #[inline]
    pub fn record(&self, event: Event) -> bool {
        let (mut tally, comparisons) = (self.tally.borrow_mut(), self.comparisons.take());
        tally.count(&event, comparisons);
        let pause = tally.state.expanded >= self.pause_at.get();
        if pause {
            self.paused.set(Some((event, comparisons)));
        }
        pause
    }
}

#[inline]
fn pause_if(mut pause: bool) -> impl Future<Output = ()> {
    poll_fn(move |_| if std::mem::take(&mut pause) { Poll::Pending } else { Poll::Ready(()) })
}
