//! The seeded random number generator. Any change here would change the board of every published seed.

use std::hash::Hasher;

use fnv::FnvHasher;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG32 (XSH RR 64/32), started from the 64-bit FNV-1a hash of a seed's UTF-8 bytes.
#[derive(Debug)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: &str, stream: u32) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(seed.as_bytes());
        Self(Pcg32::new(hasher.finish(), stream.into()))
    }

    /// A number from 0 to `bound - 1`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// The Fisher–Yates shuffle, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
