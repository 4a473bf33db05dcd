//! Boards that expose common mistakes in contest programs.

use super::generate_unchecked;
use super::random::Random;
use crate::{Board, Solver, Square};

/// Sets of squares as bit masks, with a5 as the lowest bit.
const ANYWHERE: u32 = (1 << 25) - 1;
const TOP: u32 = 0b01110;
const BOTTOM: u32 = TOP << 20;
const LEFT: u32 = 1 << 5 | 1 << 10 | 1 << 15;
const RIGHT: u32 = LEFT << 4;

#[derive(Clone, Copy)]
enum Recipe {
    /// A board at this distance from the goal, whose empty square is in this mask.
    At(u32, u32),
    /// A board whose empty square is in this mask. It is within the limit, so a parsing bug changes the answer.
    Within(u32),
    /// A board with a shorter solution if knights can wrap around the side edges: onto the same row, as with
    /// columns modulo 5, or (`is_flat`) onto an adjacent row, as in a flat array of 25.
    Wrapping { is_flat: bool },
}

/// The recipes that catch the most mistakes come first, since a short file uses only the first few.
fn recipes(limit: u32) -> [Recipe; 13] {
    use Recipe::{At, Within, Wrapping};
    [
        At(0, ANYWHERE),
        At(limit, TOP),
        At(limit + 1, BOTTOM),
        At(1, ANYWHERE),
        Wrapping { is_flat: true },
        Wrapping { is_flat: false },
        Within(LEFT),
        Within(RIGHT),
        Within(1),
        Within(1 << 24),
        Within(1 << 4),
        Within(1 << 20),
        At(limit - 1, ANYWHERE),
    ]
}

/// The recipe index for each of `count` boards. Shuffled, to catch programs that keep state between cases.
pub fn order(count: usize, seed: &str) -> Vec<u8> {
    let mut order: Vec<u8> = (0..13).cycle().take(count).collect();
    Random::new(seed, 100).shuffle(&mut order);
    order
}

/// Generates the board for one entry of [`order`], for a judge whose move limit is `limit`.
pub fn board(solver: &mut Solver, limit: u32, recipe: u8, seed: &str) -> Board {
    let recipe = recipes(limit)[usize::from(recipe)];
    let mut random = Random::new(seed, 101);
    let attempt = |number: u32| {
        let (distance, squares) = match recipe {
            Recipe::At(distance, squares) => (distance, squares),
            Recipe::Within(squares) => (2 + random.below(limit as usize - 1) as u32, squares),
            Recipe::Wrapping { .. } => (1 + random.below(6) as u32, ANYWHERE),
        };
        let board = generate_unchecked(solver, distance, &format!("{seed}:{number}"));
        let Recipe::Wrapping { is_flat } = recipe else {
            return (squares >> board.empty().index() & 1 == 1).then_some(board);
        };
        let wrapped = wrap(board, is_flat, &mut random)?;
        solver.distance(wrapped, Board::GOAL, Some(distance + 1)).is_none().then_some(wrapped)
    };
    (1..).find_map(attempt).expect("some attempt succeeds")
}

/// The board after a random jump, if that jump crosses the left or right edge.
fn wrap(board: Board, is_flat: bool, random: &mut Random) -> Option<Board> {
    let (down, across) =
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)][random.below(8)];
    let empty = board.empty().index();
    let (row, column) = (empty as isize / 5 + down, empty as isize % 5 + across);
    if (0..5).contains(&column) {
        return None;
    }
    let from = usize::try_from(row * 5 + if is_flat { column } else { column.rem_euclid(5) }).ok()?;
    let mut cells = [None; 25];
    Square::all().for_each(|square| cells[square.index()] = board.knight_at(square));
    cells.swap(empty, Square::new(from)?.index());
    Board::from_cells(cells).ok()
}
