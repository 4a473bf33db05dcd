//! Damages valid files in one way: a character or a line is lost or doubled. The reader must give the original boards
//! or an error. These tests also run with `--no-default-features`.

#[path = "common/boards.rs"]
mod boards;

use boards::{any_board, seeded};
use knights_puzzle::{Board, parse};
use proptest::prelude::*;
use proptest::sample::select;

/// The empty square, the text between cells, and a row's template, with `R` for its cells.
const STYLES: [[&str; 3]; 14] = [
    ["*", "", "R\n"],
    [" ", "", "R\n"],
    [" ", "", "R\r\n"],
    [" ", "", "  R\n"],
    [" ", "", "R \n"],
    [".", "", "R\n\n"],
    ["*", " ", "R\n"],
    [" ", " ", "R\n"],
    ["2", ",", "{R},\n"],
    ["", ",", "R\n"],
    ["", "\t", "R\n"],
    [" ", "", "\"R\",\n"],
    ["*", "", "R/"],
    [" ", "", "R/"],
];

fn write(board: &Board, [empty, between, template]: [&str; 3]) -> String {
    let row = |cells: &str| {
        let cells: Vec<_> = cells.chars().map(|cell| cell.to_string().replace('*', empty)).collect();
        template.replace('R', &cells.join(between))
    };
    let rows: String = board.to_string().split('/').map(row).collect();
    rows.strip_suffix('/').map_or(rows.clone(), |line| format!("{line}\n"))
}

/// Every text made from `parts` by losing or doubling one of them.
fn damaged(parts: &[&str]) -> Vec<String> {
    let with = |index: usize, times| {
        parts[..index].concat() + &parts[index].repeat(times) + &parts[index + 1..].concat()
    };
    (0..parts.len()).flat_map(|index| [with(index, 0), with(index, 2)]).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_loss_or_doubling_gives_the_original_boards_or_an_error(
        boards in prop::collection::vec(any_board(), 1..4),
        style in select(&STYLES[..]),
        has_count in any::<bool>(),
    ) {
        let count = if has_count { format!("{}\n", boards.len()) } else { String::new() };
        let text = boards.iter().fold(count, |text, board| text + &write(board, style));
        prop_assert_eq!(&parse(&text).unwrap().boards, &boards, "{:?}", text);

        let mut texts = damaged(&text.split_inclusive(|_| true).collect::<Vec<_>>());
        // With no count, a file that loses or doubles a whole board is another valid file.
        if has_count || style[2].contains('\n') {
            texts.extend(damaged(&text.split_inclusive('\n').collect::<Vec<_>>()));
        }
        // So is one that loses a space, if another board starts a row with one: it is what an editor leaves of a file.
        let starts_with_space = |board: &Board| style[0] == " " && board.empty().file() == 'a';
        for text in texts {
            let Ok(parsed) = parse(&text) else { continue };
            let is_trimmed = |index| parsed.notes.iter().any(|note| note.board_index == Some(index));
            prop_assert_eq!(parsed.boards.len(), boards.len(), "{:?}", text);
            for (index, board) in boards.iter().enumerate() {
                let is_undetectable = is_trimmed(index) && boards.iter().any(starts_with_space);
                prop_assert!(parsed.boards[index] == *board || is_undetectable, "{:?} was {}", text, board);
            }
        }
    }
}
