//! A search that can be stepped back. It buffers its latest events, and replays them up to the step shown. To go further
//! back it restarts, which produces the same events because every search is deterministic.

use std::collections::VecDeque;

use serde::Serialize;
use tsify::Tsify;

use super::hash_table::Lookup;
use super::queue_order::queue_after;
use super::state::{Comparisons, Tally};
use super::{Event, EventKind, Search, Settings, Side, State};
use crate::{Board, Color, Square};

/// The number of events buffered, which is how far the search can step back without restarting.
const BUFFER_SIZE: usize = 32_000;
/// A tree of more events than this is too large to display.
const TREE_EVENTS: usize = 1_000;
/// This many comparisons in a lookup take about as long as one event.
const COMPARISONS_PER_EVENT: u32 = 32;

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

/// The counters and the depth-first stack after some events.
#[derive(Clone)]
struct Replay {
    tally: Tally,
    stack: Vec<Event>,
}

impl Replay {
    fn apply(&mut self, &(event, comparisons): &(Event, Comparisons)) {
        self.tally.count(&event, comparisons);
        if self.tally.is_depth_first {
            self.stack.truncate(event.depth as usize);
            self.stack.push(event);
            self.stack.truncate(self.tally.waiting as usize);
        }
    }
}

pub(crate) struct RewindableSearch {
    start: Board,
    settings: Settings,
    search: Search,
    buffer: VecDeque<(Event, Comparisons)>,
    /// The number of events that have been dropped from the buffer, and their effect.
    dropped: u64,
    base: Replay,
    /// The current step: the number of events that `scene` includes.
    cursor: u64,
}

impl RewindableSearch {
    pub fn new(start: Board, settings: Settings) -> Self {
        let base = Replay { tally: Tally::new(&settings), stack: Vec::new() };
        let search = Search::new(start, settings.clone());
        Self { start, settings, search, buffer: VecDeque::new(), dropped: 0, base, cursor: 0 }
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
    pub fn seek(&mut self, step: u64, milestone_after: u64, mut work: u32) -> bool {
        while self.cursor < step {
            if work == 0 {
                return false;
            }
            let Some((event, Comparisons { lookup, .. })) = self.forward() else { break };
            if matches!(event.kind, EventKind::RuledOut | EventKind::Found) && self.cursor > milestone_after {
                break;
            }
            work = work
                .saturating_sub(1 + lookup.map_or(0, |lookup| lookup.comparisons / COMPARISONS_PER_EVENT));
        }
        true
    }

    /// Advances by one event. Returns `None` at the end of the search.
    fn forward(&mut self) -> Option<(Event, Comparisons)> {
        if self.cursor_index() == self.buffer.len() {
            let next = self.search.resume(0)?;
            if self.buffer.len() == BUFFER_SIZE {
                self.base.apply(&self.buffer.pop_front()?);
                self.dropped += 1;
            }
            self.buffer.push_back(next);
        }
        self.cursor += 1;
        Some(self.buffer[self.cursor_index() - 1])
    }

    pub fn scene(&self) -> Scene {
        let mut replay = self.base.clone();
        let mut shown = self.buffer.range(..self.cursor_index());
        shown.clone().for_each(|entry| replay.apply(entry));
        let (Replay { tally, stack }, tree) = (replay, self.tree());
        let (event, comparisons) = shown.next_back().copied().unzip();
        let (board, goal) = (event.map_or(self.start, |event| event.board), self.settings.goal);
        let is_misplaced =
            |&square: &Square| square != board.empty() && board.knight_at(square) != goal.knight_at(square);
        let queued = tree.as_deref().filter(|_| !tally.is_depth_first).unwrap_or_default();
        Scene {
            step: self.cursor,
            event,
            // Only the search itself has its outcome.
            state: if self.cursor_index() == self.buffer.len() { self.search.state() } else { tally.state },
            misplaced: Square::all().filter(is_misplaced).collect(),
            waiting: tally.waiting,
            queue: queue_after(queued, self.settings.algorithm),
            lookup: comparisons.and_then(|comparisons| comparisons.lookup),
            change: event.and_then(|event| self.change(event, &stack)),
            stack,
            tree,
        }
    }

    fn change(&self, event: Event, stack: &[Event]) -> Option<Change> {
        let (from, to) = (event.from?, event.to?);
        let (knight, goal) = (event.board.knight_at(to)?, self.settings.goal);
        let last_expanded = || self.newest_first().find(|earlier| earlier.kind == EventKind::Expand);
        let parent = stack.get(event.depth as usize - 1).copied().or_else(last_expanded)?;
        Some(Change {
            from,
            to,
            knight,
            was_misplaced: goal.knight_at(from) != Some(knight),
            is_misplaced: goal.knight_at(to) != Some(knight),
            estimate_before: parent.estimate?,
            estimate_after: event.estimate?,
        })
    }

    /// How many of the buffered events are before the cursor.
    fn cursor_index(&self) -> usize {
        (self.cursor - self.dropped) as usize
    }

    fn newest_first(&self) -> impl Iterator<Item = Event> {
        self.buffer.range(..self.cursor_index()).rev().map(|entry| entry.0)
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
