//! Seeded mutations of valid files. Each must give the original boards, or an error that points at the mutated row.
#![cfg(feature = "unwrap")]

#[path = "common/boards.rs"]
mod boards;

use std::ops::RangeInclusive;

use boards::{any_board, seeded};
use knights_puzzle::{Board, Parsed, Problem, PuzzleError, parse};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// The empty square, the cell separator, and a row template with `R` for its cells.
const ROW_STYLES: [[&str; 3]; 9] = [
    ["*", "", "R"],
    ["*", "", "R"],
    [" ", "", "R"],
    [" ", "", "R"],
    [".", "", "  R"],
    ["*", " ", "R"],
    ["2", ",", "R"],
    ["*", "", "> R"],
    ["*", "", "R<br>"],
];

/// What comes before the count, before each board, and after the last.
const SURROUNDINGS: [[&str; 3]; 6] = [
    ["", "", ""],
    ["", "", ""],
    ["", "\n", ""],
    ["", "Next case:\n", ""],
    ["Sample Input\n", "", "Sample Output\n7\n-1\n"],
    ["Reach this:\n11111\n01111\n00*11\n00001\n00000\nSample Input\n", "", "\n7\n-1\n"],
];

const JUNK: [&str; 12] = [
    "?????",
    "xxxxx",
    "-----",
    "#####",
    "?!?",
    "abcde",
    "hello",
    "99999",
    "●○●○●",
    "1O1I0",
    "#-##-",
    ".....",
];

/// A valid file, split around the row to mutate.
#[derive(Clone, Debug)]
struct File {
    boards: Vec<Board>,
    /// Whether it has a count, unspaced rows, and a star or a space for the empty square.
    is_judge_file: bool,
    before: String,
    cells: Vec<String>,
    style: [&'static str; 3],
    after: String,
    /// The row's line, and those of its board.
    line: usize,
    board_lines: RangeInclusive<usize>,
}

impl File {
    fn row(&self, cells: &[String]) -> String {
        self.line_of(&cells.join(self.style[1]))
    }

    fn line_of(&self, text: &str) -> String {
        self.style[2].replace('R', text) + "\n"
    }

    fn with(&self, lines: &str) -> String {
        format!("{}{lines}{}", self.before, self.after)
    }

    /// Whether the mutated row is on the line of `error`, or in the range or the board that it names. A board's lines
    /// include the place of a row that is missing from either end.
    fn is_blamed_by(&self, error: &PuzzleError) -> bool {
        let line = error.place.map_or(0, |place| place.line);
        let lines = match error.problem {
            Problem::Pieces { .. } => line..=line + 4,
            Problem::RowCount { rows } => line - usize::from(rows < 5)..=line + rows.max(5) - 1,
            Problem::RowCountWithin { rows, first, last } => {
                first - usize::from(rows < 5)..=last + usize::from(rows < 5)
            }
            _ => line..=line,
        };
        // Other files need only the right board, since a damaged row can look like a count or like the empty square.
        let is_in_board =
            *lines.start() <= *self.board_lines.end() && lines.end() >= self.board_lines.start();
        if self.is_judge_file { lines.contains(&self.line) } else { is_in_board }
    }
}

fn files() -> impl Strategy<Value = File> {
    let parts =
        (prop::collection::vec(any_board(), 1..5), select(&ROW_STYLES[..]), select(&SURROUNDINGS[..]));
    (parts, any::<bool>(), any::<Index>()).prop_map(
        |((boards, style, [head, title, tail]), has_count, row)| {
            let mutated = row.index(boards.len() * 5);
            let has_count = has_count || head.starts_with("Reach");
            let count = if has_count { format!("{}\n", boards.len()) } else { String::new() };
            let (before, after) = (format!("{head}{count}"), String::new());
            let mut file = File {
                boards: boards.clone(),
                is_judge_file: has_count && matches!(style, ["*" | " ", "", _]),
                before,
                cells: vec![],
                style,
                after,
                line: 0,
                board_lines: 0..=0,
            };
            let rows = boards.iter().map(Board::to_string).collect::<Vec<_>>().join("/");
            for (index, row) in rows.split('/').enumerate() {
                let cells: Vec<_> = row.chars().map(|cell| cell.to_string().replace('*', style[0])).collect();
                let line = if index == mutated { String::new() } else { file.row(&cells) };
                let side = if index <= mutated { &mut file.before } else { &mut file.after };
                *side += &(if index % 5 == 0 { title.to_owned() } else { String::new() } + &line);
                if index == mutated {
                    file.cells = cells;
                }
            }
            file.after += tail;
            file.line = file.before.lines().count() + 1;
            file.board_lines = file.line - mutated % 5..=file.line - mutated % 5 + 4;
            file
        },
    )
}

/// A row that lost its space is taken as trimmed if another board starts a row with one. No reader could tell them apart.
fn is_restored(parsed: &Parsed) -> bool {
    parsed.notes.iter().any(|note| note.assumption.code() == "trimmed-row")
}

#[track_caller]
fn assert_caught(file: &File, text: &str) -> Result<(), TestCaseError> {
    match parse(text) {
        Ok(parsed) => {
            prop_assert!(parsed.boards == file.boards || is_restored(&parsed), "{:?}: {:?}", text, parsed)
        }
        Err(error) => prop_assert!(file.is_blamed_by(&error), "{:?}: {}", text, error),
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_typo_in_a_row(
        file in files(),
        column in 0..5usize,
        removed in 0..2usize,
        added in select(&["", "0", "1", "2", "7", "*", ".", " ", "x", "O", "#", "-", ">", ":", "/", ",", "[", "?"][..]),
    ) {
        let mut cells = file.cells.clone();
        cells.splice(column..column + removed, (!added.is_empty()).then(|| added.to_owned()));
        // Writing the empty square in another column gives a valid file.
        let is_empty_square = matches!(added, " " | "*" | "." | "2");
        prop_assume!(!(is_empty_square && removed == 0 && file.style[0] == " "));
        assert_caught(&file, &file.with(&file.row(&cells)))?;
    }

    #[test]
    fn a_truncated_row(file in files(), kept in 1..5usize) {
        assert_caught(&file, &file.with(&file.row(&file.cells[..kept])))?;
    }

    #[test]
    fn a_missing_or_duplicated_row(file in files(), times in select(&[0, 2][..])) {
        let text = file.with(&file.row(&file.cells).repeat(times));
        let error = parse(&text).expect_err(&text);
        prop_assert!(file.is_blamed_by(&error), "{:?}: {}", text, error);
    }

    #[test]
    fn a_row_replaced_by_junk(file in files(), junk in select(&JUNK[..])) {
        // A number at the very start is the count.
        prop_assume!(junk != "99999" || file.before.contains(['0', '1', '2', '3', '4']));
        let text = file.with(&file.line_of(junk));
        let error = parse(&text).expect_err(&text);
        prop_assert_eq!((error.problem.code(), error.place.unwrap().line), ("character", file.line), "{:?}", text);
    }

    #[test]
    fn an_inserted_line_of_junk(file in files(), junk in select(&JUNK[..])) {
        prop_assume!(junk != "99999" || file.line > *file.board_lines.start());
        assert_caught(&file, &file.with(&(file.line_of(junk) + &file.row(&file.cells))))?;
    }

    #[test]
    fn two_cells_swapped_make_another_valid_file(file in files(), column in 0..4usize) {
        let mut cells = file.cells.clone();
        cells.swap(column, column + 1);
        let text = file.with(&file.row(&cells));
        let (read, original) = (parse(&text).unwrap().boards, &file.boards);
        let changed = read.iter().zip(original).filter(|(read, original)| read != original).count();
        prop_assert_eq!((read.len(), changed), (original.len(), usize::from(cells != file.cells)), "{:?}", text);
    }
}
