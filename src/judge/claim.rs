//! Parses the answer in a line of a program's output. A line is an answer only if its words are those of an answer,
//! because prompts, timings, tracebacks and an IDE's messages contain numbers too.

/// Words that say that there is no solution.
const NEGATIVE_WORDS: &str =
    "unsolvable unsolveable insolvable impossible unreachable no not cannot less 无解";

/// The other words that programs print around an answer.
const ANSWER_WORDS: &str = "solvable solveable solved solution possible move moves step steps ans answer result \
    output distance min minimum shortest path case cases number the is in of than 步 步数 最少步数 答案 结果";

/// The answer that a program printed for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// A number of moves. A fraction, or a number that overflows, is stored as `i64::MAX`.
    Moves(i64),
    /// More moves than the limit.
    Unsolvable,
}

impl Claim {
    /// The answer that a correct program prints. A `distance` of `None` means beyond the limit.
    pub fn from_distance(distance: Option<u32>) -> Self {
        distance.map_or(Self::Unsolvable, |moves| Self::Moves(moves.into()))
    }

    /// Reads the first number after any `Case 1`, or a word that means "unsolvable". Moves may follow the number.
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.to_ascii_lowercase().replace('−', "-");
        // This drops the `(s)` of `move(s)`, and moves that are written as coordinates.
        let tokens = tokens(line.split(['(', '[']).next()?);
        let tokens = match tokens.as_slice() {
            ["case" | "test", label, rest @ ..] if is_number(label) => rest,
            all => all,
        };
        let (before, rest) = tokens.split_at(tokens.iter().take_while(|token| !is_number(token)).count());
        let after = rest.get(1).filter(|token| !starts_a_move(token));
        let words = || before.iter().chain(after);
        let unknown =
            words().filter(|word| !is_in(ANSWER_WORDS, word) && !is_in(NEGATIVE_WORDS, word)).count();
        // One word in four may be misspelled.
        if 4 * unknown > words().count() {
            return None;
        }
        if before.iter().any(|word| is_in(NEGATIVE_WORDS, word)) {
            return Some(Self::Unsolvable);
        }
        let number = rest.first()?.trim_end_matches(['.', '-']).trim_start_matches('.');
        let whole = match number.split_once('.') {
            Some((whole, fraction)) if fraction.bytes().all(|digit| digit == b'0') => whole,
            _ => number,
        };
        Some(match whole.parse().unwrap_or(i64::MAX) {
            -1 if !line.contains("solvable") => Self::Unsolvable,
            moves => Self::Moves(moves),
        })
    }

    pub fn moves(self) -> Option<i64> {
        match self {
            Self::Moves(moves) => Some(moves),
            Self::Unsolvable => None,
        }
    }
}

/// The words and numbers of a text, without its punctuation.
fn tokens(text: &str) -> Vec<&str> {
    let is_in_number = |c: char| matches!(c, '0'..='9' | '-' | '.');
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_same_kind = |c: char| if first.is_alphabetic() { c.is_alphabetic() } else { is_in_number(c) };
        let length = rest.find(|c| !is_same_kind(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let token;
        (token, rest) = rest.split_at(length);
        if first.is_alphabetic() || is_number(token) {
            tokens.push(token);
        }
    }
    tokens
}

fn is_number(token: &str) -> bool {
    token.contains(|c: char| c.is_ascii_digit())
}

/// Whether a word is the start of a move such as `c3`, `Nc3` or `white c3-e4`.
fn starts_a_move(word: &str) -> bool {
    matches!(word.strip_prefix('n').unwrap_or(word), "a" | "b" | "c" | "d" | "e" | "white" | "black")
}

fn is_in(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
