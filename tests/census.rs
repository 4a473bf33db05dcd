//! Tests each solver tier against plain breadth-first search near the goal, and that search against the known counts.

use std::collections::BTreeMap;

use knights_puzzle::{Board, Estimate, Solver};

#[path = "../src/solver/census.rs"]
mod census;
use census::CENSUS;

const NEVER: u64 = u64::MAX;

/// The boards at each distance up to `depth`, each with its number of shortest solutions.
fn layers(goal: Board, depth: usize) -> Vec<BTreeMap<Board, u64>> {
    let mut layers = vec![BTreeMap::from([(goal, 1)])];
    for distance in 0..depth {
        let mut next = BTreeMap::new();
        for (board, paths) in &layers[distance] {
            for away in
                board.neighbors().filter(|away| !layers[distance.saturating_sub(1)].contains_key(&away.board))
            {
                *next.entry(away.board).or_default() += paths;
            }
        }
        layers.push(next);
    }
    layers
}

fn assert_every_tier_agrees(goal: &str) {
    let goal: Board = goal.parse().unwrap();
    let (layers, estimate) = (layers(goal, 12), Estimate::new(goal));
    for mut solver in [
        Solver::with_thresholds(NEVER, NEVER),
        Solver::with_thresholds(0, NEVER),
        Solver::with_thresholds(0, 0),
    ] {
        for (distance, layer) in (0..).zip(&layers) {
            for (&board, &paths) in layer.iter().step_by(layer.len().div_ceil(300)) {
                assert!(estimate.of(board) <= distance, "{board}");
                assert_eq!(solver.distance(board, goal, Some(distance)), Some(distance), "{board}");
                assert_eq!(
                    solver.distance(board, goal, Some(8)),
                    (distance <= 8).then_some(distance),
                    "{board}"
                );

                let is_at = |board, distance: u32| layers[distance as usize].contains_key(&board);
                let mut position = board;
                let first = (0..distance).rev().map(|left| {
                    let next = position.neighbors().find(|next| is_at(next.board, left)).unwrap();
                    position = next.board;
                    next
                });
                assert_eq!(solver.solve(board, goal, None), Some(first.collect()), "{board}");

                let analysis = solver.analyze(board, goal);
                assert_eq!((analysis.distance, analysis.solutions), (distance, paths), "{board}");
                let values = board.neighbors().map(|next| match distance.checked_sub(1) {
                    Some(left) if is_at(next.board, left) => (next, left),
                    _ => (next, distance + 1),
                });
                assert!(
                    values.eq(analysis.moves.iter().map(|valued| (valued.jump, valued.distance))),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn the_rules_give_the_known_board_counts() {
    let counts: Vec<usize> = layers(Board::GOAL, 14).iter().map(BTreeMap::len).collect();
    assert_eq!(counts, CENSUS[..=14]);
}

#[test]
fn the_standard_goal() {
    assert_every_tier_agrees("11111/01111/00*11/00001/00000");
}

#[test]
fn the_standard_goal_rotated() {
    assert_every_tier_agrees("00001/00011/00*11/00111/01111");
}

#[test]
fn a_goal_with_a_corner_empty() {
    assert_every_tier_agrees("*1010/10101/01010/10101/01010");
}

#[test]
fn a_goal_with_a_square_of_the_other_colour_empty() {
    assert_every_tier_agrees("01101/10*10/00111/11000/01010");
}
