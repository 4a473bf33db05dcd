//! Finds which judges an input and an output may have been written for.

use super::Format::{self, Exact, Lightoj, Scoi, Uva};

/// The names that a pasted problem page may contain.
const NAMES: [(Format, &[&str]); 3] = [
    (Uva, &["uva", "kattis"]),
    (Scoi, &["scoi", "bzoj", "luogu", "p2324", "骑士精神"]),
    (Lightoj, &["lightoj"]),
];

/// The formats that fit an input and a program's output for it, which may be empty. If there is more than one, the
/// texts do not decide it. There is never none.
///
/// ```
/// use knights_puzzle::judge::{Format, possible_formats};
///
/// let input = "1\n10110\n01 11\n10111\n01001\n00000\n";
/// assert_eq!(possible_formats(input, ""), [Format::Uva, Format::Lightoj]);
/// assert_eq!(possible_formats(input, "Solvable in 7 move(s).\n"), [Format::Uva]);
/// ```
pub fn possible_formats(input: &str, output: &str) -> Vec<Format> {
    let (input, output) = (input.to_ascii_lowercase(), output.to_ascii_lowercase());
    let is_mentioned = |&(format, names): &(Format, &[&str])| {
        names.iter().any(|name| input.contains(name))
            || input.lines().chain(output.lines()).any(|line| has_wording_of(format, line))
    };
    let mentioned: Vec<Format> = NAMES.into_iter().filter(is_mentioned).map(|(format, _)| format).collect();
    if !mentioned.is_empty() {
        return mentioned;
    }
    let has_row_with = |empty: char| {
        let is_row =
            |line: &str| line.len() == 5 && line.chars().all(|c| c == empty || matches!(c, '0' | '1'));
        input.lines().any(|line| line.contains(empty) && (is_row(line) || is_row(line.trim())))
    };
    match (has_row_with(' '), has_row_with('*')) {
        (true, false) => vec![Uva, Lightoj],
        (false, true) => vec![Scoi],
        // No judge writes such an input, and there is no output that the wrong format could call wrong.
        _ if output.is_empty() => vec![Exact],
        _ => vec![Uva, Scoi, Lightoj, Exact],
    }
}

/// Whether a lowercase line has words that only this judge prints. A line that mixes two judges' words fits both.
fn has_wording_of(format: Format, line: &str) -> bool {
    line.contains("solvable in")
        && match format {
            Uva => !line.contains("case") || line.contains("than 11"),
            Lightoj => line.contains("case") || line.contains("than 16"),
            Scoi | Exact => false,
        }
}
