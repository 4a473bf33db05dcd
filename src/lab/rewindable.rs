//! A search that can be stepped back. It buffers its latest events. To go further back it restarts, which produces the
//! same events because every search is deterministic.

use std::collections::VecDeque;

use serde::Serialize;
use tsify::Tsify;

use super::counters::{Counters, counts_at_depth, joins_queue};
use super::hash_table::Lookup;
use super::queue_order::queue_after;
use super::{Event, EventKind, MAX_DEPTH, Search, Settings, Side, State, Status};
use crate::{Board, Color, Square};

/// The number of events buffered, which is how far the search can step back without restarting.
const BUFFER_SIZE: usize = 32_000;
/// A tree of more events than this is too large to display.
const TREE_EVENTS: usize = 1_000;
/// This many comparisons in a lookup take about as long as one event.
const COMPARISONS_PER_EVENT: u64 = 32;

/// Everything needed to render a search after `step` events.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(crate) struct Scene {
    step: u64,
    event: Option<Event>,
    state: State,
    /// The squares of the misplaced knights on the event's board.
    misplaced: Vec<Square>,
    /// The number of boards in the queue, or on the stack.
    waiting: u32,
    /// The boards on the stack of a depth-first search, from the root.
    stack: Vec<Event>,
    /// The events that built the current tree, unless there are too many.
    tree: Option<Vec<Event>>,
    /// The indices in `tree` of the events whose boards are in the queue, in the order in which they will be removed.
    queue: Vec<usize>,
    /// The lookup of the event's board in the chained table.
    lookup: Option<Lookup>,
    /// What the event's move did to the estimate.
    change: Option<Change>,
}

/// A move changes two squares, and so only one knight's part of an estimate.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Change {
    from: Square,
    to: Square,
    knight: Color,
    was_misplaced: bool,
    is_misplaced: bool,
    estimate_before: u32,
    estimate_after: u32,
}

pub(crate) struct RewindableSearch {
    start: Board,
    settings: Settings,
    search: Search,
    buffer: VecDeque<(Event, Counters)>,
    /// The number of events that have been dropped from the buffer.
    dropped: u64,
    /// Among the dropped events, the last expansion at each depth. These boards may still be on the stack.
    ancestors: [Option<Event>; MAX_DEPTH as usize + 1],
    /// The current step: the number of events that `scene` includes.
    cursor: u64,
}

impl RewindableSearch {
    pub fn new(start: Board, settings: Settings) -> Self {
        let search = Search::new(start, settings.clone());
        let (buffer, ancestors) = (VecDeque::new(), [None; MAX_DEPTH as usize + 1]);
        Self { start, settings, search, buffer, dropped: 0, ancestors, cursor: 0 }
    }

    /// Goes back to `step` or, if the events needed to show it have been dropped, to the start.
    pub fn rewind(&mut self, step: u64) {
        if self.dropped == 0 || step >= self.dropped + TREE_EVENTS as u64 || step >= self.cursor {
            self.cursor = self.cursor.min(step);
        } else {
            *self = Self::new(self.start, self.settings.clone());
        }
    }

    /// Goes forward for as much `work` as that many ordinary events take, and returns whether it has arrived: at `step`,
    /// at the search's end, or at the first end of a depth or bound that comes after step `milestone_after`.
    pub fn seek(&mut self, step: u64, milestone_after: u64, work: u64) -> bool {
        let end = self.work() + work;
        while self.cursor < step {
            if self.work() >= end {
                return false;
            }
            match self.forward() {
                None => break,
                Some(EventKind::RuledOut | EventKind::Found) if self.cursor > milestone_after => break,
                _ => {}
            }
        }
        true
    }

    fn work(&self) -> u64 {
        let comparisons = self.buffer.back().map_or(0, |(_, counters)| counters.table_comparisons);
        self.cursor + comparisons / COMPARISONS_PER_EVENT
    }

    /// Advances by one event. Returns `None` at the end of the search.
    fn forward(&mut self) -> Option<EventKind> {
        let kind = match self.buffer.get(self.cursor_index()) {
            Some((event, _)) => event.kind,
            None => self.record()?,
        };
        self.cursor += 1;
        Some(kind)
    }

    pub fn scene(&self) -> Scene {
        let latest = self.buffer.range(..self.cursor_index()).next_back();
        let (event, counters) =
            (latest.map(|entry| entry.0), latest.map(|entry| entry.1).unwrap_or_default());
        let (algorithm, tree) = (self.settings.algorithm, self.tree());
        let (on_stack, queue) = if algorithm.is_depth_first() {
            (counters.frontier, Vec::new())
        } else {
            (0, queue_after(tree.as_deref().unwrap_or_default(), algorithm))
        };
        Scene {
            step: self.cursor,
            event,
            state: self.state(counters),
            misplaced: misplaced(event.map_or(self.start, |event| event.board), self.settings.goal).collect(),
            waiting: counters.frontier,
            stack: (0..on_stack).filter_map(|depth| self.stack_entry(depth)).collect(),
            tree,
            queue,
            lookup: self.settings.hash_in_force().and(event).filter(is_looked_up).map(|_| counters.lookup),
            change: event.and_then(|event| self.change(event)),
        }
    }

    fn change(&self, event: Event) -> Option<Change> {
        let (from, to) = (event.from?, event.to?);
        let (knight, goal) = (event.board.knight_at(to)?, self.settings.goal);
        let depth = event.depth - 1;
        let parent =
            self.newest_first().find(|earlier| earlier.kind == EventKind::Expand && earlier.depth == depth);
        Some(Change {
            from,
            to,
            knight,
            was_misplaced: goal.knight_at(from) != Some(knight),
            is_misplaced: goal.knight_at(to) != Some(knight),
            estimate_before: parent.or_else(|| self.ancestors[depth as usize])?.estimate?,
            estimate_after: event.estimate?,
        })
    }

    fn record(&mut self) -> Option<EventKind> {
        let event = self.search.step()?;
        if self.buffer.len() == BUFFER_SIZE {
            let (oldest, _) = self.buffer.pop_front()?;
            self.dropped += 1;
            if oldest.kind == EventKind::Expand && self.settings.algorithm.is_depth_first() {
                self.ancestors[oldest.depth as usize] = Some(oldest);
            }
        }
        self.buffer.push_back((event, self.search.counters()));
        Some(event.kind)
    }

    /// How many of the buffered events are before the cursor.
    fn cursor_index(&self) -> usize {
        (self.cursor - self.dropped) as usize
    }

    fn newest_first(&self) -> impl Iterator<Item = Event> {
        self.buffer.range(..self.cursor_index()).rev().map(|entry| entry.0)
    }

    /// The search's state, without the effects of the events after the cursor.
    fn state(&self, counters: Counters) -> State {
        let mut state = self.search.state_with(counters);
        for (event, Counters { lookup, .. }) in self.buffer.range(self.cursor_index()..).rev() {
            if counts_at_depth(event) {
                state.per_depth[event.depth as usize] -= 1;
            }
            if let Some(table) = state.table.as_mut().filter(|_| joins_queue(event)) {
                table.resize_chain(lookup.comparisons + 1, lookup.comparisons);
            }
        }
        state.per_depth.retain(|&boards| boards > 0);
        if self.cursor_index() < self.buffer.len() {
            state = State { status: Status::Running, distance: None, moves: Vec::new(), ..state };
        }
        state
    }

    fn stack_entry(&self, depth: u32) -> Option<Event> {
        self.newest_first().find(|event| event.depth == depth).or(self.ancestors[depth as usize])
    }

    fn tree(&self) -> Option<Vec<Event>> {
        let is_root = |event: Event| event.kind == EventKind::Start && event.side == Side::Forward;
        let count = match self.newest_first().take(TREE_EVENTS).position(is_root) {
            Some(root) => root + 1,
            // There is no event yet, or the only one says that the search could not begin.
            None if self.cursor <= 1 => self.cursor_index(),
            None => return None,
        };
        let end = self.cursor_index();
        Some(self.buffer.range(end - count..end).map(|entry| entry.0).collect())
    }
}

fn is_looked_up(event: &Event) -> bool {
    joins_queue(event) || event.kind == EventKind::Seen
}

/// The squares whose knight is not on one of its colour's goal squares.
fn misplaced(board: Board, goal: Board) -> impl Iterator<Item = Square> {
    Square::all()
        .filter(move |&square| square != board.empty() && board.knight_at(square) != goal.knight_at(square))
}
