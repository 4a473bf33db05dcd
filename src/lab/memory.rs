//! The allowance that a search's tables grow under. In wasm a failed allocation traps, so none is left to chance.

use std::cell::Cell;
use std::collections::TryReserveError;

pub(super) struct OutOfMemory;

pub(super) struct Memory {
    left: Cell<usize>,
}

impl Memory {
    /// A fifth is kept back for the gaps between blocks, the estimate's tables and the program itself.
    pub fn new(bytes: usize) -> Self {
        Self { left: Cell::new(bytes - bytes / 5) }
    }

    /// Lets `reserve` replace a block of `old` bytes with one of `new`. For a moment both are held.
    pub fn grow(
        &self,
        old: usize,
        new: usize,
        reserve: impl FnOnce() -> Result<(), TryReserveError>,
    ) -> Result<(), OutOfMemory> {
        let left = self.left.get().checked_sub(new).ok_or(OutOfMemory)?;
        reserve().map_err(|_| OutOfMemory)?;
        self.left.set(left + old);
        Ok(())
    }
}
