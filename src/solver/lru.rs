//! A small least-recently-used cache, keyed by goal.

use crate::Board;

/// An item for each of the last `N` goals, least recently used first.
pub struct LruCache<T, const N: usize>(Vec<(Board, T)>);

impl<T, const N: usize> LruCache<T, N> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Returns the item for `goal`, and marks it as the most recently used.
    pub fn get(&mut self, goal: Board) -> Option<&mut T> {
        let index = self.0.iter().rposition(|entry| entry.0 == goal)?;
        for index in index + 1..self.0.len() {
            self.0.swap(index - 1, index);
        }
        self.0.last_mut().map(|entry| &mut entry.1)
    }

    pub fn get_or_insert(&mut self, goal: Board, make: impl FnOnce() -> T) -> &mut T {
        if self.get(goal).is_none() {
            if self.is_full() {
                self.remove_oldest();
            }
            self.0.push((goal, make()));
        }
        &mut self.0.last_mut().expect("the item is there").1
    }

    pub fn is_full(&self) -> bool {
        self.0.len() == N
    }

    pub fn remove_oldest(&mut self) -> Option<T> {
        (!self.0.is_empty()).then(|| self.0.remove(0).1)
    }
}

#[test]
fn the_least_recently_used_item_is_evicted() {
    let goals: Vec<Board> = Board::GOAL.neighbors().map(|next| next.board).collect();
    let mut cache = LruCache::<u32, 2>::new();
    cache.get_or_insert(goals[0], || 1);
    cache.get_or_insert(goals[1], || 2);
    assert_eq!(*cache.get_or_insert(goals[0], || unreachable!()), 1);
    cache.get_or_insert(goals[2], || 3);
    assert_eq!([0, 1, 2].map(|index| cache.get(goals[index]).copied()), [Some(1), None, Some(3)]);
}
