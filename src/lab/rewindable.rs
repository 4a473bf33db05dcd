//! A search that can be stepped back. It buffers its latest events. To go further back it restarts, which produces the
//! same events because every search is deterministic.

use std::collections::VecDeque;

use super::counters::{Counters, counts_at_depth};
use super::queue_order::queue_after;
use super::{Estimator, Event, EventKind, MAX_DEPTH, Search, Settings, Side, State, Status};
use crate::{Board, Square};

/// The number of events buffered, which is how far the search can step back without restarting.
const BUFFER_SIZE: usize = 32_000;
/// A tree of more events than this is too large to display.
const TREE_EVENTS: usize = 1_000;

/// Everything needed to render a search after `step` events.
#[cfg_attr(test, derive(Debug, PartialEq))]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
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
}

pub(crate) struct RewindableSearch {
    start: Board,
    settings: Settings,
    estimator: Estimator,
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
    pub fn new(start: Board, settings: Settings, estimator: Estimator) -> Self {
        let search = Search::with_estimator(start, settings, estimator.clone());
        let (buffer, ancestors) = (VecDeque::new(), [None; MAX_DEPTH as usize + 1]);
        Self { start, settings, estimator, search, buffer, dropped: 0, ancestors, cursor: 0 }
    }

    pub fn cursor(&self) -> u64 {
        self.cursor
    }

    /// Goes back to `step` or, if the events needed to show it have been dropped, to the start.
    pub fn rewind(&mut self, step: u64) {
        if self.dropped == 0 || step >= self.dropped + TREE_EVENTS as u64 || step >= self.cursor {
            self.cursor = self.cursor.min(step);
        } else {
            *self = Self::new(self.start, self.settings, self.estimator.clone());
        }
    }

    /// Advances by one event. Returns `None` at the end of the search.
    pub fn forward(&mut self) -> Option<EventKind> {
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
        }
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
        for (event, _) in self.buffer.range(self.cursor_index()..).filter(|item| counts_at_depth(&item.0)) {
            state.per_depth[event.depth as usize] -= 1;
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

/// The squares whose knight is not on one of its colour's goal squares.
fn misplaced(board: Board, goal: Board) -> impl Iterator<Item = Square> {
    Square::all()
        .filter(move |&square| square != board.empty() && board.knight_at(square) != goal.knight_at(square))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::Algorithm::{self, *};
    use crate::lab::Heuristic::Misplaced;
    use crate::lab::counters::leaves_queue;

    fn after(algorithm: Algorithm, step: u64) -> RewindableSearch {
        let swap = "00000/10000/11*00/11110/11111".parse().unwrap();
        let mut search = RewindableSearch::new(swap, Settings::new(algorithm), Misplaced.into());
        while search.cursor() < step {
            search.forward().unwrap();
        }
        search
    }

    #[test]
    fn goes_back_thirty_thousand_events_without_starting_again() {
        for algorithm in [Bfs, Bidirectional, Iddfs, AStar, Ida, Dfs] {
            let mut search = after(algorithm, 100_000);
            for step in [99_999, 90_000, 70_000] {
                search.rewind(step);
                assert_eq!(search.scene(), after(algorithm, step).scene());
            }
            search.forward();
            assert_eq!(search.scene(), after(algorithm, 70_001).scene());
            assert_eq!(search.buffer.len(), BUFFER_SIZE);

            search.rewind(5);
            assert_eq!(search.cursor(), 0);
        }
    }

    #[test]
    fn the_first_in_the_queue_is_the_next_to_be_taken() {
        for algorithm in [Bfs, Bidirectional, AStar, Greedy] {
            let mut search = after(algorithm, 2);
            let mut sides = Vec::new();
            for _ in 0..400 {
                let Scene { tree, queue, waiting, .. } = search.scene();
                assert_eq!(queue.len(), waiting as usize);
                search.forward();
                if let Some(taken) = search.scene().event.filter(leaves_queue) {
                    let first = tree.unwrap()[queue[0]];
                    assert_eq!((first.board, first.side), (taken.board, taken.side), "{algorithm:?}");
                    sides.push(taken.side);
                }
            }
            sides.dedup();
            assert_eq!(sides.len() > 3, algorithm == Bidirectional);
        }
    }

    #[test]
    fn a_step_looks_the_same_whether_or_not_later_ones_have_been_seen() {
        let mut rewound = after(Iddfs, 300);
        for step in (0..300).rev() {
            rewound.rewind(step);
            assert_eq!(rewound.scene(), after(Iddfs, step).scene());
        }
    }

    #[test]
    fn the_stack_is_a_path_from_the_start_even_when_its_events_are_dropped() {
        let search = after(Iddfs, 2_000_000);
        let Scene { stack, waiting, tree, .. } = search.scene();
        assert_eq!((stack.len(), stack[0].board, tree), (waiting as usize, search.start, None));
        for pair in stack.windows(2) {
            assert!(pair[0].board.neighbors().any(|jump| jump.board == pair[1].board));
        }
    }
}
