//! The textbook searches: small traces that can be worked out on paper, and checks against the solver.
#![cfg(feature = "lab")]

use knights_puzzle::lab::Algorithm::{AStar, Bfs, Bidirectional, Dfs, Greedy, Ida, Iddfs};
use knights_puzzle::lab::{
    Algorithm, Deepening, Event, EventKind, Hash, Heuristic, Search, Settings, State, Status,
};
use knights_puzzle::{Board, Move, Solver, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// One white knight, on c3, is misplaced. The solution is b1-d2, then c3-b1.
const TWO: &str = "11111/01111/00011/000*1/00000";
const SEVEN: &str = "10110/01*11/10111/01001/00000";
const EIGHTEEN: &str = "01011/110*1/01110/01010/00100";
const SWAP: &str = "00000/10000/11*00/11110/11111";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn with(algorithm: Algorithm, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::new(algorithm);
    change(&mut settings);
    settings
}

fn all_events(mut search: Search) -> Vec<Event> {
    std::iter::from_fn(|| search.step()).collect()
}

fn events(start: Board, settings: Settings) -> Vec<Event> {
    all_events(Search::new(start, settings))
}

fn parsed(formula: &str) -> Heuristic {
    formula.parse().unwrap()
}

fn by_formula(start: Board, mut settings: Settings, formula: &str) -> Search {
    settings.heuristic = parsed(formula);
    Search::new(start, settings)
}

fn last_state(mut search: Search) -> State {
    search.run(u64::MAX);
    search.state()
}

fn finish(start: Board, settings: Settings) -> State {
    last_state(Search::new(start, settings))
}

/// The board after the moves, if all are legal.
fn end_of(start: Board, moves: &[Move]) -> Option<Board> {
    moves
        .iter()
        .try_fold(start, |at, jump| at.play(jump.from).filter(|played| played == jump).map(|_| jump.board))
}

/// Compares each event as its kind, the square moved from, the depth plus any estimate, and any bound.
fn assert_trace(settings: Settings, expected: &str) {
    let written = events(board(TWO), settings).into_iter().map(|event| {
        let from = event.from.map_or(String::new(), |from| format!(" {from}"));
        let estimate = event.estimate.map_or(String::new(), |estimate| format!("+{estimate}"));
        match (event.kind, event.bound) {
            (EventKind::RuledOut, Some(bound)) => format!("RuledOut {bound}"),
            (EventKind::Start, Some(bound)) => format!("Start bound {bound}"),
            (kind, _) => format!("{kind:?}{from} {}{estimate}", event.depth),
        }
    });
    assert_eq!(written.collect::<Vec<_>>(), expected.split(',').map(str::trim).collect::<Vec<_>>());
}

/// Every search whose estimate never overestimates.
fn optimal_variants() -> Vec<Settings> {
    let mut all = [Bfs, Bidirectional, Iddfs].map(Settings::new).to_vec();
    all.push(with(Bfs, |settings| settings.hash = Some(Hash::Sum)));
    all.push(with(Bfs, |settings| settings.dedupe = false));
    all.push(with(Iddfs, |settings| settings.deepening = Deepening::Binary));
    all.push(with(Ida, |settings| settings.allow_undo = true));
    for heuristic in ["misplaced", "differing-minus-one"] {
        all.push(with(AStar, |settings| settings.heuristic = parsed(heuristic)));
        for (ordered, deepening) in
            [(false, Deepening::Linear), (true, Deepening::Linear), (true, Deepening::Binary)]
        {
            all.push(with(Ida, |s| {
                (s.heuristic, s.ordered, s.deepening) = (parsed(heuristic), ordered, deepening)
            }));
        }
    }
    all
}

fn walk(from: Board, choices: &[usize]) -> Board {
    choices.iter().fold(from, |at, choice| at.neighbors().nth(choice % at.neighbors().count()).unwrap().board)
}

#[test]
fn ida_trace() {
    assert_trace(
        Settings::new(Ida),
        "Start bound 1, Expand 0+1, Cut c4 1+2, Cut e4 1+2, Cut b3 1+1, Cut b1 1+1, Backtrack 0+1, RuledOut 1,
         Start bound 2, Expand 0+1, Cut c4 1+2, Cut e4 1+2,
         Expand b3 1+1, Cut a5 2+2, Cut c5 2+2, Cut d4 2+2, Cut a1 2+1, Cut c1 2+1, Backtrack 1+1,
         Expand b1 1+1, Cut a3 2+1, Found c3 2+0, Solved 2",
    );
    let State { expanded, generated, peak_stored, per_depth, .. } = finish(board(TWO), Settings::new(Ida));
    assert_eq!((expanded, generated, peak_stored, per_depth), (4, 15, 3, vec![2, 8, 7]));
}

#[test]
fn allowing_undo_gives_the_counts_of_a_contest_program() {
    for (allow_undo, expected) in [(false, [6, 36, 150, 558, 2164]), (true, [6, 36, 221, 1156, 6275])] {
        let settings = with(Ida, |s| {
            (s.heuristic, s.limit, s.allow_undo) = (parsed("differing-minus-one"), Some(15), allow_undo)
        });
        let rounds = finish(board(EIGHTEEN), settings).per_bound;
        let from_eleven = rounds.iter().filter(|round| round.bound >= 11);
        assert_eq!(from_eleven.map(|round| round.expanded).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn allowing_undo_adds_one_child_to_every_board_but_the_root() {
    let root = board(SEVEN);
    let paths = root.neighbors().map(|first| first.board.neighbors().count() as u64).sum::<u64>();
    for algorithm in [Dfs, Iddfs] {
        let at_depth_two = |allow_undo| {
            finish(root, with(algorithm, |s| (s.limit, s.allow_undo) = (Some(2), allow_undo))).per_depth[2]
        };
        assert_eq!(
            (at_depth_two(true), at_depth_two(false)),
            (paths, paths - root.neighbors().count() as u64)
        );
    }
}

#[test]
fn sorted_ida_trace() {
    assert_trace(
        with(Ida, |settings| settings.ordered = true),
        "Start bound 1, Expand 0+1, Cut b3 1+1, Cut b1 1+1, Cut c4 1+2, Cut e4 1+2, Backtrack 0+1, RuledOut 1,
         Start bound 2, Expand 0+1,
         Expand b3 1+1, Cut a1 2+1, Cut c1 2+1, Cut a5 2+2, Cut c5 2+2, Cut d4 2+2, Backtrack 1+1,
         Expand b1 1+1, Found c3 2+0, Solved 2",
    );
}

#[test]
fn breadth_first_trace() {
    assert_trace(
        Settings::new(Bfs),
        "Start 0, Expand 0, Add c4 1, Add e4 1, Add b3 1, Add b1 1, RuledOut 1,
         Expand 1, Add a5 2, Add e5 2, Add a3 2, Add e3 2, Add b2 2, Seen d2 2,
         Expand 1, Add c5 2, Add c3 2, Seen d2 2,
         Expand 1, Add a5 2, Add c5 2, Add d4 2, Seen d2 2, Add a1 2, Add c1 2,
         Expand 1, Add a3 2, Found c3 2, Solved 2",
    );
    let State { expanded, generated, peak_stored, per_depth, .. } = finish(board(TWO), Settings::new(Bfs));
    assert_eq!((expanded, generated, peak_stored, per_depth), (5, 21, 18, vec![1, 4, 14]));
}

#[test]
fn bidirectional_trace() {
    assert_trace(
        Settings::new(Bidirectional),
        "Start 0, Start 0, Expand 0, Add c4 1, Add e4 1, Add b3 1, Add b1 1, RuledOut 1,
         Expand 0, Add b5 1, Add d5 1, Add a4 1, Add e4 1, Add a2 1, Add e2 1, Found b1 1, Solved 2",
    );
}

#[test]
fn astar_trace() {
    assert_trace(
        Settings::new(AStar),
        "Start 0+1, Expand 0+1, Add c4 1+2, Add e4 1+2, Add b3 1+1, Add b1 1+1, RuledOut 1,
         Expand 1+1, Add a5 2+2, Add c5 2+2, Add d4 2+2, Seen d2 2+1, Add a1 2+1, Add c1 2+1,
         Expand 1+1, Add a3 2+1, Add c3 2+0, Seen d2 2+1, Found 2+0, Solved 2",
    );
}

#[test]
fn greedy_trace() {
    assert_trace(
        Settings::new(Greedy),
        "Start 0+1, Expand 0+1, Add c4 1+2, Add e4 1+2, Add b3 1+1, Add b1 1+1,
         Expand 1+1, Add a5 2+2, Add c5 2+2, Add d4 2+2, Seen d2 2+1, Add a1 2+1, Add c1 2+1,
         Expand 1+1, Add a3 2+1, Add c3 2+0, Seen d2 2+1, Found 2+0, Solved 2",
    );
    assert_trace(
        with(Greedy, |settings| settings.limit = Some(1)),
        "Start 0+1, Expand 0+1, Add c4 1+2, Add e4 1+2, Add b3 1+1, Add b1 1+1,
         Cut 1+1, Cut 1+1, Cut 1+2, Cut 1+2, BeyondLimit 0",
    );
}

#[test]
fn depth_first_trace() {
    assert_trace(
        with(Dfs, |settings| settings.limit = Some(1)),
        "Start bound 1, Expand 0, Cut c4 1, Cut e4 1, Cut b3 1, Cut b1 1, Backtrack 0, RuledOut 1, BeyondLimit 0",
    );
}

#[test]
fn depth_first_search_takes_the_first_solution_within_fifteen_moves() {
    let state = finish(board(TWO), Settings::new(Dfs));
    assert_eq!(end_of(board(TWO), &state.moves), Some(Board::GOAL));
    assert!(state.moves.len() > 2);
    assert_eq!((state.per_depth.len(), state.per_bound.len(), state.per_bound[0].bound), (16, 1, 15));
}

#[test]
fn the_effective_limit_depends_on_the_algorithm_and_deepening() {
    let limit = |algorithm, deepening, limit| {
        with(algorithm, |s| (s.deepening, s.limit) = (deepening, limit)).limit_in_force()
    };
    assert_eq!(limit(Ida, Deepening::Linear, None), None);
    assert_eq!(limit(Ida, Deepening::Binary, None), Some(15));
    assert_eq!(limit(Iddfs, Deepening::Binary, Some(500)), Some(80));
    assert_eq!(limit(Dfs, Deepening::Linear, None), Some(15));
    assert_eq!(limit(Greedy, Deepening::Binary, None), None);
    assert_eq!(limit(Greedy, Deepening::Linear, Some(500)), Some(500));
}

#[test]
fn rounds_add_up_to_the_counters() {
    let mut search = Search::new(board(SEVEN), Settings::new(Ida));
    while let Some(event) = search.step() {
        let State { expanded, generated, per_bound, .. } = search.state();
        let sums =
            per_bound.iter().fold((0, 0), |sums, round| (sums.0 + round.expanded, sums.1 + round.generated));
        assert_eq!(sums, (expanded, generated));
        let is_over = matches!(event.kind, EventKind::RuledOut | EventKind::Solved);
        assert_eq!(per_bound.last().unwrap().finished, is_over);
    }
    assert_eq!(search.state().per_bound.iter().map(|round| round.bound).collect::<Vec<_>>(), [5, 6, 7]);
}

/// With no limit, a search must not stop because a total or a depth exceeds the greatest distance.
#[test]
fn a_huge_overestimate_still_finds_a_solution() {
    for (algorithm, start, formula) in [
        (AStar, SWAP, "100 * jumps"),
        (Greedy, SWAP, "1e7 * jumps"),
        (Ida, TWO, "misplaced + 1000"),
        (AStar, TWO, "1e300"),
    ] {
        let state = last_state(by_formula(board(start), Settings::new(algorithm), formula));
        assert_eq!(end_of(board(start), &state.moves), Some(Board::GOAL), "{algorithm:?}, {formula}");
    }
}

#[test]
fn astar_skips_an_entry_once_it_has_a_shorter_path_to_the_board() {
    let start = board("11011/11110/0001*/00101/00001");
    let all = events(start, Settings::new(AStar));
    assert_eq!(Some(all.last().unwrap().depth), Solver::new().distance(start, Board::GOAL, None));
    let stale: Vec<usize> = (0..all.len()).filter(|&index| all[index].kind == EventKind::Stale).collect();
    assert!(!stale.is_empty());
    for index in stale {
        let Event { board, depth, from, .. } = all[index];
        let added = all[..index].iter().filter(|event| event.kind == EventKind::Add && event.board == board);
        let depths: Vec<u32> = added.map(|event| event.depth).collect();
        assert!(from.is_none() && depths.contains(&depth) && depths.last() < Some(&depth));
        assert_eq!(all[index + 1].from, None, "a stale board has no children");
    }
}

#[test]
fn a_value_that_is_not_finite_ends_the_search_and_names_the_board() {
    for algorithm in [AStar, Ida, Greedy] {
        let mut search = by_formula(board(TWO), Settings::new(algorithm), "1 / misplaced");
        let last = std::iter::from_fn(|| search.step()).last().unwrap();
        assert_eq!(
            (last.kind, last.board, search.status()),
            (EventKind::Failed, Board::GOAL, Status::Failed)
        );
        assert!(search.error().unwrap().to_string().contains(&Board::GOAL.to_string()));
    }
    assert_eq!(last_state(by_formula(board(TWO), Settings::new(Bfs), "1 / 0")).distance, Some(2));
}

#[test]
fn bounds_rise_by_one_or_are_halved() {
    let bounds = |settings| -> Vec<u32> {
        let starts =
            events(board(SEVEN), settings).into_iter().filter(|event| event.kind == EventKind::Start);
        starts.filter_map(|event| event.bound).collect()
    };
    assert_eq!(bounds(Settings::new(Iddfs)), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(bounds(Settings::new(Ida)), [5, 6, 7]);
    assert_eq!(bounds(with(Ida, |settings| settings.deepening = Deepening::Binary)), [7, 3, 5, 6]);
}

#[test]
fn counting_the_empty_square_goes_wrong_at_the_limit() {
    for algorithm in [AStar, Ida] {
        let within = |limit| {
            finish(
                board(SEVEN),
                with(algorithm, |s| (s.heuristic, s.limit) = (parsed("differing"), Some(limit))),
            )
        };
        assert_eq!(within(7).status, Status::BeyondLimit);
        assert_eq!(within(8).distance, Some(7));
    }
}

#[test]
fn pattern_tables_give_the_exact_distance() {
    for algorithm in [AStar, Ida] {
        let state = finish(board(EIGHTEEN), with(algorithm, |s| s.heuristic = parsed("patterns")));
        assert_eq!(state.distance, Some(18));
    }
}

#[test]
fn a_search_over_its_memory_limit_ends_as_out_of_memory() {
    for mut settings in
        [Bfs, Bidirectional, AStar].map(Settings::new).into_iter().chain([with(Bfs, |s| s.dedupe = false)])
    {
        for memory in [0, 1 << 20] {
            settings.memory = memory;
            let state = finish(board(SWAP), settings.clone());
            assert_eq!((state.status, state.distance), (Status::OutOfMemory, None));
            assert!((memory / 64..=memory / 8).contains(&(state.peak_stored as usize)), "{state:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_search_agrees_with_the_solver(
        to_goal in prop::collection::vec(0..8usize, 0..60),
        to_start in prop::collection::vec(0..8usize, 0..12),
        limit in 0..9u32,
    ) {
        let goal = walk(Board::GOAL, &to_goal);
        let start = walk(goal, &to_start);
        let expected = Solver::new().distance(start, goal, Some(limit));
        for mut settings in optimal_variants() {
            (settings.goal, settings.limit) = (goal, Some(limit));
            let state = finish(start, settings.clone());
            prop_assert_eq!(state.distance, expected, "{:?}", settings);
            prop_assert!(state.per_depth.len() <= limit as usize + 1);
            prop_assert_eq!(end_of(start, &state.moves), Some(if expected.is_some() { goal } else { start }));
        }
    }

    #[test]
    fn no_heuristic_takes_a_search_past_its_limit(
        choices in prop::collection::vec(0..8usize, 0..9),
        limit in 0..7u32,
        formula in prop::sample::select(&["0", "gap", "black", "3 * jumps"][..]),
    ) {
        let start = walk(Board::GOAL, &choices);
        let fewest = Solver::new().distance(start, Board::GOAL, Some(limit));
        for algorithm in [AStar, Ida, Greedy, Dfs] {
            let state = last_state(by_formula(start, with(algorithm, |s| s.limit = Some(limit)), formula));
            prop_assert!(state.per_depth.len() <= limit as usize + 1);
            prop_assert!(state.distance.is_none() || end_of(start, &state.moves) == Some(Board::GOAL));
            match algorithm {
                AStar | Ida if formula != "3 * jumps" => prop_assert_eq!(state.distance, fewest),
                Dfs => prop_assert_eq!(state.distance.is_some(), fewest.is_some()),
                _ => {}
            }
        }
    }

    #[test]
    fn stepping_and_running_are_one_search(choices in prop::collection::vec(0..8usize, 0..9), stride in 1..20u64) {
        let start = walk(Board::GOAL, &choices);
        for mut settings in optimal_variants() {
            settings.limit = Some(6);
            let (mut mixed, all) = (Search::new(start, settings.clone()), events(start, settings.clone()));
            while mixed.step().is_some() {
                let before = mixed.state().expanded;
                mixed.run(stride);
                prop_assert!(mixed.status() != Status::Running || mixed.state().expanded == before + stride);
            }
            let state = mixed.state();
            prop_assert_eq!(&state, &finish(start, settings));
            prop_assert_eq!(state.expanded as usize, all.iter().filter(|event| event.kind == EventKind::Expand).count());
            prop_assert_eq!(state.generated as usize, all.iter().filter(|event| event.from.is_some()).count());
        }
    }

    #[test]
    fn named_estimates_equal_a_plain_count(to_goal in prop::collection::vec(0..8usize, 0..60), to_start in prop::collection::vec(0..8usize, 0..12)) {
        let goal = walk(Board::GOAL, &to_goal);
        for heuristic in ["misplaced", "differing-minus-one", "differing"] {
            for event in events(walk(goal, &to_start), with(Ida, |s| (s.goal, s.heuristic) = (goal, parsed(heuristic)))) {
                let differing = || Square::all().filter(|&square| event.board.knight_at(square) != goal.knight_at(square));
                let counted = match heuristic {
                    "misplaced" => differing().filter(|&square| square != event.board.empty()).count(),
                    "differing" => differing().count(),
                    _ => differing().count().saturating_sub(1),
                };
                prop_assert!(event.estimate.is_none_or(|estimate| estimate as usize == counted));
            }
        }
    }
}
