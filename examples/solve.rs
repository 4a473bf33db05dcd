//! Prints a shortest solution: `cargo run --release --example solve -- BOARD [GOAL]`.

use std::process::ExitCode;

use knights_puzzle::{Board, PuzzleError, Solver};

fn solve(board: &str, goal: Option<&str>) -> Result<(), PuzzleError> {
    let board: Board = board.parse()?;
    let goal = goal.map_or(Ok(Board::GOAL), str::parse)?;

    // The second call is quick, because the solver caches what it built for the first.
    let mut solver = Solver::new();
    for (number, next) in (1..).zip(solver.solution(board, goal)) {
        println!("{number:2}. {next}  {}", next.board);
    }
    let analysis = solver.analyze(board, goal);
    println!("Fewest moves: {}. Solutions that short: {}.", analysis.distance, analysis.solutions);
    Ok(())
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let board = arguments.next().unwrap_or_else(|| "10110/01*11/10111/01001/00000".to_owned());
    if let Err(error) = solve(&board, arguments.next().as_deref()) {
        eprintln!("{error}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}
