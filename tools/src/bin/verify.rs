//! Checks every tier of the solver against breadth-first search of the whole space.
//!
//! It reports on standard error and panics at the first mismatch. On standard output it lists test cases that
//! scripts/verify.ts runs on the built wasm: board, goal, distance and number of shortest solutions.

use knights_puzzle::{Board, Estimate, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use rustc_hash::FxHashMap;
use tools::space::Space;

#[path = "../../../src/solver/census.rs"]
mod census;

const BOARDS: usize = 67_603_900;
const NEVER: u64 = u64::MAX;

/// The goal of The 7th Guest: the standard one, rotated by 90°.
const SEVENTH_GUEST: &str = "00001/00011/00*11/00111/01111";

/// A solver, and which boards to test it on.
struct Trial {
    name: &'static str,
    solver: Solver,
    /// Every board at the distances that pass this test.
    all: fn(usize) -> bool,
    /// The number of boards to sample at each other distance up to `farthest`.
    sample: usize,
    farthest: usize,
}

fn trials(is_standard: bool) -> [Trial; 4] {
    let trial = |name, solver, all: [fn(usize) -> bool; 2], sample, farthest| Trial {
        name,
        solver,
        all: all[usize::from(!is_standard)],
        sample,
        farthest,
    };
    [
        trial("no tables", Solver::with_thresholds(NEVER, NEVER), [|d| d <= 12, |d| d <= 9], 100, 18),
        trial(
            "patterns",
            Solver::with_thresholds(0, NEVER),
            [|d| d <= 15, |d| d <= 11],
            40,
            if is_standard { 34 } else { 28 },
        ),
        trial(
            "table alone",
            Solver::with_thresholds(0, 0),
            [|_| true, |d| d <= 15 || d >= 35],
            50_000,
            usize::MAX,
        ),
        trial("as shipped", Solver::new(), [|d| d <= 15 || d >= 37, |d| d <= 9 || d >= 37], 5000, usize::MAX),
    ]
}

/// Checks the limits, the solution and the analysis of one board.
fn check_in_full(solver: &mut Solver, space: &Space, board: Board) {
    let (goal, distance) = (space.goal, space.distance(board));
    assert_eq!(solver.distance(board, goal, Some(distance)), Some(distance), "{board} at its limit");
    if let Some(limit) = distance.checked_sub(1) {
        assert_eq!(solver.distance(board, goal, Some(limit)), None, "{board} beyond its limit");
    }
    let first =
        std::iter::successors(space.best_moves(board).next(), |last| space.best_moves(last.board).next());
    assert_eq!(solver.solve(board, goal, None), Some(first.collect()), "the first solution of {board}");

    let analysis = solver.analyze(board, goal);
    assert_eq!(analysis.solutions, space.solutions(board, &mut FxHashMap::default()), "solutions of {board}");
    let values = analysis.moves.iter().map(|valued| (valued.jump, valued.distance));
    assert!(values.eq(board.neighbors().map(|next| (next, space.distance(next.board)))), "moves of {board}");
}

fn check_goal(goal: Board, random: &mut Pcg64) {
    let space = Space::explore(goal);
    let counts: Vec<usize> = space.layers.iter().map(Vec::len).collect();
    assert_eq!(counts.iter().sum::<usize>(), BOARDS, "boards that reach {goal}");
    eprintln!("{goal}: all {BOARDS} boards reach it, in at most {} moves", counts.len() - 1);
    if goal == Board::GOAL {
        assert_eq!(counts, census::CENSUS, "the census");
        eprintln!("  the census matches");
    }

    let estimate = Estimate::new(goal);
    let mut sum = 0;
    for (distance, layer) in (0..).zip(&space.layers) {
        for &board in layer {
            let bound = estimate.of(board);
            assert!(bound <= distance, "{board} is estimated at {bound}, but takes {distance}");
            sum += u64::from(bound);
        }
    }
    eprintln!("  the estimate is never too high, and averages {:.1}", sum as f64 / BOARDS as f64);

    for Trial { name, mut solver, all, sample, farthest } in trials(goal == Board::GOAL) {
        let (mut measured, mut in_full) = (0, 0);
        for (distance, layer) in space.layers.iter().enumerate().take(farthest.saturating_add(1)) {
            let sample = space.sample(distance, sample, random);
            for &board in if all(distance) { layer } else { &sample } {
                assert_eq!(solver.distance(board, goal, None), Some(distance as u32), "{name}: {board}");
                measured += 1;
            }
            for &board in sample.iter().take(sample.len().isqrt().min(40)) {
                check_in_full(&mut solver, &space, board);
                in_full += 1;
            }
        }
        eprintln!("  {name}: {measured} distances right, and {in_full} solutions and analyses");
    }

    // The trials above build their tables early. A new solver given a far board tests a partly built table.
    let firsts: Vec<Board> =
        (24..space.layers.len()).flat_map(|distance| space.sample(distance, 1, random)).collect();
    for &board in &firsts {
        check_in_full(&mut Solver::new(), &space, board);
    }
    eprintln!("  a new solver each: {} solutions and analyses right", firsts.len());

    for distance in 0..space.layers.len() {
        for board in space.sample(distance, 25, random) {
            println!("{board}\t{goal}\t{distance}\t{}", space.solutions(board, &mut FxHashMap::default()));
        }
    }
}

fn main() {
    let random = &mut Pcg64::seed_from_u64(tools::seed_argument());
    let named = [Board::GOAL, SEVENTH_GUEST.parse().expect("a board")];
    for goal in named.into_iter().chain(tools::other_goals(random)) {
        check_goal(goal, random);
    }
}
