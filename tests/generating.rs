//! Seeded boards: their distances, their variety, what each seed means for ever, and what tricky files catch.

use std::collections::HashSet;

use knights_puzzle::generate::{GenerateJob, MAX_DISTANCE, SetJob, generate};
use knights_puzzle::judge::{Format, judge};
use knights_puzzle::{Board, Job, Solver};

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
fn seeds_keep_their_meaning() {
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
