//! The memory limit of a search's tables. In wasm a failed allocation traps, so every allocation is checked first.

use std::cell::Cell;
use std::collections::TryReserveError;

use super::Failure::{self, OutOfMemory};

pub(super) struct Memory {
    left: Cell<usize>,
}

impl Memory {
    /// A fifth is reserved for fragmentation, the heuristic's tables and the program itself.
    pub fn new(bytes: usize) -> Self {
        Self { left: Cell::new(bytes - bytes / 5) }
    }

    /// Calls `reserve` to replace a block of `old` bytes with one of `new`, if both fit within the limit together.
    pub fn grow(
        &self,
        old: usize,
        new: usize,
        reserve: impl FnOnce() -> Result<(), TryReserveError>,
    ) -> Result<(), Failure> {
        let left = self.left.get().checked_sub(new).ok_or(OutOfMemory)?;
        reserve().map_err(|_| OutOfMemory)?;
        self.left.set(left + old);
        Ok(())
    }
}
