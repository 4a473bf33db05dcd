//! Parser property tests on seeded random boards, notations and noise. They also run with `--no-default-features`.

use knights_puzzle::{Board, Color, parse, parse_one};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn boards() -> impl Strategy<Value = Board> {
    let cells = [vec![Some(Color::Black); 12], vec![Some(Color::White); 12], vec![None]].concat();
    Just(cells).prop_shuffle().prop_map(|cells| Board::from_cells(cells.try_into().unwrap()).unwrap())
}

/// White, black and empty.
fn alphabets() -> impl Strategy<Value = [&'static str; 3]> {
    let marks = select(&["*", "\\*", ".", "_", " ", "\u{a0}", "＊", "\u{3000}"][..]);
    let knights = select(&[["0", "1"], ["W", "B"], ["w", "b"], ["０", "１"]][..]);
    prop_oneof![
        4 => (knights, marks).prop_map(|([white, black], empty)| [white, black, empty]),
        1 => select(&[["N", "n", "1"], ["0", "1", "2"], ["0", "1", "-1"]][..]),
    ]
}

/// The board's prefix, the cell separator, the row separator and the board's suffix.
const LAYOUTS: [[&str; 4]; 19] = [
    ["", "", "\n", ""],
    ["", "", "\n\n", "\n"],
    ["", "", "/", ""],
    ["", "", " / ", ""],
    ["", "", ", ", ""],
    ["", "", ";", ""],
    ["", "", " ", ""],
    ["", "", "", ""],
    ["", " ", "\n", ""],
    ["", " ", " ", ""],
    ["", "\t", "\n", ""],
    ["", ",", "\n", ""],
    ["", " ", " / ", ""],
    ["[[", ", ", "], [", "]]"],
    ["int a[5][5] = {{", ",", "},\n  {", "}};"],
    ["char a[5][5] = {\n{'", "', '", "'},\n{'", "'}\n};"],
    ["[\"", "", "\", \"", "\"]"],
    ["rows = [\n  '", "", "',\n  '", "',\n]"],
    ["[\n [\n  \"", "\",\n  \"", "\"\n ],\n [\n  \"", "\"\n ]\n]"],
];

fn write(board: Board, [white, black, empty]: [&str; 3], [open, cell, row, close]: [&str; 4]) -> String {
    let symbol = |symbol| match symbol {
        '0' => white,
        '1' => black,
        _ => empty,
    };
    let canonical = board.to_string();
    let rows = canonical.split('/').map(|cells| cells.chars().map(symbol).collect::<Vec<_>>().join(cell));
    format!("{open}{}{close}\n", rows.collect::<Vec<_>>().join(row))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5000,
        rng_seed: RngSeed::Fixed(10422),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_notation_with_harmless_noise_reads_back(
        boards in prop::collection::vec(boards(), 1..4),
        alphabet in alphabets(),
        layout in select(&LAYOUTS[..]),
        has_count in any::<bool>(),
        (before, after) in select(&[("", ""), ("Sample Input\n\n", "Sample Output\n7\n-1\n"), ("```text\n", "```")][..]),
        indent in select(&["", "", " ", "    ", "\t"][..]),
        trailing in select(&["", "", " ", "   "][..]),
        line_end in select(&["\n", "\r\n", "\r", "\u{2028}"][..]),
        byte_order_mark in select(&["", "\u{feff}"][..]),
    ) {
        let count = if has_count { format!("{}\n", boards.len()) } else { String::new() };
        let body: String = boards.iter().map(|&board| write(board, alphabet, layout)).collect();
        let lines = format!("{before}{count}{body}{after}");
        let text = lines.lines().fold(byte_order_mark.to_owned(), |text, line| text + indent + line + trailing + line_end);

        // Where a space is a corner of a board on one line, more spaces are not harmless.
        let is_on_edge = |board: &Board| matches!(board.empty().index(), 0 | 4 | 20 | 24);
        let is_ambiguous = alphabet[2].trim().is_empty() && !layout[2].contains('\n') && boards.iter().any(is_on_edge)
            && !(indent.is_empty() && trailing.is_empty());
        match parse(&text) {
            Ok(parsed) => prop_assert_eq!(parsed.boards, boards, "{:?}", text),
            Err(error) => prop_assert!(is_ambiguous && error.problem.code() == "ambiguous", "{:?}: {}", text, error),
        }
    }

    #[test]
    fn one_typo_is_rejected_or_noted_or_harmless(
        boards in prop::collection::vec(boards(), 1..3),
        alphabet in select(&[["0", "1", "*"], ["0", "1", " "], ["w", "b", "."], ["0", "1", "2"]][..]),
        layout in select(&LAYOUTS[..]),
        at in any::<Index>(),
        removed in 0..2usize,
        added in select(&["", "0", "1", "x", "O", "#", ":", "7", "\n", ",", "/", "]", "["][..]),
    ) {
        let mut text: String = boards.iter().map(|&board| write(board, alphabet, layout)).collect();
        let at = at.index(text.len());
        text.replace_range(at..at + removed, added);
        if let Ok(parsed) = parse(&text) {
            prop_assert!(parsed.boards == boards || !parsed.notes.is_empty(), "{:?}", text);
        }
    }

    #[test]
    fn the_canonical_form_reads_like_any_other(board in boards(), at in 0..29usize, symbol in "[01*/_x]") {
        let mut text = board.to_string();
        text.replace_range(at..=at, &symbol);
        prop_assert_eq!(parse_one(&text).map(|read| vec![read.0]), parse(&text).map(|parsed| parsed.boards));
    }

    #[test]
    fn never_panics_and_error_positions_are_inside_the_text(
        text in "(?s)([01]{4,5}[ \n/,]|[01][ ,\t]|[01]{12}|[-*2 \n\r\t\\[\\]\"#:=/\\\\nW]|.){0,40}",
    ) {
        if let Some(place) = parse(&text).err().and_then(|error| error.place) {
            let text = text.replace("\r\n", "\n");
            let line = text.split(['\n', '\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}']).nth(place.line - 1);
            prop_assert!((1..=line.unwrap().encode_utf16().count()).contains(&place.column));
        }
    }
}
