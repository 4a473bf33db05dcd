//! Finds the boards that cost a contest IDA* the most, and prints src/generate/costliest.rs.
//!
//! `cargo run --release -p tools --bin find-costliest`
//!
//! The search is that of `baselines::contest_ida`, and its cost is the boards that it expands in all its bounds.
//! Only boards beyond the limit are candidates, since their cost is the same in any order of moves. Every board's cost is
//! computed from its neighbours' costs at the limit below, in about 1.7 GB.

use std::cmp::Reverse;

use knights_puzzle::{Board, Color, Square};

/// A sentinel cost, meaning that the search would reach the goal.
const SOLVABLE: u32 = u32::MAX;

/// Each judge's limit, and the number of boards in its files.
const JUDGES: [(u32, usize); 2] = [(10, 13), (15, 10)];

/// Numbers the boards by their empty square, and then by which of the 24 knights are black.
struct Numbering {
    colorings: Vec<u32>,
    ranks: Vec<u32>,
}

impl Numbering {
    fn new() -> Self {
        let colorings: Vec<u32> = (0..1u32 << 24).filter(|bits| bits.count_ones() == 12).collect();
        let mut ranks = vec![0; 1 << 24];
        for (rank, &bits) in colorings.iter().enumerate() {
            ranks[bits as usize] = rank as u32;
        }
        Self { colorings, ranks }
    }

    fn number(&self, empty: usize, blacks: u32) -> usize {
        let before = (1 << empty) - 1;
        let bits = blacks & before | blacks >> 1 & !before;
        empty * self.colorings.len() + self.ranks[bits as usize] as usize
    }

    /// Every board in order: its empty square, and a bit for each black knight.
    fn boards(&self) -> impl Iterator<Item = (usize, u32)> {
        (0..25).flat_map(move |empty| {
            let before = (1 << empty) - 1;
            self.colorings.iter().map(move |bits| (empty, bits & before | (bits & !before) << 1))
        })
    }
}

fn goal_squares(color: Color) -> u32 {
    Square::all()
        .map(|square| u32::from(Board::GOAL.knight_at(square) == Some(color)) << square.index())
        .sum()
}

/// Every board's cost at `limit`, from the costs at the limit below.
fn costs_at(limit: u32, below: &[u32], numbering: &Numbering) -> Vec<u32> {
    let jumps: Vec<Vec<usize>> = Square::all().map(|to| to.jumps().map(Square::index).collect()).collect();
    let (black_goal, white_goal) = (goal_squares(Color::Black), goal_squares(Color::White));
    let cost = |(empty, blacks): (usize, u32)| {
        let whites = ((1 << 25) - 1) ^ blacks ^ 1 << empty;
        let misplaced = (blacks & !black_goal | whites & !white_goal).count_ones();
        if misplaced == 0 {
            return SOLVABLE;
        }
        // The board itself is expanded once in each bound from its estimate up.
        let Some(spare) = limit.checked_sub(misplaced) else { return 0 };
        jumps[empty].iter().fold(spare + 1, |sum, &from| {
            let moved = blacks ^ ((blacks >> from & 1) * (1 << from | 1 << empty));
            sum.saturating_add(below[numbering.number(from, moved)])
        })
    };
    numbering.boards().map(cost).collect()
}

fn board_of((empty, blacks): (usize, u32)) -> Board {
    let color = |index: usize| if blacks >> index & 1 == 1 { Color::Black } else { Color::White };
    Board::from_cells(std::array::from_fn(|index| (index != empty).then(|| color(index))))
        .expect("12 of each")
}

fn main() {
    println!(
        "//! The boards beyond a judge's limit on which a contest IDA* expands the most, the costliest first."
    );
    println!(
        "//! Written by tools/src/bin/find-costliest.rs; each comment is the number of boards expanded."
    );
    let numbering = Numbering::new();
    let mut costs = Vec::new();
    for limit in 0..=15 {
        costs = costs_at(limit, &costs, &numbering);
        let Some(&(_, count)) = JUDGES.iter().find(|judge| judge.0 == limit) else { continue };
        let mut ranked: Vec<(u32, (usize, u32))> = (costs.iter().copied().zip(numbering.boards()))
            .filter(|&(cost, _)| cost > 0 && cost != SOLVABLE)
            .collect();
        ranked.select_nth_unstable_by_key(count, |&(cost, board)| (Reverse(cost), board));
        ranked[..count].sort_by_key(|&(cost, board)| (Reverse(cost), board));
        println!("\npub const BEYOND_{limit}: [&str; {count}] = [");
        for &(cost, board) in &ranked[..count] {
            println!("    \"{}\", // {cost}", board_of(board));
        }
        println!("];");
    }
}
