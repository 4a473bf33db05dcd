//! Parser tests, with one example of each kind of text. They also run with `--no-default-features`.

#[path = "common/texts.rs"]
mod texts;

use knights_puzzle::{Place, Problem, parse, parse_one, parse_with};
use texts::*;

#[test]
fn reads_arrays_and_tables() {
    for text in [
        "int a[5][5] =\n{\n  {1,1,0,1,1}, // top\n  {0,2,1,1,1},\n  // middle\n  {0,1,0,1,1},\n{0,0,0,0,1},{0,0,1,0,0}\n};",
        "std::vector<std::string> b{\"11011\", \"0 111\", \"01011\", \"00001\", \"00100\"};",
        "b = np.array([[ 1  1  0  1  1]\n [ 0 -1  1  1  1]\n [ 0  1  0  1  1]\n [ 0  0  0  0  1]\n [ 0  0  1  0  0]])",
        "start = (\n  '11011',  # rank 5\n  '0.111',\n  '01011',\n  '00001',\n  '00100',\n)",
        "{\"board\": [1,1,0,1,1,0,2,1,1,1,0,1,\n0,1,1,0,0,0,0,1,0,0,1,0,0]}",
        "[1 1 0 1 1; 0 2 1 1 1; 0 1 0 1 1; 0 0 0 0 1; 0 0 1 0 0]",
        " 1 1 0 1 1\n 0-1 1 1 1\n 0 1 0 1 1\n 0 0 0 0 1\n 0 0 1 0 0",
        "1;;;;\n1;1;0;1;1\n0;;1;1;1\n0;1;0;1;1\n0;0;0;0;1\n0;0;1;0;0\n;;;;",
        "|a|b|c|d|e|\n|-|-|-|-|-|\n|B|B|W|B|B|\n|W| |B|B|B|\n|W|B|W|B|B|\n|W|W|W|W|B|\n|W|W|B|W|W|",
        "Case 1: `11011/0\\_111/01011/00001/00100`",
        "11011 0 111 01011\n00001 00100",
        "1,1,0,1,1 0,-1,1,1,1 0,1,0,1,1 0,0,0,0,1 0,0,1,0,0",
        "1 1 1 0 1 1 0 * 1 1 1 0 1 0 1 1 0 0 0 0 1 0 0 1 0 0",
    ] {
        assert_reads(text, &[INNER], &[]);
    }
}

#[test]
fn spacing_locates_an_unwritten_empty_square() {
    for (text, board) in [
        ("11011 /  0111 / 01011 / 00001 / 00100", FIRST),
        ("11011, 0111 , 01011, 00001, 00100", LAST),
        ("11011  0111 01011 00001 00100", FIRST),
        ("  1 1   1 1/0 0 1 1 1/0 1 0 1 1/0 0 0 0 1/0 0 1 0 0", "11*11/00111/01011/00001/00100"),
        ("11011  0111   01011  00001  00100", LAST),
        ("11011\n     0111\n    01011\n    00001\n    00100", FIRST),
        ("1 1 0 1 1\n0   1 1 1\n0 1 0 1 1\n0 0 0 0 1\n0 0 1 0 0", INNER),
        ("1 1 0 1 1\n  0 1 1 1\n0 1 0 1 1\n0 0 0 0 1\n0 0 1 0 0", FIRST),
        ("1\t1\t0\t1\t1\n0\t1\t1\t1\t\n0\t1\t0\t1\t1\n0\t0\t0\t0\t1\n0\t0\t1\t0\t0", LAST),
    ] {
        assert_reads(text, &[board], &[]);
    }
    assert_reads(&OPENING.replace('*', " "), &[OPENING], &[]);
    assert_reads(&CLOSING.replace('*', " ").replace('/', ""), &[CLOSING], &[]);
    // Spaces that every other row has too are padding.
    for (text, board) in [
        (" 11011\n 0111 \n 01011\n 00001\n 00100", LAST),
        ("11011 \n 0111 \n01011 \n00001 \n00100", FIRST),
        ("11011\n0111 \n01011 \n00001\n00100", LAST),
        ("11011\n 0111\n 01011\n00001\n00100", FIRST),
    ] {
        assert_reads(text, &[board], &[]);
    }
}

#[test]
fn rejects_an_ambiguous_empty_square() {
    for (text, line, column) in [
        ("11011\n0111\n01011\n00001\n00100", 2, 1),
        ("11011  \n0111  \n01011  \n00001  \n00100  ", 2, 1),
        ("11011\n 0111 \n01011\n00001\n00100", 2, 2),
        ("11011\n    0111\n    01011\n    00001\n    00100", 2, 5),
        ("11011/0111/01011/00001/00100", 1, 7),
        ("11011, 0111, 01011, 00001, 00100", 1, 8),
        ("11011 0111 01011 00001 00100", 1, 7),
        ("11011  00111  01011  00001  0010", 1, 29),
        ("board: 1011/10111/01011/00001/00100", 1, 8),
        ("    1011/10111/01011/00001/00100", 1, 5),
        ("110110111010110000100100", 1, 1),
        (" 110110111010110000100100 ", 1, 2),
        ("[\"11011\",\n\"0111\",\n\"01011\",\n\"00001\",\n\"00100\"]", 2, 2),
        ("1011\n  10111\n  01011\n  00001\n  00100", 1, 1),
        ("1,1,0,1,1\n,0,1,,1,1\n0,1,0,1,1\n0,0,0,0,1\n0,0,1,0,0", 2, 2),
    ] {
        let error = parse(text).expect_err(text);
        assert_eq!(
            (error.problem.code(), error.place),
            ("ambiguous", Some(Place { line, column })),
            "{text:?}"
        );
    }
}

#[test]
fn a_short_row_offers_its_five_boards_and_the_places_for_the_missing_spaces() {
    let text = format!("😀 file\r\n2\r\n{}{}", rows(LAST), rows(CLOSING)).replace('*', "");
    let Problem::ShortRow { rank, choices, row_ends } = parse(&text).unwrap_err().problem else { panic!() };
    let rows_offered: Vec<_> = choices.iter().map(|board| board.to_string()[6..11].to_owned()).collect();
    assert_eq!((rank, rows_offered.join(" ")), (4, "*0111 0*111 01*11 011*1 0111*".into()));

    let mut units: Vec<u16> = text.encode_utf16().collect();
    row_ends.iter().rev().for_each(|&end| units.insert(end, b' '.into()));
    assert_reads(&String::from_utf16(&units).unwrap(), &[LAST, CLOSING], &[]);

    assert_eq!(parse_one(&text).unwrap_err().problem, Problem::SeveralBoards { boards: 2 });
    let one_line = parse(&LAST.replace('*', "")).unwrap_err().problem;
    assert!(matches!(one_line, Problem::ShortRow { row_ends, .. } if row_ends.is_empty()));
}

#[test]
fn a_short_row_is_trimmed_if_the_caller_says_so_or_another_board_shows_it() {
    let trimmed = rows(LAST).replace('*', "");
    let parsed = parse_with(&format!("2\n{}{trimmed}", rows(INNER)), true).unwrap();
    assert_eq!(parsed.boards[1].to_string(), LAST);
    let note = &parsed.notes[0];
    assert_eq!((note.assumption.code(), note.line, note.board_index), ("trimmed-row", 8, Some(1)));
    let both_sides = rows(LAST).replace("0111*", " 0111 ");
    assert_eq!(parse_with(&both_sides, true).unwrap_err().problem.code(), "ambiguous");

    let first = rows(FIRST).replace('*', " ");
    assert_reads(&format!("{trimmed}{first}"), &[LAST, FIRST], &["trimmed-row@2"]);
    for others in [rows(INNER).replace('*', " "), first.clone() + &rows(INNER), FIRST.replace('*', " ")] {
        let error = parse(&format!("{trimmed}{others}")).unwrap_err();
        assert_eq!((error.problem.code(), error.place.unwrap().line), ("ambiguous", 2), "{others:?}");
    }
}

#[test]
fn rejects_columns_in_another_order() {
    for labels in ["e d c b a", "EDCBA", "| a | c | b | d | e |", "5 4 3 2 1", "h g f e d"] {
        assert_eq!(parse(&format!("{}{labels}", rows(INNER))).unwrap_err().problem, Problem::ColumnOrder);
    }
}

#[test]
fn a_nul_is_an_error_wherever_it_is() {
    assert_rejects(&rows(INNER).replace('*', "\0"), Problem::Character { symbol: '\0' }, 2, 2);
    let error = parse(&format!("I\0n\0\n{INNER}")).unwrap_err();
    assert_eq!(error.to_string(), "Line 1, column 2: This text has a NUL character; save it as UTF-8.");
}

#[test]
fn skips_titles() {
    let board = rows(INNER);
    for title in [
        "10422 - Knights in FEN",
        "UVa 10422",
        "P2324 [SCOI2005] 骑士精神",
        "[SCOI2005]",
        "## 样例输入 #1",
        "**输入**",
        "Input",
        "Hello",
        "Board 2:",
        "No. 10",
        "== 1 ==",
        "2024-12-01",
        "0 = white, 1 = black, * = empty",
        "-----",
        "*****",
        "~~~cpp",
    ] {
        assert_reads(&format!("{title}\n2\n{board}{title}\n{board}"), &[INNER, INNER], &[]);
    }
    assert_reads(&format!("Case 10110\n{board}#1011\n{board}"), &[INNER, INNER], &[]);
    assert_reads(&format!("{board}\nOutput\n10\n-1\n0\n11\n1\n7 2\nHint\n"), &[INNER], &["ignored-text@7"]);
}

#[test]
fn ignores_commented_boards_unless_there_are_no_others() {
    let mut styles = vec![("// ", ""), ("//", ""), ("# ", ""), ("#", ""), ("  /// ", "")];
    if cfg!(feature = "unwrap") {
        styles.extend([("/* ", " */"), ("<!-- ", " -->")]);
    }
    for (open, close) in styles {
        assert_reads(&format!("{INNER}\n{open}{LAST}{close}\n{FIRST}"), &[INNER, FIRST], &["ignored-text@2"]);
        assert_reads(&format!("[\"{INNER}\", {open}\"{LAST}\",{close}\n]"), &[INNER], &["ignored-text@1"]);
        assert_reads(&format!("{open}{INNER}{close}\n{open}{LAST}{close}"), &[INNER, LAST], &[]);
        assert_reads(&format!("{open}my boards{close}\n{INNER} {open}hard{close}"), &[INNER], &[]);
    }
    for mark in ["// ", "//", "# ", "#", "    # "] {
        let commented =
            |text: &str| -> String { text.lines().map(|line| format!("{mark}{line}\n")).collect() };
        let (inner, first) = (rows(INNER), rows(FIRST).replace('*', " "));
        assert_reads(&format!("{inner}{}{inner}", commented(&inner)), &[INNER, INNER], &["ignored-text@6"]);
        assert_reads(&commented(&format!("Sample\n2\n{inner}{inner}")), &[INNER, INNER], &[]);
        if mark != "#" {
            assert_reads(&commented(&first), &[FIRST], &[]);
        }
        let miscount = Problem::CaseCount { stated: 2, found: 1 };
        assert_rejects(&format!("2\n{inner}{}", commented(&inner)), miscount, 1, 1);
    }
    assert_reads(&format!("Case #1000\n{INNER}\n").repeat(6), &[INNER; 6], &[]);
    assert_reads(&format!("#1: {INNER}\n{LAST}"), &[INNER, LAST], &[]);
    assert_reads(&format!("{FIRST}\n{LAST}").replace('/', " // "), &[FIRST, LAST], &[]);
    assert_reads(&format!("https://example.org/#board={INNER}\n{LAST}"), &[INNER, LAST], &[]);
}

#[test]
fn never_skips_a_malformed_row() {
    let board = rows(INNER);
    for (line, symbol, column) in [
        ("11O11", 'O', 3),
        ("llOll", 'l', 1),
        ("10#11", '#', 3),
        ("11711", '7', 3),
        ("bbxbb", 'x', 3),
        ("xxoxx", 'x', 1),
        ("●●○●●", '●', 1),
        ("1 1 ? 1 1", '?', 5),
        ("1,1,Infinity,1,1", 'I', 5),
        ("11011 is the top row", 'i', 7),
        ("11011/0x111/01011/00001/00100", 'x', 8),
        ("try 11011/0*111/01011/00001 next, it is a really good one", 't', 1),
    ] {
        let problem = Problem::Character { symbol };
        assert_rejects(&format!("{line}{}", &board[5..]), problem.clone(), 1, column);
        assert_rejects(&format!("{board}Output\n{line}\n"), problem, 7, column);
    }
}

#[test]
fn reports_the_cause_and_position_of_an_error() {
    let board = rows(INNER);
    let character = |symbol| Problem::Character { symbol };
    assert_rejects(&board.replace('*', "-"), character('-'), 2, 2);
    assert_rejects(&board.replace("00001", "00021"), character('2'), 4, 4);
    assert_rejects(&board.replace("00001", "000W1"), character('W'), 4, 4);
    assert_rejects("\u{feff}😀\r\n\r😀: １\\*\u{200b}011 ３0000 00000 00000 00000", character('３'), 3, 13);
    assert_rejects(&board.replace("11011", "110111"), Problem::RowLength { cells: 6 }, 1, 1);
    assert_rejects(
        &board.replace("0*111", "0 111").replace("00001", "0001"),
        Problem::RowLength { cells: 4 },
        4,
        1,
    );
    assert_rejects(&board.replace("01011", "010 11"), Problem::UnevenRow, 3, 1);
    assert_rejects("1\n1,1,0,1,1 0,-1,11,1 0,1,0,1,1 0,0,0,0,1 0,0,1,0,0", Problem::UnevenRow, 2, 1);
    assert_rejects("11011/00111/01011/00001/ 0010.", Problem::RowLength { cells: 6 }, 1, 26);
    assert_rejects(&format!("{board}Next\n11111\n"), Problem::RowCount { rows: 1 }, 7, 1);
    assert_rejects(&format!("{}\n{INNER}", &INNER[..23]), Problem::RowCount { rows: 4 }, 1, 1);
    assert_rejects(&INNER.replace('/', "")[1..], Problem::CellCount { cells: 24 }, 1, 1);
    assert_rejects(&format!("1\n{board}1\n{board}"), Problem::SecondCount, 7, 1);
    assert_rejects(&format!("99999999999\n{board}"), Problem::StrayNumber, 1, 1);
    assert_rejects(&format!("{board}Output\n1\nNext\n{board}"), Problem::StrayNumber, 7, 1);
    assert_rejects(&board.replace('0', "2").replace('*', "3"), Problem::UnknownColors, 1, 1);
    let full = Problem::Pieces { black: 13, white: 12, empty: 0 };
    assert_rejects("1 1 0 1 1\n0 1 1 1 1\n0 1 0 1 1\n0 0 0 0 1\n0 0 1 0 0", full.clone(), 1, 1);
    assert_rejects(&format!("5\n{board}{}", board.replace('*', "1")), full, 7, 1);
    assert_eq!(parse("Input\n0\n").unwrap_err().problem, Problem::Empty);
    assert_eq!(parse(&" ".repeat((16 << 20) + 1)).unwrap_err().problem, Problem::TooLarge);
    assert_eq!(parse_one(&board.repeat(2)).unwrap_err().problem, Problem::SeveralBoards { boards: 2 });
}

#[test]
fn a_row_with_a_space_at_its_edge_is_not_blamed_for_another_short_row() {
    let damaged = |board| rows(board).replace("00001", "0001");
    for board in [FIRST, LAST, CLOSING] {
        assert_rejects(&damaged(board).replace('*', " "), Problem::RowLength { cells: 4 }, 4, 1);
    }
}

#[test]
fn characters_with_the_same_lowest_seven_bits_are_different() {
    // If the last four were equal, this title would look like a row in unknown symbols.
    assert_reads(&format!("题一亀伀侀\n{INNER}"), &[INNER], &[]);
}

#[test]
fn a_number_after_the_boards_is_ignored_below_a_comment() {
    let board = rows(INNER);
    assert_reads(&format!("{board}// moves\n10\n"), &[INNER], &["ignored-text@7"]);
    assert_rejects(&format!("{board}\n10\n"), Problem::StrayNumber, 7, 1);
}

#[test]
fn does_not_read_columns_as_rows() {
    // Read along the lines, these ten rows would make two other legal boards.
    let text = "11011 11011\n0*111 01000\n00001 0*111\n01011 01011\n01010 00100";
    assert_rejects(text, Problem::SideBySide, 3, 7);
}

#[test]
fn a_count_may_look_like_a_row() {
    for count in [10, 100, 1000, 1011, 10000, 10110, 100_000] {
        for board in [rows(INNER), rows(LAST).replace('*', " "), format!("{INNER} ")] {
            let boards = board.repeat(count);
            assert_eq!(parse(&format!("{count}\n{boards}")).unwrap().boards.len(), count);
            let miscount = Problem::CaseCount { stated: count, found: count + 1 };
            assert_eq!(parse(&format!("{count}\n{boards}{board}")).unwrap_err().problem, miscount);
        }
        let invalid = rows(INNER).replace("00100", "00101") + &rows(INNER).repeat(count - 1);
        assert_eq!(
            parse(&format!("{count}\n{invalid}")).unwrap_err().place,
            Some(Place { line: 2, column: 1 })
        );
    }
    assert_rejects(&format!("1000\n{}", rows(CLOSING)), Problem::CaseCount { stated: 1000, found: 1 }, 1, 1);
    assert_rejects(
        &format!("2{}", rows(OPENING).replace('*', " ").repeat(2).trim_start()),
        Problem::StrayNumber,
        1,
        1,
    );
    let spaced = "2 1 0 1 1 1 0 1 1 1 0 1 0 1 1 0 0 0 0 1 0 0 1 0 0  \n";
    assert_reads(&spaced.repeat(2), &[OPENING, OPENING], &[]);
    assert_reads("1000 \n11111\n01111\n00011\n00000", &["1000*/11111/01111/00011/00000"], &[]);
    assert_reads("1 000\n11111\n01111\n00011\n00000", &["1*000/11111/01111/00011/00000"], &[]);
}

#[test]
fn finds_the_board_with_a_missing_or_extra_row() {
    let (board, other) = (rows(INNER), rows(OPENING));
    let short = board.replace("01011\n", "");
    assert_rejects(&format!("3\n{other}{short}{other}"), Problem::RowCount { rows: 4 }, 7, 1);
    let long = board.replace("01011\n", "01011\n01011\n");
    assert_rejects(&format!("3\n{other}{long}{other}"), Problem::RowCount { rows: 6 }, 7, 1);
    assert_rejects(&format!("{board}11111\n"), Problem::RowCount { rows: 6 }, 1, 1);

    // The same five rows are legal in any order, so nothing shows which of these boards lost one.
    let (whole, short) = (board.repeat(2), &board[6..]);
    let within = Problem::RowCountWithin { rows: 4, first: 2, last: 15 };
    assert_rejects(&format!("3\n{whole}{short}"), Problem::RowCount { rows: 4 }, 12, 1);
    assert_rejects(&format!("3\n{short}{whole}"), within, 2, 1);
    assert_rejects(&format!("3\n{short}Next\n{board}Next\n{board}"), Problem::RowCount { rows: 4 }, 2, 1);
}

#[test]
fn a_title_or_divider_is_not_reported_in_place_of_a_missing_row() {
    let short = &rows(INNER)[6..];
    for (before, after) in
        [("Input\n", "Output\n"), ("```text\n", "```\n"), ("-----\n", "-----\n"), ("Case 1:\n", "")]
    {
        assert_rejects(&format!("{before}{short}{after}"), Problem::RowCount { rows: 4 }, 2, 1);
    }
}

#[test]
fn rejects_a_board_in_unknown_symbols() {
    for [white, black, empty] in [
        ["-", "#", "*"],
        ["#", "-", " "],
        ["♘", "♞", "·"],
        ["o", "x", "."],
        [".", "#", "?"],
        ["Red", "Blue", "Gap"],
    ] {
        for (cell, row) in
            [("", "\n"), (" ", "\n"), (", ", "\n\n"), (" | ", "\n+---+---+\n"), ("", "/"), (",", ",")]
        {
            for board in [INNER, OPENING, LAST] {
                if white.len() == 3 && white.is_ascii() && (cell.is_empty() || !row.contains('\n')) {
                    continue;
                }
                let symbol = |symbol| match symbol {
                    '0' => white,
                    '1' => black,
                    _ => empty,
                };
                let write = |cells: &str| cells.chars().map(symbol).collect::<Vec<_>>().join(cell);
                let unknown = board.split('/').map(write).collect::<Vec<_>>().join(row);
                let text = format!("{INNER}\n\n{unknown}\n\n{INNER}\n");
                let error = parse(&text).expect_err(&text);
                assert_eq!(error.problem.code(), "character", "{text}");
                assert!((3..3 + unknown.lines().count()).contains(&error.place.unwrap().line), "{text}");
            }
        }
    }
}

#[test]
fn says_that_only_one_size_is_supported() {
    for text in [
        "B.B\n...\nW.W",
        "101\n***\n010",
        "1*1\n***\n0*0",
        "1 1\n\n0 0",
        "1 * 1\n* * *\n0 * 0",
        "1 2 1\n2 2 2\n0 2 0",
        "n1n/3/N1N",
        "♞.♞\n...\n♘.♘",
        "[[1, 2, 1], [2, 2, 2], [0, 2, 0]]",
        "BBB\n...\n...\nWWW",
        "1\n1111\n01*1\n0001\n0000",
        "1111\n0111\n00 1\n0000",
        "111111\n011111\n001*11\n000111\n000001\n000000",
        "1111111/0111111/0011111/000*111/0000011/0000001/0000000",
    ] {
        let error = parse(text).expect_err(text);
        assert!(error.to_string().contains("Only 5×5 boards are supported"), "{text:?}: {error}");
    }
}
