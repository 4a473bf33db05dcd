//! Code shared by the verifier, the benchmark and the pattern finder. Only [`run_counted`] uses the solver.

pub mod baselines;
pub mod space;

use knights_puzzle::{Board, Color, Job, Solver};
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

/// A uniformly random board.
pub fn random_board(random: &mut Pcg64) -> Board {
    let mut cells =
        std::array::from_fn(|index| (index < 24).then_some([Color::White, Color::Black][index % 2]));
    cells.shuffle(random);
    Board::from_cells(cells).expect("twelve knights of each colour")
}

/// Runs a job. Returns its answer, if it finished within `budget`, and the budget used.
pub fn run_counted<J: Job>(solver: &mut Solver, mut job: J, budget: u64) -> (Option<J::Output>, u64) {
    let mut left = budget;
    let answer = job.advance(solver, &mut left);
    (answer, budget - left)
}

/// The program's one argument, or 1.
pub fn seed_argument() -> u64 {
    let Some(text) = std::env::args().nth(1) else { return 1 };
    text.parse().unwrap_or_else(|_| {
        eprintln!("The seed must be a whole number, not \"{text}\".");
        std::process::exit(2)
    })
}

/// Goals unlike the standard one: the colours in two halves, a chessboard with a corner empty, and two random
/// ones, whose empty squares differ in colour.
pub fn other_goals(random: &mut Pcg64) -> Vec<Board> {
    let named = ["11111/11111/11*00/00000/00000", "*1010/10101/01010/10101/01010"];
    let mut goals: Vec<Board> = named.map(|text| text.parse().expect("a board")).into();
    for colour in [0, 1] {
        goals.extend(
            std::iter::repeat_with(|| random_board(random)).find(|goal| goal.empty().index() % 2 == colour),
        );
    }
    goals
}
