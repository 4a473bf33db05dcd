//! Finds the solver's patterns by seeded simulated annealing, and prints src/solver/recipes.rs.
//!
//! `cargo run --release -p tools --bin find-patterns [SEED]`

use knights_puzzle::{Board, Estimate};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use tools::random_board;

/// An order of the squares, and the sizes of the black and of the white groups.
type Recipe = ([u8; 25], [[u8; 6]; 2]);

/// About how much a search grows for each move that the estimate falls short.
const GROWTH: f64 = 1.8;

/// The boards that score a set of patterns, shared out among the goals.
const BOARDS: usize = 24_000;

/// One set of patterns to find.
struct Wanted {
    name: &'static str,
    comment: &'static str,
    goals: Vec<Board>,
    count: usize,
    /// The most bytes in one pattern's table, which sets the time to build it.
    bytes: usize,
    steps: usize,
}

fn bytes((_, sizes): &Recipe) -> usize {
    25 * sizes.as_flattened().iter().map(|&size| usize::from(size) + 1).product::<usize>()
}

/// `recipe` with two squares exchanged, or with its groups resized.
fn varied(recipe: Recipe, most_bytes: usize, random: &mut Pcg64) -> Recipe {
    loop {
        let (mut order, mut sizes) = recipe;
        if random.random_bool(0.75) {
            order.swap(random.random_range(0..25), random.random_range(0..25));
        } else {
            for _ in 0..random.random_range(1..=3) {
                let size = &mut sizes.as_flattened_mut()[random.random_range(0..12)];
                *size = size.saturating_add_signed(if random.random_bool(0.5) { 1 } else { -1 });
            }
        }
        let next = (order, sizes);
        if next != recipe
            && bytes(&next) <= most_bytes
            && sizes.iter().all(|sizes| sizes.iter().sum::<u8>() <= 12)
        {
            return next;
        }
    }
}

/// The recipe's estimate for each board and goal.
fn estimates(recipe: Recipe, goals: &[Board], boards: &[Board]) -> Vec<u32> {
    let for_goal = |(&goal, boards): (&Board, &[Board])| {
        let estimate = Estimate::from_recipe(goal, recipe);
        boards.iter().map(|&board| estimate.of(board)).collect::<Vec<_>>()
    };
    goals.iter().zip(boards.chunks(boards.len() / goals.len())).flat_map(for_goal).collect()
}

/// The mean estimate, weighted as a search feels it: a low one lets in far more nodes than a high one saves.
fn score(estimates: &[Vec<u32>]) -> f64 {
    let mut boards = [0.0; 64];
    for board in 0..estimates[0].len() {
        boards[estimates.iter().fold(0, |best, values| best.max(values[board])) as usize] += 1.0;
    }
    let nodes = boards.iter().rfold(0.0, |deeper, count| deeper / GROWTH + count);
    -(nodes / estimates[0].len() as f64).log(GROWTH)
}

fn anneal(wanted: &Wanted, random: &mut Pcg64) -> (Vec<Recipe>, f64) {
    let boards: Vec<Board> = (0..BOARDS).map(|_| random_board(random)).collect();
    let first = |_| {
        let mut order = std::array::from_fn(|square| square as u8);
        order.shuffle(random);
        (order, [[4, 4, 4, 0, 0, 0], [4, 4, 0, 0, 0, 0]])
    };
    let mut recipes: Vec<Recipe> = (0..wanted.count).map(first).collect();
    let mut values: Vec<_> =
        recipes.iter().map(|&recipe| estimates(recipe, &wanted.goals, &boards)).collect();
    let mut present = score(&values);
    for step in 0..wanted.steps {
        let temperature = 0.05 * (1.0 - step as f64 / wanted.steps as f64).powi(2);
        let index = step % wanted.count;
        let recipe = varied(recipes[index], wanted.bytes, random);
        let before = std::mem::replace(&mut values[index], estimates(recipe, &wanted.goals, &boards));
        let tried = score(&values);
        if tried >= present + temperature * random.random::<f64>().ln() {
            (recipes[index], present) = (recipe, tried);
        } else {
            values[index] = before;
        }
    }
    (recipes, present)
}

fn main() {
    let seed = tools::seed_argument();
    let random = &mut Pcg64::seed_from_u64(seed);
    let goals = (0..16).map(|_| random_board(random)).collect();
    let sets = [
        Wanted {
            name: "STANDARD",
            comment: "For the standard goal, which reads each twice.",
            goals: vec![Board::GOAL],
            count: 2,
            bytes: 200_000,
            steps: 16_000,
        },
        Wanted {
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
    println!("\nuse super::pattern::Recipe;");
    for wanted in sets {
        let (recipes, score) = anneal(&wanted, random);
        println!("\n/// {} Score: {score:.2}.\n#[rustfmt::skip]", wanted.comment);
        println!("pub const {}: [Recipe; {}] = [", wanted.name, wanted.count);
        for (order, sizes) in recipes {
            println!("    ({order:?},\n     {sizes:?}),");
        }
        println!("];");
    }
}
