//! The baseline for checking a heuristic: plain breadth-first search of the whole space, with no heuristic evaluated.
//!
//! It prints one line, for scripts/bench-heuristics.ts: its microseconds, then the boards at each distance.

use std::time::Instant;

use knights_puzzle::Board;
use tools::space::Space;

fn main() {
    eprintln!("Timing the baseline: the whole space");
    let started = Instant::now();
    let space = Space::explore(Board::GOAL);
    let micros = started.elapsed().as_micros();
    let counts: Vec<String> = space.layers.iter().map(|layer| layer.len().to_string()).collect();
    println!("{micros}\t{}", counts.join("\t"));
}
