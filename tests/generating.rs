//! Seeded boards: their distances, their variety, the pinned board of each seed, and what tricky files catch.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use knights_puzzle::generate::{GenerateJob, MAX_DISTANCE, SetJob, TestKind, generate};
use knights_puzzle::judge::{Format, JudgeJob, ReviewJob, Run, judge};
use knights_puzzle::{Board, Job, Problem, Solver, Square};

#[test]
fn every_distance_is_exact_and_varied() {
    let mut solver = Solver::new();
    for distance in 0..=MAX_DISTANCE {
        let boards = solver.run(SetJob::at_distance(distance, 40, "variety").unwrap());
        assert!(boards.iter().all(|&board| solver.distance(board, Board::GOAL, None) == Some(distance)));
        assert_eq!(boards[2], generate(&mut solver, distance, "variety:3").unwrap());
        // Only 1, 8, 14 and 38 boards lie 0 to 3 moves away, and only 62 lie 39 away.
        let fewest = match distance {
            0..=3 => [1, 7, 11, 18][distance as usize],
            6..=36 => 37,
            _ => 24,
        };
        assert!(boards.iter().collect::<HashSet<_>>().len() >= fewest, "distance {distance}");
    }
    assert!(generate(&mut solver, MAX_DISTANCE + 1, "").is_err());
}

#[test]
fn seeds_give_their_pinned_boards() {
    let mut solver = Solver::new();
    let pinned = include_str!("seeds.txt");
    let mut made = String::new();
    for distance in 0..=MAX_DISTANCE {
        // The smallest slices must not change the walk.
        let mut job = GenerateJob::new(distance, "骑士 7").unwrap();
        let board = (0..).find_map(|_| job.advance(&mut solver, &mut 1)).unwrap();
        made += &format!("{distance} {board}\n");
    }
    for (name, format) in [("uva", Format::Uva), ("scoi", Format::Scoi)] {
        for board in solver.run(SetJob::tricky(format, None, "7").unwrap()) {
            made += &format!("{name} {board}\n");
        }
    }
    assert_eq!(made, pinned.replace('\r', ""));
}

#[test]
fn a_distinct_set_skips_repeats_and_can_have_every_board_at_its_distance() {
    let mut solver = Solver::new();
    let mut seen = HashSet::new();
    let mut plain = solver.run(SetJob::at_distance(4, 60, "hw").unwrap());
    plain.retain(|&board| seen.insert(board));
    let distinct = solver.run(SetJob::at_distance(4, 60, "hw").unwrap().distinct().unwrap());
    assert!(plain.len() < 60 && distinct.starts_with(&plain));

    for (distance, all) in [(0, 1), (3, 38), (7, 2440), (39, 62)] {
        let boards = solver.run(SetJob::at_distance(distance, all, "hw").unwrap().distinct().unwrap());
        assert_eq!(boards.iter().collect::<HashSet<_>>().len(), all as usize);
        assert_eq!(solver.distance(*boards.last().unwrap(), Board::GOAL, None), Some(distance));
        let error = SetJob::at_distance(distance, all + 1, "hw").unwrap().distinct().unwrap_err();
        assert_eq!(error.problem, Problem::TooFewBoards { distance, boards: all as usize });
    }

    let tricky = solver.run(SetJob::tricky(Format::Uva, Some(200), "hw").unwrap().distinct().unwrap());
    assert_eq!(tricky.iter().collect::<HashSet<_>>().len(), 200);
}

#[test]
fn each_kind_of_test_has_its_distances() {
    let mut solver = Solver::new();
    for (format, limit, cases) in [(Format::Uva, 10, 13), (Format::Scoi, 15, 10), (Format::Lightoj, 15, 10)] {
        let mut distances_of = |kind| -> Vec<u32> {
            let set = solver.run(SetJob::of_kind(kind, format, "s"));
            let boards = set.iter();
            assert_eq!(boards.clone().collect::<HashSet<_>>().len(), boards.clone().count());
            boards.map(|&board| solver.distance(board, Board::GOAL, None).unwrap()).collect()
        };
        let census = [(0, 1), (1, 8), (2, 14), (3, 38), (4, 148)];
        assert_eq!(
            distances_of(TestKind::Near),
            census.map(|(distance, count)| vec![distance; count]).concat()
        );
        let deep = distances_of(TestKind::Limit);
        assert!(deep.len() >= 300 && deep.chunks(2).all(|pair| pair == [limit, limit - 1]));
        let costliest = distances_of(TestKind::Costliest);
        assert!(costliest.len() == cases && costliest.iter().all(|&distance| distance > limit));
    }
}

/// How many boards a contest IDA* expands in an iteration that finds no solution.
fn expanded(board: Board, bound: usize) -> u32 {
    let is_misplaced = |&square: &Square| {
        board.knight_at(square).is_some_and(|knight| Some(knight) != Board::GOAL.knight_at(square))
    };
    if Square::all().filter(is_misplaced).count() > bound {
        return 0;
    }
    1 + board.neighbors().map(|next| expanded(next.board, bound - 1)).sum::<u32>()
}

#[test]
fn the_costliest_boards_cost_more_than_others_beyond_the_limit() {
    let mut solver = Solver::new();
    let cost = |&board: &Board| (0..=10).map(|bound| expanded(board, bound)).sum::<u32>();
    let listed = solver.run(SetJob::of_kind(TestKind::Costliest, Format::Uva, ""));
    let costs = [listed[0], listed[12]].each_ref().map(cost);
    assert_eq!(costs, [52_209, 42_078]);
    let others = solver.run(SetJob::at_distance(11, 20, "others").unwrap());
    assert!(others.iter().all(|board| listed.contains(board) || cost(board) < costs[1]));
}

#[test]
fn a_finished_job_panics_if_advanced_again() {
    fn panics(mut job: impl Job) -> bool {
        let mut solver = Solver::new();
        let mut advance = || job.advance(&mut solver, &mut { u64::MAX }).is_some();
        advance() && catch_unwind(AssertUnwindSafe(advance)).is_err()
    }
    assert!(panics(GenerateJob::new(3, "").unwrap()));
    assert!(panics(SetJob::at_distance(3, 2, "").unwrap()));
    assert!(panics(JudgeJob::new(knights_puzzle::parse(&Board::GOAL.to_string()).unwrap(), Format::Exact)));
    assert!(panics(ReviewJob::new(Format::Uva, Run { boards: &[Board::GOAL], output: "" }, &[])));
}

/// A contest program: iterative deepening with an estimate, and at most one of the usual mistakes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Program {
    Correct,
    SolvedGivesOne,
    CountsEmptySquare,
    WrapsInFlatArray,
    WrapsColumns,
    TrimsRows,
    SkipsSpaces,
}

impl Program {
    fn answers(self, file: &str, limit: u32) -> Vec<Option<u32>> {
        let mut cells: Vec<u8> = Vec::new();
        for row in file.lines().skip(1) {
            cells.extend(match self {
                Self::TrimsRows => format!("{:5}", row.trim()).into_bytes(),
                Self::SkipsSpaces => row.replace(' ', "").into_bytes(),
                _ => row.into(),
            });
        }
        cells.iter_mut().filter(|cell| **cell == b' ').for_each(|cell| *cell = b'*');
        let answer = |board: &mut [u8]| {
            let empty = board.iter().position(|&cell| cell == b'*')?;
            let moves = (0..=limit).find(|&bound| self.reaches(board, empty, empty, bound))?;
            Some(if self == Self::SolvedGivesOne { moves.max(1) } else { moves })
        };
        cells.chunks_mut(25).map(answer).collect()
    }

    fn reaches(self, board: &mut [u8], empty: usize, previous: usize, left: u32) -> bool {
        let counts = |cell: u8| cell != b'*' || self == Self::CountsEmptySquare;
        let wrong =
            board.iter().zip(b"111110111100*110000100000").filter(|&(&a, &b)| a != b && counts(a)).count();
        if wrong == 0 || wrong > left as usize {
            return wrong == 0;
        }
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)].into_iter().any(
            |(down, across)| {
                let (row, column) = (empty as i32 / 5 + down, empty as i32 % 5 + across);
                let from = match self {
                    Self::WrapsColumns => row * 5 + column.rem_euclid(5),
                    _ if self == Self::WrapsInFlatArray || (0..5).contains(&column) => row * 5 + column,
                    _ => return false,
                } as usize;
                if from >= 25 || from == previous {
                    return false;
                }
                board.swap(empty, from);
                let found = self.reaches(board, from, empty, left - 1);
                board.swap(empty, from);
                found
            },
        )
    }
}

#[test]
fn tricky_files_expose_each_usual_mistake() {
    use Program::*;
    let mut solver = Solver::new();
    for (format, cases, seeds) in [(Format::Uva, 13, 25), (Format::Scoi, 10, 3), (Format::Lightoj, 10, 2)] {
        let limit = format.limit().unwrap();
        for seed in 0..seeds {
            let boards = solver.run(SetJob::tricky(format, None, &seed.to_string()).unwrap());
            assert_eq!(boards.len(), cases);
            let distances: Vec<_> =
                boards.iter().map(|&board| solver.distance(board, Board::GOAL, None)).collect();
            assert!([0, 1, limit, limit + 1].iter().all(|&wanted| distances.contains(&Some(wanted))));
            for squares in [&[1, 2, 3][..], &[21, 22, 23], &[5, 10, 15], &[9, 14, 19], &[0], &[24]] {
                assert!(boards.iter().any(|board| squares.contains(&board.empty().index())));
            }

            let file = format.input(&boards);
            let right: Vec<_> =
                judge(&mut solver, &file, format).unwrap().cases.iter().map(|case| case.distance).collect();
            assert_eq!(Correct.answers(&file, limit), right);
            let mistakes =
                [SolvedGivesOne, CountsEmptySquare, WrapsInFlatArray, WrapsColumns, TrimsRows, SkipsSpaces];
            // A file that writes the empty square as `*` has no space to lose.
            for program in &mistakes[..if format == Format::Scoi { 4 } else { 6 }] {
                assert_ne!(program.answers(&file, limit), right, "{program:?} passes {format:?} seed {seed}");
            }
        }
    }
}
