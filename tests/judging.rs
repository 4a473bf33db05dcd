//! The judge's output, format detection, and comparison with another program's output.

use knights_puzzle::judge::{Format, JudgeJob, Slip, compare, judge};
use knights_puzzle::{Board, Job, Solver, parse};

const SAMPLES: &str =
    "11111/01111/00*11/00001/00000\n10110/01*11/10111/01001/00000\n01011/110*1/01110/01010/00100";
const FORMATS: [Format; 4] = [Format::Uva, Format::Scoi, Format::Lightoj, Format::Exact];

#[test]
fn answers_byte_for_byte() {
    let outputs = [
        "Solvable in 0 move(s).\nSolvable in 7 move(s).\nUnsolvable in less than 11 move(s).\n",
        "0\n7\n-1\n",
        "Case 1: Solvable in 0 move(s).\nCase 2: Solvable in 7 move(s).\nCase 3: Unsolvable in less than 16 move(s).\n",
        "0\n7\n18\n",
    ];
    for (format, output) in FORMATS.into_iter().zip(outputs) {
        assert_eq!(judge(&mut Solver::new(), SAMPLES, format).unwrap().output, output);
    }
}

#[test]
fn running_in_slices_gives_the_same_answers_with_increasing_progress() {
    let (text, mut solver) = (format!("{SAMPLES}\n").repeat(20), Solver::new());
    let mut job = JudgeJob::new(&text, Some(Format::Exact)).unwrap();
    let mut progress_values = Vec::new();
    let sliced = loop {
        match job.advance(&mut solver, &mut 50) {
            Some(judged) => break judged,
            None => progress_values.push(job.progress().unwrap()),
        }
    };
    assert_eq!(sliced.output, "0\n7\n18\n".repeat(20));
    assert!(
        progress_values.is_sorted()
            && progress_values[0] < 0.1
            && progress_values[progress_values.len() - 1] > 0.9
    );
}

#[test]
fn writes_input_as_the_judges_do() {
    assert_eq!(Format::Uva.input(&[Board::GOAL]), "1\n11111\n01111\n00 11\n00001\n00000\n");
    assert_eq!(Format::Scoi.input(&[Board::GOAL]), "1\n11111\n01111\n00*11\n00001\n00000\n");
    let boards = parse("*1011/10111/01011/00001/00100 11011/00111/01011/00001/0010*").unwrap();
    for format in FORMATS {
        assert_eq!(parse(&format.input(&boards.boards)).unwrap(), boards);
    }
}

#[test]
fn detects_the_format_from_the_text() {
    let (spaced, starred) = (Format::Uva.input(&[Board::GOAL]), Format::Scoi.input(&[Board::GOAL]));
    for (text, format) in [
        (spaced.clone(), Format::Uva),
        ("11111\n0111\n00111\n00001\n00000".to_owned(), Format::Uva),
        (starred.clone(), Format::Scoi),
        (format!("UVa 10422\n{starred}"), Format::Uva),
        (format!("{spaced}Output\nCase 1: Solvable in 0 move(s)."), Format::Lightoj),
        (SAMPLES.to_owned(), Format::Exact),
    ] {
        assert_eq!(JudgeJob::new(&text, None).unwrap().format(), format, "{text}");
    }
}

#[test]
fn distinguishes_a_wrong_number_from_wrong_wording() {
    let slip =
        |format, expected, found| compare(format, expected, found).map(|found| (found.line, found.slip));
    let (seven, beyond) = ("Solvable in 7 move(s).\n", "Unsolvable in less than 11 move(s).\n");
    for (expected, found, wanted) in [
        (seven, "Solvable in 8 move(s).", Slip::Number),
        (seven, "Solvable in -7 move(s).", Slip::Number),
        (seven, "Solvable in -1 move(s).", Slip::Number),
        (seven, beyond, Slip::Number),
        (beyond, "Solvable in 11 move(s).", Slip::Number),
        (seven, "Solvable in 7 moves.", Slip::Wording),
        (seven, "7", Slip::Wording),
        (beyond, "Unsolvable in less than 10 move(s).", Slip::Wording),
        (seven, "solvable in 8 move(s)", Slip::NumberAndWording),
        (seven, "Solvable in 7\u{a0}move(s). ", Slip::Spacing),
        (seven, "", Slip::Missing),
    ] {
        assert_eq!(slip(Format::Uva, expected, found), Some((1, wanted)), "{found}");
    }
    for (expected, found, wanted) in [
        ("7", "-7", Slip::Number),
        ("-1", "-17", Slip::Number),
        ("7", "7.0", Slip::Wording),
        ("7", "7.5", Slip::NumberAndWording),
        ("-1", "−1", Slip::Wording),
    ] {
        assert_eq!(slip(Format::Scoi, expected, found), Some((1, wanted)), "{found}");
    }
    let first = "Case 1: Solvable in 7 move(s).";
    assert_eq!(slip(Format::Lightoj, first, "Case 0: Solvable in 7 move(s)."), Some((1, Slip::Wording)));
    assert_eq!(slip(Format::Scoi, "7\n-1\n", "7\r\n-1"), None);
    assert_eq!(slip(Format::Scoi, "7\n-1\n", "7\n16\n"), Some((2, Slip::Number)));
    assert_eq!(slip(Format::Scoi, "7\n-1\n", "7\n\n-1\n"), Some((2, Slip::Spacing)));
    assert_eq!(slip(Format::Scoi, "7\n-1\n", "7\n-1\n-1\n"), Some((3, Slip::Extra)));
}
