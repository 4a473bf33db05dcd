//! Tests of the `unwrap` feature: boards in quotes, markup, diagrams, source code and problem statements.
#![cfg(feature = "unwrap")]

#[path = "common/texts.rs"]
mod texts;

use knights_puzzle::{Board, Problem, parse, parse_with};
use texts::*;

const BOARDS: [&str; 7] =
    [INNER, FIRST, LAST, OPENING, CLOSING, "11111/01111/00*11/00001/00000", "00000/10000/11*00/11110/11111"];
const IGNORED: &str = "ignored-text";

/// Formats each row of a board with `pattern`, in which `R` is the cells, `#` the rank and `@` the row number from 1.
fn write(board: &str, [white, black, empty]: [&str; 3], between_cells: &str, pattern: &str) -> String {
    let symbol = |symbol| match symbol {
        '0' => white,
        '1' => black,
        _ => empty,
    };
    let row = |(index, row): (usize, &str)| {
        let cells = row.chars().map(symbol).collect::<Vec<_>>().join(between_cells);
        pattern
            .replace('#', &(5 - index).to_string())
            .replace('@', &(index + 1).to_string())
            .replace('R', &cells)
    };
    board.split('/').enumerate().map(row).collect()
}

/// Asserts that every test board parses without a guess, with both a star and a space for the empty square.
#[track_caller]
fn assert_unwraps(before: &str, between_cells: &str, pattern: &str, after: &str) {
    for board in BOARDS {
        for empty in ["*", " "] {
            let text = format!("{before}{}{after}", write(board, ["0", "1", empty], between_cells, pattern));
            let parsed = parse(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(parsed.boards, [board.parse().unwrap()], "{text:?}");
            assert!(parsed.notes.iter().all(|note| note.assumption.code() == IGNORED), "{text:?}");
        }
    }
}

#[test]
fn quotes_bullets_and_list_numbers() {
    for prefix in [
        ">", "> ", ">> ", "> > ", "- ", "* ", "+ ", "• ", "•\t", "  - ", "> - ", "> * ", "-- ", "% ", "@. ",
        "@) ", "(@) ", "@\\. ",
    ] {
        assert_unwraps("", "", &format!("{prefix}R\n"), "");
        assert_unwraps("", " ", &format!("{prefix}R\n"), "");
        let list: String = (1..=2)
            .map(|n| format!("{}{}\n", prefix.replace('@', &n.to_string()), BOARDS[n * 2 - 1]))
            .collect();
        assert_reads(&list, &[FIRST, OPENING], &[]);
    }
    assert_unwraps("", " ", "> R\n", "  ");
    assert_unwraps("> 1\n>\n", "", "> R\n>\n", "");
    assert_unwraps("", "", "● R\n", "");
    assert_unwraps("", "", "“R”\n", "");
    assert_unwraps("", "", "「R」\n", "");
    assert_unwraps("", "", "**R**\n", "");
    assert_reads(&format!("1、{INNER}\n2、{LAST}"), &[INNER, LAST], &[]);
    assert_reads(&format!("1.{INNER}\n2.{LAST}"), &[INNER, LAST], &[]);
    for board in BOARDS {
        assert_reads(&format!("3) {}", rows(board).replace('*', " ")), &[board], &[]);
    }
    assert_reads("1. 11011\n    0111\n   01011\n   00001\n   00100", &[FIRST], &[]);
    assert_reads("> 11011\n>  0111\n> 01011\n> 00001\n- 00100", &[FIRST], &[]);
    for text in ["> 11011\n> 0111\n> 01011\n> 00001\n> 00100", "1. 1011\n10111\n01011\n00001\n00100"] {
        assert_eq!(parse(text).unwrap_err().problem.code(), "ambiguous", "{text:?}");
    }

    let numbered =
        |text: &str| -> String { text.lines().zip(1..).map(|(row, n)| format!("{n}. {row}\n")).collect() };
    assert_reads(&numbered(&format!("{INNER}\n").repeat(1200)), &[INNER; 1200], &[]);
    let trimmed = rows(CLOSING).replace('*', "").repeat(2);
    assert_eq!(parse_with(&numbered(&trimmed), true).unwrap().boards, [CLOSING.parse().unwrap(); 2]);
}

#[test]
fn a_cell_is_not_mistaken_for_a_line_prefix() {
    let spaced = |board| write(board, ["0", "1", "*"], " ", "R\n");
    let ends_in_star = "11011/00111/01011/00001/*0100";
    assert_reads(&(spaced(ends_in_star) + &spaced(OPENING)), &[ends_in_star, OPENING], &[]);
    assert_reads(&format!("{}\n", spaced(OPENING).replace('\n', " ")).repeat(2), &[OPENING; 2], &[]);
    assert_reads(&rows(CLOSING).replace('*', "."), &[CLOSING], &[]);
    assert_rejects(&rows(FIRST).replace('*', ">"), Problem::Character { symbol: '>' }, 2, 1);
    assert_rejects(&spaced(FIRST).replace('*', "-"), Problem::Character { symbol: '-' }, 2, 1);
}

#[test]
fn html() {
    assert_unwraps("", "", "R<br>", "");
    assert_unwraps("<p>1<BR/>\n", "", "R<Br/>\n", "</p>");
    assert_unwraps("<pre class=\"sample\"><code>1\n", "", "R\n", "</code></pre>");
    assert_unwraps("<div>\n", "", "  <p><span style=\"color: #101010\">R</span></p>\n", "</div>");
    assert_unwraps("<ol>", "", "<li>R</li>", "</ol>");
    assert_unwraps("<table>", "</td><td>", "<tr><td>R</td></tr>", "</table>");
    assert_unwraps(
        "<table>\n",
        "</td>\n    <td>",
        "  <tr>\n    <th>#</th>\n    <td>R</td>\n  </tr>\n",
        "</table>",
    );
    assert_unwraps(
        "<tr><th>Input</th><th>Output</th></tr><tr><td>1<br>",
        "",
        "R<br>",
        "</td><td>7</td></tr>",
    );
    assert_unwraps("", "", "&gt; R\n", "");
    assert_unwraps("[", "", "&quot;R&quot;,", "]");
    for board in BOARDS {
        for empty in ["&nbsp;", "&#160;", "&#xA0;", "&#42;", "&ast;", "<b>*</b>"] {
            assert_reads(&write(board, ["0", "1", empty], "", "R<br />\n"), &[board], &[]);
        }
    }
    assert_eq!(parse(&rows(INNER).replace('*', "<em>")).unwrap_err().problem.code(), "ambiguous");
    let text = "<p>11011</p>\n<p>0&nbsp;1<b>x</b>1</p>\n<p>01011</p><p>00001</p><p>00100</p>";
    assert_rejects(text, Problem::Character { symbol: 'x' }, 2, 15);
    assert_reads(&format!("<knights-puzzle board=\"{LAST}\"></knights-puzzle>"), &[LAST], &[]);
    assert_unwraps("<pre\n  class=\"sample\">", "", "R\n", "</pre>");
}

#[test]
fn diagrams() {
    let rule = "  +---+---+---+---+---+\n";
    let files = "    a   b   c   d   e\n";
    assert_unwraps(rule, " | ", &format!("# | R |\n{rule}"), files);
    assert_unwraps(files, " | ", &format!("{rule}@ | R | @\n"), rule);
    assert_unwraps(rule, " | ", &format!("  | R | #\n{rule}"), "");
    assert_unwraps("  ┌───┬───┬───┬───┬───┐\n", " │ ", "# │ R │\n  ├───┼───┼───┼───┼───┤\n", "");
    assert_unwraps("|   | a | b | c | d | e |\n|---|---|---|---|---|---|\n", " | ", "| # | R |\n", "");
    assert_unwraps("  1 2 3 4 5\n", " ", "@ R\n", "");
    assert_unwraps("  0 1 2 3 4\n", " ", "@ R\n", "");
    assert_unwraps("", "", "Line @ R\n", "");
    for board in BOARDS {
        assert_reads(&write(board, ["WK", "BK", "  "], " ", "# R\n"), &[board], &[]);
    }
    assert_unwraps("  abcde\n", "", "# R\n", "");
    assert_unwraps("  12345\n", "", "@|R|\n", "");
    assert_unwraps("", " ", "#: R\n", "   A B C D E");
    assert_unwraps(",A,B,C,D,E\n", ",", "@,R\n", "");
    assert_unwraps("/*\n", " | ", &format!(" * # | R |\n * {rule}"), " */");
    assert_reads("A 1 1 0 1 1\nB 0 * 1 1 1\nC 0 1 0 1 1\nD 0 0 0 0 1\nE 0 0 1 0 0", &[INNER], &[]);
    assert_reads("0 1 1 0 1 1\n1 0 * 1 1 1\n2 0 1 0 1 1\n3 0 0 0 0 1\n4 0 0 1 0 0", &[INNER], &[]);
    let listing = format!("2\n{}{}", rows(INNER), rows(FIRST).replace('*', " "));
    let listing: String = listing.lines().zip(1..).map(|(line, n)| format!("{n:2} {line}\n")).collect();
    assert_reads(&listing, &[INNER, FIRST], &[]);
}

#[test]
fn source_code() {
    assert_unwraps("/**\n", "", " * R\n", " */");
    assert_unwraps("/*\n", "", " *R\n", " */");
    assert_unwraps("", "", "s += \"R\"; ", "");
    assert_reads(&format!("assert solve(\"{INNER}\") == 7"), &[INNER], &[]);
    assert_unwraps("/*\n", " ", " * R\n", " */\nint main() {\n  return 0;\n}");
    assert_unwraps("const char *s =\n", "", "  \"R\\n\"\n", ";");
    assert_unwraps("s = \"1\\n\"", "", "\n  + \"R\\r\\n\"", ";");
    assert_unwraps("run(\"1\\n", "", "R\\n", "\");");
    assert_unwraps("", "", "input.append(\"R\\n\");\n", "");
    assert_unwraps("s = ", "", "'R' + '\\n' + ", "'';");
    assert_unwraps("{\"input\": \"1\\n", "", "R\\n", "\", \"output\": \"7\\n\"}");
    assert_unwraps("1\\n", "", "R\\n", "");
    assert_unwraps("s = \"\\\n", "", "R\\n\\\n", "\";");
    assert_unwraps("s = \"\" +\n", "", "  \"R\" +\n", "  \"\";");
    assert_unwraps("s = \"\\n\".join([\n", "", "  \"R\",\n", "])");
    assert_unwraps("char goal[5][6] = {\n", "", "  \"R\",\n", "}, start[5][6];");
    assert_unwraps("np.array([", "', '", "['R'], ", "], dtype=str)");
    assert_unwraps("void test() {\n  check(\"\"\"\n    1\n", "", "    R\n", "  \"\"\");\n}");
    assert_unwraps("int goal[] = {1, 2, -1};\n/*\n1\n", "", "R\n", "*/");
    for call in [".splitlines()", ".strip().split(\"\\n\")", ") == 7"] {
        for board in BOARDS {
            let text = format!("rows = \"\"\"\n{}\"\"\"{call}", board.replace('/', "\n").replace('*', " "));
            assert_reads(&text, &[board], &["ignored-text@6"]);
        }
    }
    assert_reads(&format!("var text = @\"{}\";", rows(INNER).trim_end()), &[INNER], &[]);
    assert_reads(&format!("{{\n  \"name\": \"easy\",\n  \"board\": \"{INNER}\"\n}}"), &[INNER], &[]);
}

#[test]
fn cells_as_words() {
    for words in [
        ["White", "Black", "Empty"],
        ["WH", "BL", "blank"],
        ["wk", "bk", "*"],
        ["WK", "BK", ".."],
        [":white", ":black", "nil"],
        [":w", ":b", "nil"],
        ["Piece::White", "Piece::Black", "Piece::None"],
        ["Cell.WHITE", "Cell.BLACK", "null"],
        ["PIECE_WHITE", "PIECE_BLACK", "PIECE_EMPTY"],
        [".white", ".black", ".empty"],
        ["\"white\"", "\"black\"", "null"],
        ["0", "1", "None"],
        ["'W'", "'B'", "None"],
    ] {
        for board in BOARDS {
            for (before, cell, row, after) in [
                ("", " ", "R\n", ""),
                ("start = [", ", ", "[R], ", "]"),
                ("Square start[25] = {\n", ", ", "  R,\n", "};"),
                ("[\n", ",\n", "[\nR\n],\n", "]"),
                ("", " | ", "# | R |\n", ""),
                ("", " ", "// R\n", ""),
            ] {
                assert_reads(&format!("{before}{}{after}", write(board, words, cell, row)), &[board], &[]);
            }
        }
    }
    for title in
        ["Black", "0 white, 1 black, 2 empty", "Black, white, empty", "black or white, white or black"]
    {
        assert_reads(&format!("{title}\n{}", rows(INNER)), &[INNER], &[]);
    }
    assert!(parse(&write(INNER, ["Some(White)", "Some(Black)", "None"], ", ", "[R],\n")).is_err());
    let typo = write("11011/00111/01011/00001/001*0", ["White", "Black", "Emty"], " ", "[R]\n");
    assert_rejects(&typo, Problem::Character { symbol: 'E' }, 5, 20);
    let typo = write(INNER, ["White", "Black", "Empty"], ", ", "R,\n").replace("Empty", "Emtpy");
    assert_rejects(&typo, Problem::Character { symbol: 'E' }, 2, 8);
}

#[test]
fn fen_records() {
    for board in BOARDS {
        let fen = write(board, ["N", "n", "1"], "", "/R").split_off(1);
        for fields in ["w", "b - -", "w - - 0 1", "b KQkq e3 12 40"] {
            assert_reads(&format!("{fen} {fields}\n{fen} {fields}"), &[board, board], &[]);
            assert_reads(&format!("[FEN \"{fen} {fields}\"]"), &[board], &[]);
        }
    }
}

#[test]
fn padded_arrays() {
    for board in BOARDS {
        for (before, empty, cell, row, after) in [
            ("int a[6][6] = {{0,0,0,0,0,0},\n", "2", ",", "{0,R},\n", "};"),
            (
                "int a[7][7] = {\n{0, 0, 0, 0, 0, 0, 0}, // unused\n",
                "-1",
                ", ",
                "{0, R, 0},\n",
                "{0, 0, 0, 0, 0, 0, 0}};",
            ),
            ("int a[6][6] = {{0},", "2", ",", "{0,R},", "};"),
            ("int a[9][9] = {{0,0,0,0,0},", "2", ",", "{0,R},", "{0,0,0,0,0,0}};"),
            ("int a[6][6] = {{},", "2", ",", "{0,R},", "};"),
            ("char a[6][6] = {'0','0','0','0','0','0',", "*", "','", "'0','R',", "};"),
            ("char a[6][6] = {{'0','0','0','0','0','0'},", " ", "','", "{'0','R'},", "};"),
            ("char a[7][7] = {\"000000\"", " ", "", ", \"0R\"", "};"),
            ("char a[7][7] = {\"\"", "*", "", ", \" R\"", "};"),
            ("['0000000',\n", ".", "", "'0R0',\n", "'0000000']"),
            ("[[0 0 0 0 0 0]\n", "2", " ", " [0 R]\n", "]"),
            ("{0,0,0,0,0,0},\n", "2", ",", "{0,R},\n", ""),
        ] {
            let text = format!("{before}{}{after}\n", write(board, ["0", "1", empty], cell, row));
            assert_reads(&text, &[board], &[]);
            assert_reads(&text.repeat(2), &[board, board], &[]);
        }
    }
    for board in [INNER, "00000/10111/01*11/11011/00100"] {
        let text = format!("{{{}{{0,0,0,0,0,0}}}}", write(board, ["0", "1", "2"], ",", "{R,0},\n"));
        assert_reads(&text, &[board], &[]);
    }
    let either_side = "[[0,0,0,0,0,0],[0,1,1,1,0,0],[0,1,1,2,1,0],[0,0,1,1,1,0],[0,1,0,1,1,0],[0,0,0,0,0,0]]";
    assert_rejects(either_side, Problem::UnclearPadding, 1, 1);
    let not_zeros = format!("{{{{0,0,0,0,0,1}},{}}}", write(INNER, ["0", "1", "2"], ",", "{0,R},"));
    assert_rejects(&not_zeros, Problem::RowLength { cells: 6 }, 1, 3);
    // Every sixth cell of these six rows is a zero, and the rest would be a board.
    assert_eq!(
        parse("[\"01101\",\"100*1\",\"11001\",\"01100\",\"00010\",\"00100\"]").unwrap_err().problem.code(),
        "shape"
    );
}

#[test]
fn a_sample_in_its_statement() {
    let sample = format!("2\n{}{}", rows(INNER), rows(CLOSING));
    let goal = rows(&Board::GOAL.to_string());
    for (before, after, notes) in [
        ("", "7\n-1\n", &[12][..]),
        ("", "\n10 7\n", &[13]),
        ("", "Output\n10 11 01\n", &[12]),
        ("", "Solvable in 7 move(s).\n", &[12]),
        ("", &format!("The goal is\n{goal}"), &[12]),
        ("", "输出样例\n1\n0\n代码\nint dx[] = {1, 1, -1, -1, 2, 2, -2, -2};\n", &[12]),
        ("Bounds\n1≤N≤100\n", "", &[2]),
        ("10422\nKnights\nTime limit\n1\nsecond\n", "", &[1]),
        (&format!("Reach\n{goal}Input\n"), "", &[2]),
        (&format!("{goal}\n"), "\n7\n18\n", &[1, 19]),
        (&format!("Page\n1\nReach\n{goal}Input\n```\n"), "```\nOutput\n```\n7\n18\n```", &[2, 23]),
        ("Reach\n#####\n-####\n--.##\n----#\n-----\nInput\n", "", &[5]),
        ("1\n2\n3\n4\n", "", &[1]),
    ] {
        let notes: Vec<_> = notes.iter().map(|line| format!("{IGNORED}@{line}")).collect();
        let notes: Vec<_> = notes.iter().map(String::as_str).collect();
        assert_reads(&format!("{before}{sample}{after}"), &[INNER, CLOSING], &notes);
    }
    let long = format!("{goal}Input\n1000\n{}7\n", rows(INNER).repeat(1000));
    assert_reads(&long, &[INNER; 1000], &["ignored-text@1", "ignored-text@5008"]);

    let statement = format!("Reach\n{goal}Input\n");
    let miscount = Problem::CaseCount { stated: 3, found: 2 };
    assert_rejects(&format!("{statement}3{}7\n", &sample[1..]), miscount, 8, 1);
    let typo = Problem::Character { symbol: 'O' };
    assert_rejects(&format!("{statement}{}7\n", sample.replace("0*111", "O*111")), typo, 10, 1);
    assert_rejects(&format!("{sample}Output\n7\n9\nInput\n{sample}"), Problem::SecondCount, 16, 1);
    assert_rejects(&format!("1\n{}2\n{}", rows(INNER), rows(LAST)), Problem::SecondCount, 7, 1);
    let miscount = Problem::CaseCount { stated: 2, found: 3 };
    assert_rejects(&format!("{sample}One more\n{}", rows(LAST)), miscount, 1, 1);
    // What is left of a row is not the count of the board below it.
    let cut = format!("2\n{}{}", rows(INNER).replace("00100", "1"), rows(LAST));
    assert_rejects(&cut, Problem::StrayNumber, 6, 1);
    let cut = format!("1\n{}", rows(INNER).replace("11011", "11"));
    assert_rejects(&cut, Problem::StrayNumber, 2, 1);
    // In their lowest seven bits, 库空 equals 输出.
    let miscount = Problem::CaseCount { stated: 2, found: 3 };
    assert_rejects(&format!("{sample}库空\n{}", rows(LAST)), miscount, 1, 1);
}

#[test]
fn a_row_pushed_out_by_a_doubled_row_is_not_taken_for_answers() {
    // The first ten rows are two legal boards, and `10 00` could be their two answers.
    let text = "2\n11011\n00111\n01011\n00001\n0010 \n0010 \n11111\n01111\n00001\n00010\n10 00\n";
    assert_eq!(parse(text).unwrap_err().problem.code(), "shape");
    assert!(parse(text.strip_suffix("10 00\n").unwrap()).is_ok());
    let spaced = rows(INNER).replace('*', " ").repeat(3);
    assert_reads(&format!("3\n{spaced}1 10 7\n"), &[INNER; 3], &["ignored-text@17"]);
}

#[test]
fn a_count_after_a_label() {
    let (goal, boards) = (rows(&Board::GOAL.to_string()), rows(INNER) + &rows(LAST));
    for label in ["Input: ", "Sample input ", "输入：", "T = "] {
        assert_reads(&format!("{goal}{label}2\n{boards}"), &[INNER, LAST], &["ignored-text@1"]);
    }
    assert_reads(&format!("{goal}Limit: 9\nT = 2\nBoards\n{boards}"), &[INNER, LAST], &["ignored-text@1"]);
    assert_reads(&format!("Input: 2\n{boards}7\n-1\n"), &[INNER, LAST], &["ignored-text@12"]);
    assert_rejects(&format!("{goal}Input: 3\n{boards}"), Problem::CaseCount { stated: 3, found: 2 }, 6, 8);
    let titled = format!("Input: 1\n{}Input: 2\n{}", rows(INNER), rows(LAST));
    assert_reads(&format!("{goal}Input: 2\n{titled}"), &[INNER, LAST], &["ignored-text@1"]);

    // These numbers are not counts.
    let (goal_board, inner) = (Board::GOAL.to_string(), rows(INNER));
    assert_reads(&format!("Input: 0\n{goal}Input: 1\n{inner}"), &[&goal_board, INNER], &[]);
    assert_reads(&format!("{inner}Moves: 1\n{inner}"), &[INNER, INNER], &[]);
    assert_reads(&format!("Sample Input 1\n{boards}"), &[INNER, LAST], &[]);
}

#[test]
fn a_title_with_any_number() {
    for title in ["#@\n", "@:\n", "@: ", "第@组\n", "第 @ 组\n", "【@】\n", "Case @ ", "例@\n", "T@\n"]
    {
        for first in [99, 221, 1010, 10_110] {
            let titled = |number: usize| format!("{}{INNER}\n", title.replace('@', &number.to_string()));
            let text: String = (first..first + 3).map(titled).collect();
            let parsed = parse(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(parsed.boards, [INNER.parse().unwrap(); 3], "{text:?}");
        }
    }
    let typo = rows(INNER).replace("11011", "1x011");
    assert_rejects(&format!("第100组\n{typo}"), Problem::Character { symbol: 'x' }, 2, 2);
    // With only four rows below it, this is a row and not a title.
    let typo = rows(INNER).replace("11011", "空1011");
    assert_rejects(&format!("2\n{typo}{}", rows(LAST)), Problem::Character { symbol: '空' }, 2, 1);
    assert_reads(&format!("<h2>1</h2>\n{INNER}\n<h2>2</h2>\n{LAST}"), &[INNER, LAST], &[]);
}

#[test]
fn a_long_list_of_answers() {
    let sample = format!("1\n{}", rows(INNER));
    for answer in ["7\n", "-1\n\n", "Case 1: Solvable in 7 move(s).\n"] {
        let answers = answer.repeat(500);
        assert_eq!(parse(&answers).unwrap_err().problem, Problem::Empty);
        assert_reads(&format!("{sample}{answers}"), &[INNER], &["ignored-text@7"]);
        let typo = format!("{answers}{}", sample.replace('*', "x"));
        assert_rejects(&typo, Problem::Character { symbol: 'x' }, answers.lines().count() + 3, 2);
    }
}

#[test]
fn a_sample_on_one_line() {
    for board in BOARDS {
        for empty in ["*", " "] {
            let boards = format!("{board} {board}").replace('/', " ").replace('*', empty);
            for (before, after) in [
                ("Input ", " Output 7 7"),
                ("Sample Input 1 ", " Sample Output 1 Solvable in 7 move(s). Solvable in 7 move(s)."),
                ("输入：", " 输出：10 10"),
                ("", " 10 -1"),
                ("Reach 11111 01111 00*11 00001 00000 from each board. Input ", ""),
            ] {
                let text = format!("{before}2 {boards}{after}");
                let parsed = parse(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
                assert_eq!(parsed.boards, [board.parse().unwrap(); 2], "{text:?}");
            }
        }
        assert_reads(&format!("Can you solve {board} in ten moves?"), &[board], &["ignored-text@1"]);
    }
    let miscount = Problem::CaseCount { stated: 2, found: 1 };
    assert_rejects(&format!("Input 2 {INNER} Output 7"), miscount, 1, 7);
}
