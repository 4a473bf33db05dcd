//! A few places for tables, shared among any number of goals.

use crate::Board;

struct Place<T> {
    goal: Board,
    /// When it was last used, by the solver's clock.
    used: u64,
    item: T,
}

/// At most `N` items, each for one goal.
pub struct Shelf<T, const N: usize>(Vec<Place<T>>);

impl<T, const N: usize> Shelf<T, N> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// The item for `goal`, which counts as used at `now`.
    pub fn get(&mut self, goal: Board, now: u64) -> Option<&mut T> {
        let place = self.0.iter_mut().find(|place| place.goal == goal)?;
        place.used = now;
        Some(&mut place.item)
    }

    /// Makes an item for `goal`, and tells whether there was room. The item unused for longest gives way, and
    /// is handed to `make`; but not if it was used after `since`, or goals that take turns would undo each
    /// other's work for ever.
    pub fn claim(&mut self, goal: Board, since: u64, now: u64, make: impl FnOnce(Option<T>) -> T) -> bool {
        let mut old = None;
        if self.0.len() == N {
            let stalest = (0..N).min_by_key(|&index| self.0[index].used).unwrap_or(0);
            if self.0[stalest].used > since {
                return false;
            }
            old = Some(self.0.swap_remove(stalest).item);
        }
        self.0.push(Place { goal, used: now, item: make(old) });
        true
    }
}
