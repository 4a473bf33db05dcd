//! Seeded random boards for property tests.

use knights_puzzle::{Board, Color};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A configuration with a fixed seed, so that every run tests the same `cases`.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(10_422),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A uniformly random board.
pub fn any_board() -> impl Strategy<Value = Board> {
    let cells = std::array::from_fn(|index| (index < 24).then_some([Color::White, Color::Black][index % 2]));
    Just::<[Option<Color>; 25]>(cells).prop_shuffle().prop_map(|cells| Board::from_cells(cells).unwrap())
}
