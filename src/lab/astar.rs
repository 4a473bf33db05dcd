//! A*: always expand the board whose moves so far plus estimate are lowest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::EventKind::{Add, Expand, Found, Seen, Stale, Start};
use super::Outcome;
use super::event::Node;
use super::heuristic::Estimator;
use super::memory::{Memory, OutOfMemory};
use super::store::{self, Tree, moves_along};
use super::watch::Watch;

/// The solution is a shortest one as long as the estimate never exceeds the moves really left. The estimate need
/// not be consistent: a board is queued again whenever a shorter way to it turns up.
pub(super) async fn search(watch: &Watch) -> Outcome {
    let Watch { settings, memory, .. } = watch;
    let estimator = Estimator::new(settings);
    let root = estimator.root(watch.start);
    let mut queue = Queue::default();
    let mut fewest_moves = store::Seen::new();
    queue.add(root, 0, memory)?;
    fewest_moves.insert(root.board, 0, memory)?;
    watch.report(Start, root).await;

    let mut highest_total = root.total();
    while let Some((number, node)) = queue.take().filter(|(_, node)| node.total() <= settings.deepest()) {
        if node.total() > highest_total {
            highest_total = node.total();
            watch.rule_out(highest_total - 1).await;
        }
        if fewest_moves.get(node.board) != Some(node.depth) {
            watch.report(Stale, node).await;
            continue;
        }
        if node.board == settings.goal {
            watch.report(Found, node).await;
            return Ok(Some(moves_along(queue.tree.path(number))));
        }
        watch.report(Expand, node).await;

        for child in node.board.neighbors().map(|jump| estimator.child(node, jump)) {
            if fewest_moves.get(child.board).is_some_and(|moves| moves <= child.depth) {
                watch.report(Seen, child).await;
            } else {
                fewest_moves.insert(child.board, child.depth, memory)?;
                queue.add(child, number, memory)?;
                watch.report(Add, child).await;
            }
        }
    }
    Ok(None)
}

/// Ordered by total, then by estimate, then by age.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    total: u8,
    estimate: u8,
    number: u32,
}

/// A priority queue, with the tree of every board that has been in it.
#[derive(Default)]
struct Queue {
    heap: BinaryHeap<Reverse<Entry>>,
    tree: Tree,
}

impl Queue {
    fn add(&mut self, node: Node, parent: u32, memory: &Memory) -> Result<(), OutOfMemory> {
        let capacity = self.heap.capacity();
        if self.heap.len() == capacity {
            let (more, size) = (capacity.max(64), size_of::<Entry>());
            memory.grow(capacity * size, (capacity + more) * size, || self.heap.try_reserve_exact(more))?;
        }
        let number = self.tree.add(node.board, parent, memory)?;
        let (total, estimate) = (node.total() as u8, (node.total() - node.depth) as u8);
        self.heap.push(Reverse(Entry { total, estimate, number }));
        Ok(())
    }

    fn take(&mut self) -> Option<(u32, Node)> {
        let Reverse(Entry { total, estimate, number }) = self.heap.pop()?;
        let node = Node::new(self.tree.board(number), (total - estimate).into());
        Some((number, Node { estimate: Some(estimate.into()), ..node }))
    }
}
