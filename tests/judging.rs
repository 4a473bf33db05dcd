//! The judge's output, and format detection.

use knights_puzzle::judge::{Format, JudgeJob, judge, possible_formats};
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
    let mut job = JudgeJob::new(parse(&text).unwrap(), Format::Exact);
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
fn one_format_is_detected_only_if_the_texts_decide_it() {
    use Format::*;
    let (spaced, starred) = (Uva.input(&[Board::GOAL]), Scoi.input(&[Board::GOAL]));
    let (uva, lightoj) = ("Solvable in 0 move(s).\n", "Case 1: Solvable in 0 move(s).\n");
    for (input, output, formats) in [
        (spaced.clone(), "", &[Uva, Lightoj][..]),
        (spaced.replace('\n', "\r\n"), "0\n", &[Uva, Lightoj]),
        (spaced.clone(), uva, &[Uva]),
        (spaced.clone(), lightoj, &[Lightoj]),
        (spaced.clone(), "Case 1: Unsolvable in less than 11 move(s).", &[Uva, Lightoj]),
        (spaced.clone(), "Unsolvable in less than 16 move(s).", &[Uva, Lightoj]),
        (format!("{spaced}Output\n{lightoj}"), "", &[Lightoj]),
        (format!("LightOJ\n{spaced}"), uva, &[Uva, Lightoj]),
        (starred.clone(), "0\n", &[Scoi]),
        (starred.clone(), uva, &[Uva]),
        (format!("UVa 10422\n{starred}"), "", &[Uva]),
        (format!("SCOI2005 is like UVa 10422\n{starred}"), "", &[Uva, Scoi]),
        (SAMPLES.to_owned(), "", &[Exact]),
        (SAMPLES.to_owned(), "0\n7\n-1\n", &FORMATS),
    ] {
        assert_eq!(possible_formats(&input, output), formats, "{input}{output}");
    }
}
