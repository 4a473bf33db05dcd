//! Formulas: their values against an independent computation, their errors, and the parser on random text.
#![cfg(feature = "lab")]

use knights_puzzle::lab::{Heuristic, HeuristicFault};
use knights_puzzle::{Board, Color, Estimate, Place, Problem, PuzzleError, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// It has 3 black and 2 white knights misplaced.
const SEVEN: &str = "10110/01*11/10111/01001/00000";

fn on(formula: &str, board: Board, goal: Board) -> Result<f64, PuzzleError> {
    formula.parse::<Heuristic>()?.estimate(board, goal)
}

fn value(formula: &str) -> Result<f64, PuzzleError> {
    on(formula, SEVEN.parse().unwrap(), Board::GOAL)
}

fn fault(formula: &str) -> (HeuristicFault, Option<Place>) {
    let error = value(formula).expect_err(formula);
    let Problem::Heuristic { fault } = error.problem else { panic!("{formula}: {error}") };
    (fault, error.place)
}

#[test]
fn arithmetic_is_as_written() {
    for (formula, expected) in [
        ("2 + 3 * 4", 14),
        ("(2 + 3) * 4", 20),
        ("20 - 4 - 3", 13),
        ("24 / 4 / 2", 3),
        ("2 - -3", 5),
        ("+-+-2", 2),
        ("min(7, 3, 5) + max(1, 2) + max(4)", 9),
        ("floor(2.9) + ceil(.1) + abs(-4.)", 7),
        ("floor(-0.5) + 2", 1),
        ("1e2 + 25E-1 * 2", 105),
        ("2 × MISPLACED − Black ÷ 2", 9),
        ("ｍａｘ（１．５，\u{3000}misplaced）", 5),
        ("\tmisplaced\n", 5),
        (" Differing-Minus-One ", 5),
        ("min(1 / 0, 3)", 3),
    ] {
        assert_eq!(value(formula), Ok(expected.into()), "{formula}");
    }
}

#[test]
fn an_estimate_is_rounded_up_and_never_negative() {
    for (formula, expected) in
        [("2.001", 3.0), ("0.1 * 3 * 10", 3.0), ("1e-10", 0.0), ("-7", 0.0), ("1e300", 1e300)]
    {
        assert_eq!(value(formula).map(f64::to_bits), Ok(f64::to_bits(expected)), "{formula}");
    }
}

#[test]
fn a_value_that_is_not_finite_names_the_board() {
    for formula in ["1 / 0", "-1 / 0", "0 / 0", "max(0 / 0, 1)", "min(1, 0 / 0)", "1e999"] {
        assert_eq!(fault(formula), (HeuristicFault::NotFinite { board: SEVEN.parse().unwrap() }, None));
    }
}

#[test]
fn an_error_has_its_cause_and_column() {
    use HeuristicFault::*;
    for (formula, cause, column) in [
        ("  ", Empty, 1),
        ("misplaced +", MissingValue, 12),
        ("max()", MissingValue, 5),
        ("max(1,)", MissingValue, 7),
        ("2 ** 3", MissingValue, 4),
        ("2misplaced", MissingOperator, 2),
        ("jumps(2)", MissingOperator, 6),
        ("1.2.3", MissingOperator, 4),
        ("floor 2", MissingBracket { function: "floor" }, 7),
        ("1 + max(1, (2)", UnclosedBracket, 8),
        ("(1))", StrayBracket, 4),
        ("1,5 * misplaced", StrayComma, 2),
        ("abs(1, 2)", TooManyArguments { function: "abs" }, 6),
        ("gap ^ 2", Symbol { symbol: '^' }, 5),
        ("1 + 🐴", Symbol { symbol: '🐴' }, 5),
        ("* ^", MissingValue, 1),
        (&"1".repeat(201), TooLong { longest: 200 }, 201),
    ] {
        assert_eq!(fault(formula), (cause, Some(Place { line: 1, column })), "{formula}");
    }
    assert_eq!(fault("1 +\n )").1, Some(Place { line: 2, column: 2 }));
    let message = value("2 * Manhattan").unwrap_err().to_string();
    assert!(message.contains("column 5") && message.contains("\"Manhattan\"") && message.contains("jumps"));
}

#[test]
fn the_deepest_formulas_fit() {
    assert_eq!(value(&format!("{}1{}", "(".repeat(99), ")".repeat(99))), Ok(1.0));
    assert_eq!(value(&format!("{}11", "-".repeat(198))), Ok(11.0));
    assert_eq!(fault(&"(".repeat(200)).0, HeuristicFault::MissingValue);
}

#[test]
fn patterns_is_the_solvers_estimate() {
    let board = "01011/110*1/01110/01010/00100".parse().unwrap();
    let expected = Estimate::new(Board::GOAL).of(board).into();
    assert_eq!("Patterns".parse::<Heuristic>().unwrap().estimate(board, Board::GOAL), Ok(expected));
    assert_eq!(on("patterns + jumps - jumps", board, Board::GOAL), Ok(expected));
}

fn any_board() -> impl Strategy<Value = Board> {
    let cells: Vec<_> =
        (0..25).map(|index| (index < 24).then_some([Color::White, Color::Black][index % 2])).collect();
    Just(cells).prop_shuffle().prop_map(|cells| Board::from_cells(cells.try_into().unwrap()).unwrap())
}

/// The fewest jumps to a square where `goal` has `cell`, by trying every path.
fn jumps(from: Square, goal: Board, cell: Option<Color>) -> usize {
    fn within(moves: usize, from: Square, is_home: &dyn Fn(Square) -> bool) -> bool {
        is_home(from) || moves > 0 && from.jumps().any(|to| within(moves - 1, to, is_home))
    }
    (0..).find(|&moves| within(moves, from, &|square| goal.knight_at(square) == cell)).unwrap()
}

/// A formula with every operand in brackets, and its value on [`SEVEN`].
fn any_formula() -> impl Strategy<Value = (String, f64)> {
    let leaf = prop_oneof![
        (0..400u32).prop_map(|n| f64::from(n) / 8.0).prop_map(|number| (number.to_string(), number)),
        prop::sample::select(&[("black", 3.0), ("WHITE", 2.0), ("misplaced", 5.0), ("differing", 6.0)][..])
            .prop_map(|(term, value)| (term.to_string(), value)),
    ];
    leaf.prop_recursive(3, 8, 2, |inner| {
        (0..9, inner.clone(), inner).prop_map(|(operation, (a, x), (b, y))| match operation {
            0 => (format!("({a})+({b})"), x + y),
            1 => (format!("({a}) - ({b})"), x - y),
            2 => (format!("({a})×({b})"), x * y),
            3 => (format!("({a})/(abs({b})+1)"), x / (y.abs() + 1.0)),
            4 => (format!("min({a},{b})"), x.min(y)),
            5 => (format!("Max( {a}, {b} )"), x.max(y)),
            6 => (format!("floor({a})"), x.floor()),
            7 => (format!("ceil({a})"), x.ceil()),
            _ => (format!("−({a})"), -x),
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn terms_are_as_defined(board in any_board(), goal in any_board()) {
        let differing = || Square::all().filter(|&square| board.knight_at(square) != goal.knight_at(square));
        let off = |color| differing().filter(|&square| board.knight_at(square) == Some(color)).count();
        let knights = Square::all().filter(|&square| square != board.empty());
        for (term, expected) in [
            ("black", off(Color::Black)),
            ("white", off(Color::White)),
            ("misplaced", off(Color::Black) + off(Color::White)),
            ("differing", differing().count()),
            ("jumps", knights.map(|square| jumps(square, goal, board.knight_at(square))).sum()),
            ("gap", jumps(board.empty(), goal, None)),
        ] {
            prop_assert_eq!(on(term, board, goal), Ok(expected as f64), "{}", term);
        }
    }

    #[test]
    fn a_formula_has_the_value_of_its_tree((formula, expected) in any_formula()) {
        prop_assume!(formula.chars().count() <= 190);
        // Scaled and raised, so that rounding hides neither a fraction nor a sign.
        let shown = (expected * 64.0 + 1e6 - 1e-9).ceil().max(0.0);
        prop_assert_eq!(value(&format!("({formula})*64+1e6")), Ok(shown));
    }

    #[test]
    fn any_text_parses_or_is_rejected_at_a_column_within_it(
        text in prop_oneof![
            "\\PC{0,30}",
            "(min|max|floor|gap|jumps|[-+*/(),.e ×（]|[0-9]|\u{0}|🐴){0,14}",
            (any_formula(), any::<prop::sample::Index>(), "[-*(),.e ]?").prop_map(|((formula, _), place, symbol)| {
                let mut symbols: Vec<String> = formula.chars().map(String::from).collect();
                *place.get_mut(&mut symbols) = symbol;
                symbols.concat()
            }),
        ],
    ) {
        match text.parse::<Heuristic>() {
            Ok(heuristic) => {
                let estimate = heuristic.estimate(Board::GOAL, Board::GOAL);
                prop_assert!(estimate.map_or(true, |estimate| estimate >= 0.0 && estimate.fract() == 0.0));
            }
            Err(error) => {
                let Place { line, column } = error.place.unwrap();
                prop_assert!(line == 1 && (1..=text.encode_utf16().count() + 1).contains(&column));
                prop_assert_eq!(error.problem.code(), "option");
                prop_assert!(!error.to_string().contains(char::is_control));
            }
        }
    }
}
