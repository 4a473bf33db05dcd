//! The reader, on one text of each kind.

use knights_puzzle::{Board, Place, Problem, parse, parse_one};

const INNER: &str = "11011/0*111/01011/00001/00100";
const FIRST: &str = "11011/*0111/01011/00001/00100";
const LAST: &str = "11011/0111*/01011/00001/00100";
const OPENING: &str = "*1011/10111/01011/00001/00100";
const CLOSING: &str = "11011/00111/01011/00001/0010*";

fn rows(board: &str) -> String {
    board.replace('/', "\n") + "\n"
}

/// The boards, and each note as `code@line`.
#[track_caller]
fn assert_reads(text: &str, boards: &[&str], notes: &[&str]) {
    let parsed = parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(parsed.boards.iter().map(Board::to_string).collect::<Vec<_>>(), boards, "{text:?}");
    let noted: Vec<_> =
        parsed.notes.iter().map(|note| format!("{}@{}", note.assumption.code(), note.line)).collect();
    assert_eq!(noted, notes, "{text:?}");
}

#[track_caller]
fn assert_refuses(text: &str, problem: Problem, line: usize, column: usize) {
    let error = parse(text).expect_err(text);
    assert_eq!((error.problem, error.place), (problem, Some(Place { line, column })), "{text:?}");
}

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
        "1 1 1 0 1 1 0 * 1 1 1 0 1 0 1 1 0 0 0 0 1 0 0 1 0 0",
    ] {
        assert_reads(text, &[INNER], &[]);
    }
}

#[test]
fn spacing_fixes_an_unwritten_empty_square() {
    for (text, board) in [
        ("11011 /  0111 / 01011 / 00001 / 00100", FIRST),
        ("11011, 0111 , 01011, 00001, 00100", LAST),
        ("11011  0111 01011 00001 00100", FIRST),
        ("11011  0111   01011  00001  00100", LAST),
        ("11011\n     0111\n    01011\n    00001\n    00100", FIRST),
        ("1 1 0 1 1\n0   1 1 1\n0 1 0 1 1\n0 0 0 0 1\n0 0 1 0 0", INNER),
        ("1 1 0 1 1\n  0 1 1 1\n0 1 0 1 1\n0 0 0 0 1\n0 0 1 0 0", FIRST),
        ("1\t1\t0\t1\t1\n0\t1\t1\t1\t\n0\t1\t0\t1\t1\n0\t0\t0\t0\t1\n0\t0\t1\t0\t0", LAST),
    ] {
        assert_reads(text, &[board], &[]);
    }
    assert_reads(&OPENING.replace('*', " "), &[OPENING], &["edge-space@1"]);
    assert_reads(&CLOSING.replace('*', " ").replace('/', ""), &[CLOSING], &["edge-space@1"]);
    assert_reads(&rows(LAST).replace('*', ""), &[LAST], &["trimmed-row@2"]);
    assert_reads(&rows(LAST).replace('*', "").replace('\n', "  \n"), &[LAST], &["trimmed-row@2"]);
}

#[test]
fn refuses_to_guess_the_empty_square() {
    for (text, line, column) in [
        ("11011/0111/01011/00001/00100", 1, 7),
        ("11011, 0111, 01011, 00001, 00100", 1, 8),
        ("11011/ 0111/ 01011/00001/00100", 1, 8),
        ("11011 0111 01011 00001 00100", 1, 7),
        ("11011  00111  01011  00001  0010", 1, 29),
        ("board: 1011/10111/01011/00001/00100", 1, 8),
        ("    1011/10111/01011/00001/00100", 1, 5),
        ("110110111010110000100100", 1, 1),
        (" 110110111010110000100100 ", 1, 2),
        ("[\"11011\",\n\"0111\",\n\"01011\",\n\"00001\",\n\"00100\"]", 2, 2),
        ("11011\n 0111\n 01011\n00001\n00100", 2, 2),
        ("1011\n  10111\n  01011\n  00001\n  00100", 1, 1),
        ("1 1 0 1 1\n0 1 1 1 \n0 1 0 1 1\n0 0 0 0 1\n0 0 1 0 0", 2, 1),
    ] {
        assert_refuses(text, Problem::LostEmpty, line, column);
    }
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
    assert_reads(&format!("Case 10110\n{board}"), &[INNER], &["ignored-text@1"]);
    assert_reads(&format!("{board}\nOutput\n10\n-1\n0\n11\n1\n7 2\nHint\n"), &[INNER], &["ignored-text@7"]);
}

#[test]
fn never_skips_a_damaged_row() {
    let board = rows(INNER);
    for (line, symbol, column) in [
        ("11O11", 'O', 3),
        ("llOll", 'l', 1),
        ("#1011", '#', 1),
        ("11711", '7', 3),
        ("bbxbb", 'x', 3),
        ("xxoxx", 'x', 1),
        ("●●○●●", '●', 1),
        ("1 1 ? 1 1", '?', 5),
        ("11&nbsp;11", '&', 3),
        ("1,1,Infinity,1,1", 'I', 5),
        ("11011 is the top row", 'i', 7),
        ("11011/0x111/01011/00001/00100", 'x', 8),
        ("try 11011/0*111/01011/00001/00100 next, it is a really good one", 't', 1),
        ("11011/0*111/01011/00001/00100 # or 11011/*0111/01011/00001/00100", '#', 31),
    ] {
        let problem = Problem::Character { symbol };
        assert_refuses(&format!("{line}{}", &board[5..]), problem.clone(), 1, column);
        assert_refuses(&format!("{board}Output\n{line}\n"), problem, 7, column);
    }
}

#[test]
fn names_the_fault_and_its_place() {
    let board = rows(INNER);
    let character = |symbol| Problem::Character { symbol };
    assert_refuses(&board.replace('*', "-"), character('-'), 2, 2);
    assert_refuses(&board.replace("00001", "00021"), character('2'), 4, 4);
    assert_refuses(&board.replace("00001", "000W1"), character('W'), 4, 4);
    assert_refuses("\u{feff}😀\r\n\r😀: １\\*\u{200b}011 ３0000 00000 00000 00000", character('３'), 3, 13);
    assert_refuses(&board.replace("11011", "110111"), Problem::RowLength { cells: 6 }, 1, 1);
    assert_refuses(
        &board.replace("0*111", "0 111").replace("00001", "0001"),
        Problem::RowLength { cells: 4 },
        4,
        1,
    );
    assert_refuses(&board.replace("01011", "010 11"), Problem::UnevenRow, 3, 1);
    assert_refuses(&format!("{board}11011\n"), Problem::RowCount { rows: 1 }, 6, 1);
    assert_refuses(&format!("{}\n{INNER}", &INNER[..23]), Problem::RowCount { rows: 4 }, 1, 1);
    assert_refuses(&INNER.replace('/', "")[1..], Problem::CellCount { cells: 24 }, 1, 1);
    assert_refuses(&format!("1\n{board}1\n{board}"), Problem::StrayNumber, 7, 1);
    assert_refuses(&format!("99999999999\n{board}"), Problem::StrayNumber, 1, 1);
    assert_refuses(&format!("{board}Output\n7\n{board}"), Problem::StrayNumber, 7, 1);
    assert_refuses(&board.replace('0', "2").replace('*', "3"), Problem::UnknownColors, 1, 1);
    let full = Problem::Pieces { black: 13, white: 12, empty: 0 };
    assert_refuses("1 1 0 1 1\n0 1 1 1 1\n0 1 0 1 1\n0 0 0 0 1\n0 0 1 0 0", full.clone(), 1, 1);
    assert_refuses(&format!("5\n{board}{}", board.replace('*', "1")), full, 7, 1);
    assert_eq!(parse("Input\n0\n").unwrap_err().problem, Problem::Empty);
    assert_eq!(parse(&" ".repeat((16 << 20) + 1)).unwrap_err().problem, Problem::TooLarge);
    assert_eq!(parse_one(&board.repeat(2)).unwrap_err().problem, Problem::SeveralBoards { boards: 2 });
}

#[test]
fn does_not_read_columns_as_rows() {
    // Read along the lines, these ten rows would make two other legal boards.
    let text = "11011 11011\n0*111 01000\n00001 0*111\n01011 01011\n01010 00100";
    assert_refuses(text, Problem::SideBySide, 3, 7);
}

#[test]
fn a_count_may_look_like_a_row() {
    for count in [10, 100, 1000, 1011, 10000, 10110, 100_000] {
        for board in [rows(INNER), rows(LAST).replace('*', ""), format!("{INNER} ")] {
            let boards = board.repeat(count);
            assert_eq!(parse(&format!("{count}\n{boards}")).unwrap().boards.len(), count);
            let miscount = Problem::CaseCount { stated: count, found: count + 1 };
            assert_eq!(parse(&format!("{count}\n{boards}{board}")).unwrap_err().problem, miscount);
        }
        let damaged = rows(INNER).replace("00100", "00101") + &rows(INNER).repeat(count - 1);
        assert_eq!(
            parse(&format!("{count}\n{damaged}")).unwrap_err().place,
            Some(Place { line: 2, column: 1 })
        );
        assert_refuses(
            &format!("{count}\n{}", rows(INNER)),
            Problem::CaseCount { stated: count, found: 1 },
            1,
            1,
        );
    }
    let spaced = "2 1 0 1 1 1 0 1 1 1 0 1 0 1 1 0 0 0 0 1 0 0 1 0 0  \n";
    assert_reads(&spaced.repeat(2), &[OPENING, OPENING], &[]);
    assert_reads("1000\n11111\n01111\n00011\n00000", &["1000*/11111/01111/00011/00000"], &["trimmed-row@1"]);
    assert_reads("1 000\n11111\n01111\n00011\n00000", &["1*000/11111/01111/00011/00000"], &[]);
}
