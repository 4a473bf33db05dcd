//! Finds the solver's patterns by seeded simulated annealing, and prints src/solver/pattern_specs.rs.
//!
//! `cargo run --release -p tools --bin find-patterns [SEED]`

use knights_puzzle::{Board, Estimate};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use tools::random_board;

/// An order of the squares, and the sizes of the black and of the white groups.
type PatternSpec = ([u8; 25], [[u8; 6]; 2]);

/// About how much a search grows for each move that the estimate falls short.
const GROWTH: f64 = 1.8;

/// The number of boards that score a set of patterns, divided among the goals.
const BOARDS: usize = 24_000;

/// One set of patterns to find.
struct PatternSet {
    name: &'static str,
    comment: &'static str,
    goals: Vec<Board>,
    count: usize,
    /// The most bytes in one pattern's table, which sets the time to build it.
    bytes: usize,
    steps: usize,
}

fn bytes((_, sizes): &PatternSpec) -> usize {
    25 * sizes.as_flattened().iter().map(|&size| usize::from(size) + 1).product::<usize>()
}

/// `spec` with two squares exchanged, or with its groups resized.
fn mutated(spec: PatternSpec, most_bytes: usize, random: &mut Pcg64) -> PatternSpec {
    loop {
        let (mut order, mut sizes) = spec;
        if random.random_bool(0.75) {
            order.swap(random.random_range(0..25), random.random_range(0..25));
        } else {
            for _ in 0..random.random_range(1..=3) {
                let size = &mut sizes.as_flattened_mut()[random.random_range(0..12)];
                *size = size.saturating_add_signed(if random.random_bool(0.5) { 1 } else { -1 });
            }
        }
        let next = (order, sizes);
        if next != spec
            && bytes(&next) <= most_bytes
            && sizes.iter().all(|sizes| sizes.iter().sum::<u8>() <= 12)
        {
            return next;
        }
    }
}

/// The spec's estimate for each board and goal.
fn estimates(spec: PatternSpec, goals: &[Board], boards: &[Board]) -> Vec<u32> {
    let for_goal = |(&goal, boards): (&Board, &[Board])| {
        let estimate = Estimate::from_spec(goal, spec);
        boards.iter().map(|&board| estimate.of(board)).collect::<Vec<_>>()
    };
    goals.iter().zip(boards.chunks(boards.len() / goals.len())).flat_map(for_goal).collect()
}

/// The mean estimate, weighted by search cost: a low estimate adds far more nodes than a high one saves.
fn score(estimates: &[Vec<u32>]) -> f64 {
    let mut boards = [0.0; 64];
    for board in 0..estimates[0].len() {
        boards[estimates.iter().fold(0, |best, values| best.max(values[board])) as usize] += 1.0;
    }
    let nodes = boards.iter().rfold(0.0, |deeper, count| deeper / GROWTH + count);
    -(nodes / estimates[0].len() as f64).log(GROWTH)
}

fn anneal(set: &PatternSet, random: &mut Pcg64) -> (Vec<PatternSpec>, f64) {
    let boards: Vec<Board> = (0..BOARDS).map(|_| random_board(random)).collect();
    let first = |_| {
        let mut order = std::array::from_fn(|square| square as u8);
        order.shuffle(random);
        (order, [[4, 4, 4, 0, 0, 0], [4, 4, 0, 0, 0, 0]])
    };
    let mut specs: Vec<PatternSpec> = (0..set.count).map(first).collect();
    let mut values: Vec<_> = specs.iter().map(|&spec| estimates(spec, &set.goals, &boards)).collect();
    let mut current = score(&values);
    for step in 0..set.steps {
        let temperature = 0.05 * (1.0 - step as f64 / set.steps as f64).powi(2);
        let index = step % set.count;
        let spec = mutated(specs[index], set.bytes, random);
        let before = std::mem::replace(&mut values[index], estimates(spec, &set.goals, &boards));
        let tried = score(&values);
        if tried >= current + temperature * random.random::<f64>().ln() {
            (specs[index], current) = (spec, tried);
        } else {
            values[index] = before;
        }
    }
    (specs, current)
}

fn main() {
    let seed = tools::seed_argument();
    let random = &mut Pcg64::seed_from_u64(seed);
    let goals = (0..16).map(|_| random_board(random)).collect();
    let sets = [
        PatternSet {
            name: "STANDARD",
            comment: "For the standard goal, which looks each up twice.",
            goals: vec![Board::GOAL],
            count: 2,
            bytes: 200_000,
            steps: 16_000,
        },
        PatternSet {
            name: "GENERAL",
            comment: "For every other goal.",
            goals,
            count: 4,
            bytes: 100_000,
            steps: 4000,
        },
    ];
    println!(
        "//! The solver's patterns, as printed by `cargo run --release -p tools --bin find-patterns {seed}`."
    );
    println!("\nuse super::pattern::PatternSpec;");
    for set in sets {
        let (specs, score) = anneal(&set, random);
        println!("\n/// {} Score: {score:.2}.\n#[rustfmt::skip]", set.comment);
        println!("pub const {}: [PatternSpec; {}] = [", set.name, set.count);
        for (order, sizes) in specs {
            println!("    ({order:?},\n     {sizes:?}),");
        }
        println!("];");
    }
}
