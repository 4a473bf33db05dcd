//! Properties of the rules and of solutions, on seeded random boards.

use std::cell::RefCell;

use knights_puzzle::{Board, Estimate, Solver, Square};
use proptest::prelude::*;

#[path = "common/boards.rs"]
mod boards;
use boards::{any_board, seeded};

thread_local! {
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new());
}

fn distance(board: Board, goal: Board) -> u32 {
    SOLVER.with_borrow_mut(|solver| solver.distance(board, goal, None)).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_move_is_one_knights_jump_into_the_empty_square(board in any_board()) {
        for from in Square::all() {
            let (a, b) = (from.index(), board.empty().index());
            let is_jump = (a / 5).abs_diff(b / 5) * (a % 5).abs_diff(b % 5) == 2;
            prop_assert_eq!(board.play(from).is_some(), is_jump);
        }
        for next in board.neighbors() {
            prop_assert_eq!((next.to, next.board.empty()), (board.empty(), next.from));
            prop_assert_eq!(board.knight_at(next.from), Some(next.knight));
            for square in Square::all().filter(|&square| square != next.from) {
                let origin = if square == next.to { next.from } else { square };
                prop_assert_eq!(next.board.knight_at(square), board.knight_at(origin));
            }
        }
    }

    #[test]
    fn moves_are_reversible(board in any_board()) {
        for next in board.neighbors() {
            prop_assert_eq!(next.board.play(next.to).map(|back| back.board), Some(board));
        }
    }

    #[test]
    fn distances_of_neighbors_differ_by_one(board in any_board()) {
        for next in board.neighbors() {
            prop_assert_eq!(distance(board, Board::GOAL).abs_diff(distance(next.board, Board::GOAL)), 1);
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn solutions_replay_legally(board in any_board(), goal in prop_oneof![Just(Board::GOAL), any_board()]) {
        let moves = SOLVER.with_borrow_mut(|solver| solver.solve(board, goal, None)).unwrap();
        let squares: String = moves.iter().map(|next| next.from.to_string()).collect();
        prop_assert_eq!(&board.replay(&squares).unwrap(), &moves);
        prop_assert_eq!(moves.last().map_or(board, |last| last.board), goal);
        prop_assert_eq!(moves.len() as u32, distance(goal, board));

        let estimate = Estimate::new(goal);
        for (left, next) in (0..).zip(moves.iter().rev()) {
            prop_assert!(estimate.of(next.board) <= left);
        }
    }
}
