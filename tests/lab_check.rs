//! The list of boards and the check of a heuristic, against plain breadth-first search.
#![cfg(feature = "lab")]

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use knights_puzzle::lab::{Boards, CheckJob, Heuristic, HeuristicReport, check_heuristic};
use knights_puzzle::{Board, Job, Solver};

/// The empty square is in the middle, first, last, and on each side of the head/tail split in the boards' numbering.
const GOALS: [&str; 4] = [
    "11111/01111/00*11/00001/00000",
    "*1010/10101/01010/10101/01010",
    "00000/00000/00111/11111/1111*",
    "11111/11111/1*100/00000/00000",
];

fn within(goal: Board, limit: u32) -> Vec<(Board, u32)> {
    let (mut seen, mut layer, mut all) = (HashSet::from([goal]), vec![goal], Vec::new());
    for distance in 0..=limit {
        layer.sort_by_cached_key(Board::to_string);
        all.extend(layer.iter().map(|&board| (board, distance)));
        let neighbors = layer.iter().flat_map(|board| board.neighbors()).map(|jump| jump.board);
        layer = neighbors.filter(|&board| seen.insert(board)).collect();
    }
    all
}

fn check(formula: &str, limit: Option<u32>) -> HeuristicReport {
    check_heuristic(&formula.parse().unwrap(), Board::GOAL, limit).unwrap()
}

#[test]
fn boards_come_nearest_first_and_then_in_ascii_order() {
    for goal in GOALS.map(|goal| goal.parse().unwrap()) {
        for limit in [0, 9] {
            let mut boards = Boards::new(goal, Some(limit));
            assert_eq!(boards.by_ref().collect::<Vec<_>>(), within(goal, limit));
            assert_eq!((boards.next(), boards.progress()), (None, 1.0));
        }
    }
}

#[test]
fn a_report_matches_a_plain_loop() {
    let goal = GOALS[1].parse().unwrap();
    let near = within(goal, 8);
    for formula in ["misplaced", "differing", "1.5 * jumps - 2", "max(gap, 2 * black)", "3"] {
        let heuristic: Heuristic = formula.parse().unwrap();
        let h = |board| heuristic.estimate(board, goal).unwrap();
        let high: Vec<_> = near.iter().filter(|&&(board, distance)| h(board) > distance.into()).collect();
        let steep = near.iter().find_map(|&(board, distance)| {
            let jump = board.neighbors().find(|jump| h(jump.board) < h(board) - 1.0)?;
            Some((board, distance, h(board), jump, h(jump.board)))
        });

        let report = check_heuristic(&heuristic, goal, Some(8)).unwrap();
        assert_eq!((report.boards as usize, report.overestimates as usize), (near.len(), high.len()));
        assert_eq!(
            report.overestimate.map(|found| (found.board, found.distance, found.estimate)),
            high.first().map(|&&(board, distance)| (board, distance, h(board)))
        );
        let found = report.inconsistency;
        assert_eq!(found.map(|i| (i.board, i.distance, i.estimate, i.jump, i.estimate_after)), steep);

        let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
        assert_eq!(report.mean, mean(near.iter().map(|&(board, _)| h(board)).collect()));
        assert_eq!(report.mean_distance, mean(near.iter().map(|&(_, distance)| distance.into()).collect()));
        let last: Vec<f64> = near.iter().filter(|entry| entry.1 == 8).map(|entry| h(entry.0)).collect();
        assert_eq!(
            (report.per_distance[8].boards as usize, report.per_distance[8].mean),
            (last.len(), mean(last))
        );
    }
}

#[test]
fn a_check_in_slices_reports_a_counterexample_early_and_has_the_same_result() {
    let mut job = CheckJob::new(&"differing".parse().unwrap(), Board::GOAL, Some(7));
    let solver = &mut Solver::new();
    assert_eq!(job.advance(solver, &mut 2), None);
    let early = job.report();
    assert_eq!((early.boards, early.overestimate.map(|found| found.distance)), (2, Some(1)));

    let mut shares = Vec::new();
    let report = loop {
        shares.extend(job.progress());
        if let Some(report) = job.advance(solver, &mut 37) {
            break report.unwrap();
        }
    };
    assert_eq!(report, check("differing", Some(7)));
    assert_eq!(report.overestimate, early.overestimate);
    assert!(shares.is_sorted() && shares.iter().all(|share| (0.0..=1.0).contains(share)));
}

#[test]
fn a_long_check_caches_a_closures_estimates_and_still_finds_a_late_inconsistency() {
    let late = within(Board::GOAL, 12).last().unwrap().0;
    // The table of estimates has a byte for each, so try values on both sides of what fits.
    for height in [2.0, 254.0, 255.0, 1000.0] {
        let calls = Rc::new(Cell::new(0));
        let counter = Rc::clone(&calls);
        let heuristic = Heuristic::from_fn(move |board, _| {
            counter.update(|calls| calls + 1);
            if board == late { height } else { height - 2.0 }
        });
        let report = check_heuristic(&heuristic, Board::GOAL, Some(12)).unwrap();
        let found = report.inconsistency.unwrap();
        assert_eq!((found.board, found.estimate, found.estimate_after), (late, height, height - 2.0));
        assert_eq!(calls.get() < 4 * report.boards, height < 257.0, "{} calls", calls.get());
    }
}

#[test]
#[should_panic(expected = "has answered")]
fn a_finished_check_cannot_be_advanced() {
    let mut job = CheckJob::new(&"gap".parse().unwrap(), Board::GOAL, Some(0));
    for _ in 0..2 {
        job.advance(&mut Solver::new(), &mut 10);
    }
}

#[test]
fn the_mean_of_huge_estimates_is_finite() {
    assert!((check("1e308", Some(3)).mean / 1e308 - 1.0).abs() < 1e-12);
}

#[test]
fn a_value_that_is_not_finite_ends_the_check() {
    let error = check_heuristic(&"1 / (misplaced - 1)".parse().unwrap(), Board::GOAL, None).unwrap_err();
    assert!(error.to_string().contains("1*111/01111/00111/00001/00000"), "{error}");
}

#[test]
#[ignore = "slow"]
fn the_whole_space_shows_an_overestimate_that_no_sample_would() {
    let report = check("2 * jumps - 18", None);
    assert_eq!((report.boards, report.per_distance.len()), (Boards::COUNT, 40));
    assert_eq!((report.overestimates, report.overestimate.map(|found| found.distance)), (287, Some(31)));
}

#[test]
#[ignore = "slow"]
fn the_named_heuristics_that_claim_to_be_admissible_are() {
    let report = check("max(misplaced, differing - 1, patterns)", None);
    assert_eq!((report.boards, report.overestimate), (Boards::COUNT, None));
}
