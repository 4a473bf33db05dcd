//! Reviewing a program's output: which cases are wrong, which is shown first, and the likely cause.

use knights_puzzle::generate::{SetJob, TestKind, generate};
use knights_puzzle::judge::{Cause, Format, Review, ReviewJob, Run, Slip};
use knights_puzzle::{Board, Solver};

fn boards_at(distances: &[u32]) -> Vec<Board> {
    let mut solver = Solver::new();
    let board = |(index, &distance)| generate(&mut solver, distance, &format!("{index}")).unwrap();
    distances.iter().enumerate().map(board).collect()
}

fn review(format: Format, boards: &[Board], output: &str) -> Review {
    Solver::new().run(ReviewJob::new(format, Run { boards, output }, &[]))
}

#[test]
fn every_wrong_case_is_found_and_the_nearest_comes_first() {
    let boards = boards_at(&[2, 18, 9, 5, 16, 7, 1, 3]);
    let found = review(Format::Scoi, &boards, "2 \n14\n9\n-5\n12\n7.0\nDone\n");
    assert_eq!((found.wrong, found.missing, found.misworded), (vec![4, 5, 2], vec![7, 8], vec![6, 1]));
    let lead = found.lead.unwrap();
    assert_eq!(
        (lead.case, lead.slip, lead.expected, lead.found),
        (4, Slip::Number, "5".into(), Some("-5".into()))
    );

    let right = review(Format::Scoi, &boards[..2], "2\r\n-1");
    assert_eq!((right.lines.as_str(), right.lead, right.extra), ("2\n-1\n", None, None));
}

#[test]
fn a_line_with_no_answer_does_not_shift_the_rest() {
    let boards = boards_at(&[7, 18]);
    for (output, line) in [
        ("How many?\n7\n-1\n", 1),
        ("7\n\n-1\n\n", 2),
        ("7\n-1\n-1\n", 3),
        ("$ ./a.out < 1.in\n7\n-1\n", 1),
        ("7\ntook 3 ms\n-1\nProcess exited with return value 0\n", 2),
    ] {
        let found = review(Format::Scoi, &boards, output);
        assert_eq!((found.lines.as_str(), found.lead, found.extra.unwrap().0), ("7\n-1\n", None, line));
    }
    for command in ["$ ./a.out < 1.in", r"PS C:\cp2> type 1.in | .\a.exe"] {
        let found = review(Format::Scoi, &boards, &format!("{command}\nans=7\nans=-1\n"));
        assert_eq!((found.wrong, found.misworded, found.extra.unwrap().0), (vec![], vec![1, 2], 1));
    }
    let output =
        "$ ./a.out < 1.in\nCase 1: Solvable in 5 move(s).\nCase 2: Unsolvable in less than 16 move(s).\n";
    let found = review(Format::Lightoj, &boards, output);
    assert_eq!((found.wrong, found.causes, found.extra.unwrap().0), (vec![1], vec![Cause::TooLow], 1));
}

#[test]
fn lines_that_are_out_of_step_get_no_other_cause() {
    let boards = boards_at(&[7, 18]);
    for output in ["2\n7\n-1\n", "-1\n", "depth 1\n7\n"] {
        assert_eq!(review(Format::Scoi, &boards, output).causes, [Cause::OutOfStep], "{output}");
    }
    assert_eq!(review(Format::Scoi, &boards, "Answer: 5\nAnswer: -1\n").causes, [Cause::TooLow]);
}

#[test]
fn infers_the_cause_from_the_pattern_of_answers() {
    use Cause::*;
    let boards = boards_at(&[7, 0, 15, 14, 16, 15, 3]);
    for (output, causes) in [
        ("7 0 15 14 -1 15 3", &[][..]),
        ("7 2 15 14 -1 15 3", &[SolvedBoard]),
        ("7 1 15 14 -1 15 3", &[SolvedBoard]),
        ("7 0 -1 14 -1 -1 3", &[AtLimit]),
        ("7 2 -1 14 -1 -1 3", &[SolvedBoard, AtLimit]),
        ("7 0 -1 14 -1 15 3", &[SometimesAtLimit]),
        ("8 1 16 15 -1 16 4", &[OneTooHigh]),
        ("8 0 -1 15 -1 -1 4", &[OneTooHigh]),
        ("6 0 14 13 15 14 2", &[OneTooLow]),
        ("7 0 15 14 16 15 3", &[PastLimit]),
        ("5 0 15 14 -1 15 3", &[TooLow]),
        ("7 0 15 14 14 15 3", &[TooLow]),
        ("9 0 15 -1 -1 15 3", &[TooHigh]),
        ("8 0 15 14 -1 15 3", &[TooHigh]),
        ("9 4 11 14 -1 15 3", &[Unknown]),
        ("-1 -1 -1 -1 -1 -1 -1", &[AllWrong]),
        ("7 7 7 7 7 7 7", &[KeptState]),
        ("7 0 15 14 -115 3", &[JoinedLines]),
        ("7 0 15 14 15 3", &[OutOfStep]),
    ] {
        assert_eq!(review(Format::Scoi, &boards, &output.replace(' ', "\n")).causes, causes, "{output}");
    }
    assert_eq!(review(Format::Scoi, &boards[..1], "10\n").causes, [Unknown]);
    // A format with no limit never gets an at-limit cause.
    assert_eq!(review(Format::Exact, &boards[1..3], "0\n-1\n").causes, [TooHigh]);
}

#[test]
fn distinguishes_a_trimmed_space_from_a_missing_jump() {
    let boards = &Solver::new().run(SetJob::of_kind(TestKind::Near, Format::Uva, ""))[1..9];
    let causes = |lost: &[&str]| {
        let line = |board: &Board| match lost.contains(&board.empty().to_string().as_str()) {
            true => "Unsolvable in less than 11 move(s).\n",
            false => "Solvable in 1 move(s).\n",
        };
        review(Format::Uva, boards, &boards.iter().map(line).collect::<String>()).causes
    };
    assert_eq!(causes(&["a2", "a4"]), [Cause::LostSpace]);
    assert_eq!(causes(&["a4"]), [Cause::TooHigh]);
}

#[test]
fn other_runs_help_infer_the_cause_but_are_not_reviewed() {
    let boards = boards_at(&[4, 6]);
    let with = |output, other| {
        let (run, other) = (Run { boards: &boards[..1], output }, Run { boards: &boards, output: other });
        let found = Solver::new().run(ReviewJob::new(Format::Scoi, run, &[other]));
        assert_eq!(found.wrong, [1]);
        found.causes
    };
    assert_eq!(with("5", "4\n6"), [Cause::KeptState]);
    assert_eq!(with("5", "5\n7"), [Cause::OneTooHigh]);
    assert_eq!(with("5", "5\n6"), [Cause::TooHigh]);
    assert_eq!(with("5", "4\n5\n6"), [Cause::OneTooHigh], "a run that is out of step is no evidence");
}

#[test]
fn distinguishes_a_wrong_number_from_wrong_wording() {
    use Format::{Lightoj, Scoi, Uva};
    let boards = boards_at(&[7, 18]);
    let (seven, beyond) = (&boards[..1], &boards[1..]);
    for (format, boards, found, slip) in [
        (Uva, seven, "Solvable in 8 move(s).", Slip::Number),
        (Uva, seven, "Solvable in -7 move(s).", Slip::Number),
        (Uva, seven, "Solvable in -1 move(s).", Slip::Number),
        (Uva, seven, "Unsolvable in less than 11 move(s).", Slip::Number),
        (Uva, beyond, "Solvable in 11 move(s).", Slip::Number),
        (Uva, seven, "Solvable in 7 moves.", Slip::Wording),
        (Uva, seven, "7", Slip::Wording),
        (Uva, beyond, "Unsolvable in less than 10 move(s).", Slip::Wording),
        (Uva, beyond, "Unsolvable in less then 11 move(s).", Slip::Wording),
        (Uva, seven, "solvable in 8 move(s)", Slip::NumberAndWording),
        (Uva, seven, "Solvable in 7\u{a0}move(s). ", Slip::Spacing),
        (Uva, seven, "Solvable in 7 move(s). e5-c4 d3-e5", Slip::TrailingText),
        (Uva, seven, "", Slip::Missing),
        (Scoi, seven, "-7", Slip::Number),
        (Scoi, beyond, "-17", Slip::Number),
        (Scoi, seven, "7.0", Slip::Wording),
        (Scoi, seven, "7.5", Slip::NumberAndWording),
        (Scoi, beyond, "−1", Slip::Wording),
        (Scoi, beyond, "No solution", Slip::Wording),
        (Scoi, seven, "答案：7步", Slip::Wording),
        (Scoi, seven, "7 c3", Slip::TrailingText),
        (Scoi, seven, "7: Ne5-c4 Nd3-e5", Slip::TrailingText),
        (Scoi, seven, "7 moves: white e5-c4", Slip::TrailingText),
        (Scoi, seven, "7 (0,4)->(1,2)", Slip::TrailingText),
        (Scoi, seven, "9 c3", Slip::NumberAndWording),
        (Scoi, seven, "7 4 13 2", Slip::Unreadable),
        (Scoi, seven, "Number of nodes: 120", Slip::Unreadable),
        (Lightoj, seven, "Case 0: Solvable in 7 move(s).", Slip::Wording),
        (Lightoj, seven, "Case #1: 7", Slip::Wording),
    ] {
        assert_eq!(review(format, boards, found).lead.map(|lead| lead.slip), Some(slip), "{found}");
    }
}

const CRASHES: [&str; 5] = [
    "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    ans = 1\nFileNotFoundError: [Errno 2]",
    "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 5\n\tat Main.main(Main.java:12)",
    "terminate called after throwing an instance of 'std::out_of_range'\nAborted (core dumped)",
    "Segmentation fault: 11",
    "Process returned -1073741819 (0xC0000005)   execution time : 0.612 s",
];
const IDE_LINES: [&str; 5] = [
    "Process returned 0 (0x0)   execution time : 0.012 s\nPress any key to continue.",
    "--------------------------------\nProcess exited after 0.03 seconds with return value 0",
    "Process finished with exit code 0",
    "[Finished in 0.2s]",
    "...Program finished with exit code 0",
];

#[test]
fn a_crash_message_or_an_ides_line_is_never_an_answer() {
    let boards = boards_at(&[7, 18]);
    for message in CRASHES.into_iter().chain(IDE_LINES) {
        let is_crash = CRASHES.contains(&message);
        for (answers, missing) in [("7\n-1\n", 0), ("7\n", 1), ("", 2)] {
            let output = format!("{answers}\n{message}\n");
            let found = review(Format::Scoi, &boards, &output);
            let cause =
                if is_crash { Some(Cause::Crashed) } else { (missing == 2).then_some(Cause::NoAnswers) };
            assert_eq!((found.lines.as_str(), found.wrong.len(), found.missing.len()), (answers, 0, missing));
            assert_eq!(found.causes, Vec::from_iter(cause), "{output}");
            assert_eq!(Some(found.extra.unwrap().1.as_str()), message.lines().next());
        }
    }
}

#[test]
fn moves_after_the_answers_get_no_algorithm_cause() {
    let boards = boards_at(&[1, 2, 3, 18]);
    let found = review(Format::Scoi, &boards, "1 c3\n2 e4 c3\n3 d2 e4 c3\n-1\n");
    assert_eq!((found.wrong, found.misworded, found.causes), (vec![], vec![1, 2, 3], vec![]));
    let found = review(Format::Scoi, &boards[..2], "1\ne4-c3\n2\n1. d2-e4\n2. e4-c3\n");
    assert_eq!((found.lead, found.causes, found.extra.unwrap().0), (None, vec![], 2));
}
