//! The native half of the benchmark: samples the boards, times the baselines on them, and counts the solver's work.
//!
//! It prints a line for each board, for scripts/bench.ts: its set, the board, the goal, the distance, the
//! baseline's microseconds (empty where it was not run), and the solver's nodes from cold and when warm.

use std::time::Instant;

use knights_puzzle::{Board, DistanceJob, Solver};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;
use tools::baselines::{bidirectional, contest_ida};
use tools::space::Space;
use tools::{random_board, run_counted};

type Baseline = fn(Board, Board) -> Option<u32>;

/// Prints a set of boards with their goals. The baseline is slow, so it gets only every `stride`th.
fn report(set: &str, pairs: &[(Board, Board)], baseline: Baseline, stride: usize, warm: &mut Solver) {
    eprintln!("Timing the baseline: {set}");
    let mut cold = Solver::new();
    for (index, &(board, goal)) in pairs.iter().enumerate() {
        let nodes = |solver: &mut Solver| run_counted(solver, DistanceJob::new(board, goal, None), u64::MAX);
        let (distance, cold_nodes) = nodes(&mut cold);
        let distance = distance.flatten().expect("every board is solvable");
        let mut micros = String::new();
        if index % stride == 0 {
            let started = Instant::now();
            assert_eq!(
                baseline(board, goal),
                Some(distance),
                "the baseline and the solver differ on {board}"
            );
            micros = (started.elapsed().as_secs_f64() * 1e6).to_string();
        }
        let warm_nodes = if goal == Board::GOAL { nodes(warm).1.to_string() } else { String::new() };
        println!("{set}\t{board}\t{goal}\t{distance}\t{micros}\t{cold_nodes}\t{warm_nodes}");
    }
}

/// A random goal, and a board some random moves from it.
fn shuffled(random: &mut Pcg64) -> (Board, Board) {
    let goal = random_board(random);
    ((0..60).fold(goal, |board, _| board.neighbors().choose(random).expect("a legal move").board), goal)
}

fn main() {
    let random = &mut Pcg64::seed_from_u64(tools::seed_argument());
    let paired = |boards: Vec<Board>, goal| boards.into_iter().map(|board| (board, goal)).collect::<Vec<_>>();

    let space = Space::explore(Board::GOAL);
    let [fifteen, farthest] = [15, 39].map(|distance| space.sample(distance, 10_000, random));
    drop(space);
    let warm = &mut Solver::with_thresholds(0, 0);
    warm.distance(farthest[0], Board::GOAL, None);
    let uniform = (0..10_000).map(|_| random_board(random)).collect();
    report("fifteen", &paired(fifteen, Board::GOAL), contest_ida, 10, warm);
    report("random", &paired(uniform, Board::GOAL), bidirectional, 40, warm);
    report("farthest", &paired(farthest, Board::GOAL), bidirectional, 11, warm);
    let pairs: Vec<_> = (0..150).map(|_| (random_board(random), random_board(random))).collect();
    report("pairs", &pairs, bidirectional, 1, warm);
    report("crowd", &(0..1000).map(|_| shuffled(random)).collect::<Vec<_>>(), bidirectional, 100, warm);

    // A board at every fourth distance, counting back from the farthest, and solved nearest first.
    let mut by_distance = Vec::new();
    for goal in tools::other_goals(random) {
        let space = Space::explore(goal);
        let farthest = space.layers.len() - 1;
        let boards =
            (farthest % 4..=farthest).step_by(4).flat_map(|distance| space.sample(distance, 1, random));
        by_distance.extend(paired(boards.collect(), goal));
    }
    report("goals", &by_distance, bidirectional, 1, warm);
}
