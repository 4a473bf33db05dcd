//! The two usual methods, which the benchmark compares the solver with.

use knights_puzzle::{Board, Color, Square};
use rustc_hash::FxHashSet;

/// The contest judges' limit.
const LIMIT: u32 = 15;

/// IDA* as contest entries write it: one grid changed in place, and an estimate that counts misplaced knights.
struct Contest {
    grid: [Option<Color>; 25],
    goal: [Option<Color>; 25],
    jumps: [Vec<usize>; 25],
}

impl Contest {
    fn is_misplaced(&self, square: usize) -> u32 {
        u32::from(self.grid[square].is_some() && self.grid[square] != self.goal[square])
    }

    fn solves(&mut self, empty: usize, misplaced: u32, left: u32) -> bool {
        misplaced == 0
            || misplaced <= left
                && (0..self.jumps[empty].len()).any(|jump| {
                    let from = self.jumps[empty][jump];
                    let others = misplaced - self.is_misplaced(from);
                    self.grid.swap(from, empty);
                    let solved = self.solves(from, others + self.is_misplaced(empty), left - 1);
                    self.grid.swap(from, empty);
                    solved
                })
    }
}

/// The distance by contest IDA*, if it is at most 15.
pub fn contest_ida(board: Board, goal: Board) -> Option<u32> {
    let squares: [Square; 25] = std::array::from_fn(|index| Square::new(index).expect("below 25"));
    let mut contest = Contest {
        grid: squares.map(|square| board.knight_at(square)),
        goal: squares.map(|square| goal.knight_at(square)),
        jumps: squares.map(|square| square.jumps().map(Square::index).collect()),
    };
    let misplaced = (0..25).map(|square| contest.is_misplaced(square)).sum();
    (0..=LIMIT).find(|&bound| contest.solves(board.empty().index(), misplaced, bound))
}

/// One end of a bidirectional search.
struct Side {
    seen: FxHashSet<Board>,
    frontier: Vec<Board>,
}

/// The distance by breadth-first search from both ends, always expanding the end with the smaller frontier.
pub fn bidirectional(board: Board, goal: Board) -> Option<u32> {
    if board == goal {
        return Some(0);
    }
    let [mut near, mut far] =
        [board, goal].map(|end| Side { seen: [end].into_iter().collect(), frontier: vec![end] });
    (1..).find(|_| {
        if near.frontier.len() > far.frontier.len() {
            std::mem::swap(&mut near, &mut far);
        }
        std::mem::take(&mut near.frontier).into_iter().flat_map(Board::neighbors).any(|next| {
            let is_new = near.seen.insert(next.board);
            if is_new {
                near.frontier.push(next.board);
            }
            is_new && far.seen.contains(&next.board)
        })
    })
}
