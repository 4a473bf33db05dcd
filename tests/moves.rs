//! Lists of moves, as people write them.

use knights_puzzle::{Board, Place, Problem, PuzzleError};

fn replay(text: &str) -> Result<String, PuzzleError> {
    let board: Board = "10110/01*11/10111/01001/00000".parse().unwrap();
    Ok(board.replay(text)?.iter().map(|played| played.from.to_string()).collect())
}

#[test]
fn every_notation_gives_the_same_moves() {
    for text in [
        "e5d3b2",
        " E5D3B2.\n",
        "e5,d3, b2",
        "1. e5 d3 2. b2",
        "- e5\n- d3\n- b2",
        "e5→c4 d3 -> e5; b2 – d3",
        "Ne5-c4 Nd3-Ne5 Nb2d3",
        "e5c4,d3e5,b2d3",
        "(1) White knight from E5 to C4 [not a5-c4]\r\nMove 2: d3toe5 (wasted)\r\n3) b2-d3 {best}",
        "Start: 10110/01_11/10111/01001/00000 Goal: 11111/01111/00_11/00001/00000 e5d3b2",
        "\u{feff}第 1 步：白 e5 跳到 c4（弯路）\n解法:\n1、黑 d3-e5，黑 b2-d3。",
        "Puzzle Q7, the short way\n\n1) Ne5c4 2) Nd3e5\nAlmost there!\n3) Nb2d3\nThanks for reading 🎉",
        "My answer\ne5 d3 b2\nOK, that took 12s",
        "ｅ５ ｄ３ ｂ２",
        "e5xc4\rd3xe5\rb2xd3",
        "Start:\nB W B B W\nWB BB\nnNn1n\nGoal: B_BBW/WBBBB e5 d3 b2",
        "Step 1: move the white knight from e5 to c4\nNext, d3 jumps to e5, obviously.\nAnd now b2-d3",
        "我的解法\n第一步：把白骑士从e5移到c4\n第二步：把黑骑士从d3跳到e5\n最后b2走到d3",
        "e5 c4\nd3 e5\nb2 d3\n",
        "from,to\ne5,c4\nd3,e5\nb2, d3\n",
        "- **e5** to **c4**\n- **d3** → **e5**\n* *b2*-*d3*",
        "From To\r\n1.\tE5\tC4\r\n2.\tD3\tE5\r\n3. the last one: B2 D3",
        "3 moves\n 1. white e5-c4  1011*/01011/10111/01001/00000\n 2. black d3-e5\n 3. black b2-d3\n",
    ] {
        assert_eq!(replay(text).as_deref(), Ok("e5d3b2"), "{text}");
    }
}

#[test]
fn two_joined_squares_are_two_moves_only_when_they_are_the_whole_text() {
    assert_eq!(replay("a5c4").unwrap(), "a5c4");
    for text in ["1.a5c4", "Na5c4", "a5c4 (wasted)", "black a5c4", "a5-c4"] {
        assert_eq!(replay(text).unwrap(), "a5", "{text}");
    }
}

#[test]
fn two_squares_on_a_line_are_two_moves_if_they_can_be_played_so() {
    assert_eq!(replay("e5 c4").unwrap(), "e5c4");
    assert_eq!(replay("e5 d3\nb2 c4").unwrap(), "e5d3b2c4");
}

#[test]
fn a_list_may_be_empty() {
    for text in ["", " \n", "0 moves\n", "Start: 10110/01_11/10111/01001/00000\n"] {
        assert_eq!(replay(text).unwrap(), "", "{text}");
    }
}

#[test]
fn reports_the_first_invalid_move_and_its_cause() {
    let unreadable = |number, text: &str| Problem::UnreadableMove { number, text: text.into() };
    let empty = "e5".parse().unwrap();
    for (text, problem) in [
        ("e5 A1 f9", Problem::IllegalMove { number: 2, text: "A1".into() }),
        ("e5-c4 D3 to B2", Problem::WrongTarget { number: 2, text: "D3 to B2".into(), empty }),
        ("e5d3b", unreadable(3, "b")),
        ("e5 d33 b2", unreadable(2, "d33")),
        ("e5-c4 d3-f4 b2-d3", unreadable(2, "d3-f4")),
        ("e5-c4 d3-\nb2-d3", unreadable(2, "d3-")),
        ("e5 (unclosed d3", unreadable(2, "(unclosed")),
        ("e5 \u{1b}c", unreadable(2, " c")),
        ("e5 then maybe d3", unreadable(2, "maybe")),
        ("Title\ne5\nf9", unreadable(2, "f9")),
        ("Move the knight from e5 to c4\nMove the knight from f3 to g5", unreadable(2, "f3")),
        ("nonsense, and nothing else", unreadable(1, "nonsense,")),
        ("e5 c4\nd3 e5\na1 d3", Problem::IllegalMove { number: 3, text: "a1 d3".into() }),
        ("e5 d3\nb2 a1", Problem::IllegalMove { number: 4, text: "a1".into() }),
        ("[e5,d3]", unreadable(1, "[e5,d3]")),
        ("5-8 14-5", unreadable(1, "5-8")),
    ] {
        assert_eq!(replay(text).unwrap_err().problem, problem, "{text}");
    }
}

#[test]
fn a_line_that_may_be_a_mistyped_move_is_never_skipped() {
    for typo in ["b 2", "2b", "f2", "b7", "b22", "в2", "b", "bb", "2b-3d", "b 2 - d 3", "white 2b"] {
        for (before, after, number) in
            [("e5\nd3\n", "", 3), ("1. e5-c4\n2. ", "\nDone", 2), ("Title\n", "\ne5", 1)]
        {
            let text = format!("{before}{typo}{after}");
            let problem = replay(&text).expect_err(&text).problem;
            assert!(
                matches!(problem, Problem::UnreadableMove { number: found, .. } if found == number),
                "{text}"
            );
        }
    }
    assert_eq!(replay("e5\nd3\n3. 2").unwrap_err().place, Some(Place { line: 3, column: 4 }));
}

#[test]
fn an_error_has_a_line_and_column() {
    assert_eq!(replay("\n1. e5-c4\n(😀) a1").unwrap_err().place, Some(Place { line: 3, column: 6 }));
}
