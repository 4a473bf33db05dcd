//! Reconstructs the contents and order of a search's queue from its events.

use super::event::Node;
use super::{Algorithm, Event, EventKind, Side, best_first, bidirectional};

/// The indices of the `events` whose boards are still queued, next first. `events` must begin at the search's start.
pub(super) fn queue_after(events: &[Event], algorithm: Algorithm) -> Vec<usize> {
    let node = |event: Event| (event.board, event.depth, event.side);
    let mut queue = Vec::new();
    for (index, event) in events.iter().enumerate() {
        if event.joins_queue() {
            queue.push(index);
        } else if event.leaves_queue()
            && let Some(taken) = queue.iter().position(|&queued| node(events[queued]) == node(*event))
        {
            queue.remove(taken);
        }
    }

    // A bidirectional search finishes the layer that it has begun, and then chooses an end.
    let expanded = events.iter().rfind(|event| event.kind == EventKind::Expand);
    let is_in_layer = |event: Event| expanded.is_some_and(|e| (e.side, e.depth) == (event.side, event.depth));
    let later = |side| queue.iter().filter(|&&i| events[i].side == side && !is_in_layer(events[i])).count();
    let next_side = bidirectional::next_side(later(Side::Forward), later(Side::Backward));

    // The sort is stable, so the oldest board stays first on a tie.
    queue.sort_by_key(|&index| {
        let event = events[index];
        let node = Node { estimate: event.estimate, ..Node::new(event.board, event.depth) };
        match algorithm {
            Algorithm::AStar => best_first::astar_priority(node),
            Algorithm::Greedy => (best_first::greedy_priority(node), 0),
            Algorithm::Bidirectional => (u32::from(!is_in_layer(event)), u32::from(event.side != next_side)),
            _ => (0, 0),
        }
    });
    queue
}
