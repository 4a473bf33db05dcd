//! Far boards, budgets, and jobs that share a solver.

use std::panic::{AssertUnwindSafe, catch_unwind};

use knights_puzzle::{AnalyzeJob, Board, DistanceJob, Estimate, Job, SolveJob, Solver, Square};

const SEVEN: &str = "10110/01*11/10111/01001/00000";
const EIGHTEEN: &str = "01011/110*1/01110/01010/00100";
const SWAP: &str = "00000/10000/11*00/11110/11111";

/// One of the boards that take 39 moves, too far to search without the whole table.
const FARTHEST: &str = "00000/11000/10100/*1110/11111";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The answer, and how many slices it took.
fn sliced<J: Job>(solver: &mut Solver, mut job: J, slice: u64) -> (J::Output, u64) {
    for slices in 1.. {
        let mut budget = slice;
        match job.advance(solver, &mut budget) {
            Some(answer) => return (answer, slices),
            None => assert_eq!(budget, 0, "a job may stop only when its budget is spent"),
        }
    }
    unreachable!()
}

fn work(solver: &mut Solver, start: Board, goal: Board) -> u64 {
    let mut budget = u64::MAX;
    DistanceJob::new(start, goal, None).advance(solver, &mut budget).unwrap();
    u64::MAX - budget
}

/// Transforms a board: each square gets the contents of the square that `origin` returns for its rank and file.
fn mapped(board: Board, origin: impl Fn(usize, usize) -> usize) -> Board {
    Board::from_cells(std::array::from_fn(|at| board.knight_at(Square::new(origin(at / 5, at % 5)).unwrap())))
        .unwrap()
}

#[test]
fn the_published_figures() {
    let mut solver = Solver::new();
    assert_eq!(solver.distance(board(SEVEN), Board::GOAL, None), Some(7));
    assert_eq!(solver.distance(board(EIGHTEEN), Board::GOAL, None), Some(18));
    assert_eq!(solver.distance(board(EIGHTEEN), Board::GOAL, Some(17)), None);
    let swap = solver.analyze(board(SWAP), Board::GOAL);
    assert_eq!((swap.distance, swap.solutions), (36, 1200));
}

#[test]
fn slices_of_any_size_give_the_same_answers() {
    for start in [SEVEN, EIGHTEEN, SWAP, FARTHEST].map(board) {
        let mut whole = Solver::new();
        let (solution, analysis) = (whole.solve(start, Board::GOAL, None), whole.analyze(start, Board::GOAL));
        for slice in [1, 10_000] {
            let mut solver = Solver::new();
            assert_eq!(sliced(&mut solver, SolveJob::new(start, Board::GOAL, None), slice).0, solution);
            assert_eq!(sliced(&mut solver, AnalyzeJob::new(start, Board::GOAL), slice).0, analysis);
        }
    }
}

#[test]
fn building_the_table_is_sliced_too() {
    let job = DistanceJob::new(board(SWAP), Board::GOAL, None);
    let (distance, slices) = sliced(&mut Solver::with_thresholds(0, 0), job, 10_000);
    assert_eq!(distance, Some(36));
    assert!(slices > 300, "{slices} slices");
}

#[test]
fn an_empty_budget_does_no_work() {
    assert_eq!(DistanceJob::new(board(SEVEN), Board::GOAL, None).advance(&mut Solver::new(), &mut 0), None);
}

#[test]
fn a_dropped_job_keeps_its_tables_and_does_not_delay_an_easy_board() {
    let (easy, hard) = (board(SEVEN), board(FARTHEST));
    let (easy_work, hard_work) =
        [easy, hard].map(|start| work(&mut Solver::new(), start, Board::GOAL)).into();
    assert!(easy_work < 500, "{easy_work}");

    let mut solver = Solver::new();
    assert_eq!(DistanceJob::new(hard, Board::GOAL, None).advance(&mut solver, &mut (hard_work / 2)), None);
    assert!(work(&mut solver, easy, Board::GOAL) <= easy_work);
    assert!(work(&mut solver, hard, Board::GOAL) < hard_work * 6 / 10);
    assert!(work(&mut solver, hard, Board::GOAL) < hard_work / 5);
}

#[test]
fn a_board_solved_repeatedly_eventually_needs_no_search() {
    let mut solver = Solver::new();
    assert!((0..1000).any(|_| work(&mut solver, board(FARTHEST), Board::GOAL) < 300));
}

#[test]
fn a_job_that_has_answered_panics_if_it_is_advanced_again() {
    fn panics(mut job: impl Job) -> bool {
        let mut solver = Solver::new();
        assert!(job.advance(&mut solver, &mut { u64::MAX }).is_some());
        catch_unwind(AssertUnwindSafe(|| job.advance(&mut solver, &mut { u64::MAX }).is_some())).is_err()
    }
    let (start, goal) = (board(SEVEN), Board::GOAL);
    for limit in [None, Some(6)] {
        assert!(panics(SolveJob::new(start, goal, limit)));
        assert!(panics(DistanceJob::new(start, goal, limit)));
    }
    assert!(panics(AnalyzeJob::new(start, goal)));
}

#[test]
fn rotations_and_reflections_of_the_standard_goal_share_its_tables() {
    let (mut solver, mut pair) = (Solver::with_thresholds(0, 0), [board(FARTHEST), Board::GOAL]);
    let estimate = Estimate::new(pair[1]).of(pair[0]);
    assert!(estimate >= 26, "{estimate}");
    solver.distance(pair[0], pair[1], None);
    // Mirroring and transposing in turn visits all eight.
    for step in 0..8 {
        pair = pair.map(|board| mapped(board, |rank, file| [rank * 5 + 4 - file, file * 5 + rank][step % 2]));
        assert_eq!(solver.distance(pair[0], pair[1], None), Some(39));
        assert!(work(&mut solver, pair[0], pair[1]) < 300);
        let moves = solver.solve(pair[0], pair[1], None).unwrap();
        assert_eq!((moves.len(), moves[38].board), (39, pair[1]));
        assert_eq!(Estimate::new(pair[1]).of(pair[0]), estimate);
    }
}

/// Different goals along a shortest solution of the colour swap, each with its distance from that board.
fn far_goals(count: usize) -> Vec<(Board, u32)> {
    let moves = Solver::new().solve(board(SWAP), Board::GOAL, None).unwrap();
    (1..=36).zip(moves).map(|(distance, next)| (next.board, distance)).skip(36 - count).collect()
}

/// Analyses the colour swap for `count` goals, a slice of each in turn.
fn interleave(count: usize, slice: u64) {
    let mut solver = Solver::new();
    let mut jobs: Vec<_> =
        far_goals(count).into_iter().map(|(goal, far)| (AnalyzeJob::new(board(SWAP), goal), far)).collect();
    let mut spent = 0;
    while !jobs.is_empty() {
        spent += slice * jobs.len() as u64;
        assert!(spent < 40_000_000 * count as u64, "{} jobs are starving in slices of {slice}", jobs.len());
        jobs.retain_mut(|(job, far)| {
            job.advance(&mut solver, &mut { slice })
                .inspect(|found| assert_eq!(found.distance, *far))
                .is_none()
        });
    }
}

#[test]
fn jobs_with_more_goals_than_there_are_tables_all_finish() {
    interleave(3, 10_000);
}

#[test]
#[ignore = "slow"]
fn jobs_with_more_goals_than_there_are_patterns_all_finish() {
    for slice in [1000, 500_000, 4_000_000] {
        interleave(10, slice);
    }
}

#[test]
fn paused_jobs_do_not_keep_their_tables_from_others() {
    let mut solver = Solver::with_thresholds(0, 0);
    let mut jobs: Vec<_> = far_goals(3)
        .into_iter()
        .map(|(goal, far)| (DistanceJob::new(board(SWAP), goal, None), far))
        .collect();
    for (job, _) in &mut jobs[..2] {
        assert_eq!(job.advance(&mut solver, &mut 3_000_000), None);
    }
    for (job, far) in jobs.iter_mut().rev() {
        assert_eq!(job.advance(&mut solver, &mut 15_000_000), Some(Some(*far)));
    }
}
