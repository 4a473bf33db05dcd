//! Reads and plays a list of moves, in time linear in its length.
//!
//! `tokens` splits each line into squares and words, `written` groups those into moves, and this module plays them.
//! `outline` passes the boards of a list's heading to the board reader.

#[cfg(all(feature = "wasm", feature = "judge"))]
pub(crate) mod outline;
mod tokens;
mod written;

use crate::notation::narrow;
use crate::{Board, Move, Place, Problem, PuzzleError};
use tokens::{Kind, Lines, Token};
use written::{Pairing, Written, moves_on, square_of};

/// The maximum number of characters of an invalid move that an error quotes.
const QUOTE_LENGTH: usize = 20;

impl Board {
    /// Plays a list of moves: the squares moved from (`"e5d3"`, `"e5 d3"`), or pairs (`"1. white e5-c4"`).
    ///
    /// ```
    /// let board: knights_puzzle::Board = "10110/01*11/10111/01001/00000".parse()?;
    /// assert_eq!(board.replay("e5d3")?, board.replay("1. E5 to C4 (best)\n2. d3-e5")?);
    /// # Ok::<(), knights_puzzle::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    /// [`Problem::UnreadableMove`], [`Problem::WrongTarget`] or [`Problem::IllegalMove`], for the first such move.
    pub fn replay(self, text: &str) -> Result<Vec<Move>, PuzzleError> {
        self.replay_first(text, usize::MAX)
    }

    /// [`Board::replay`], returning no more than `count` moves.
    pub(crate) fn replay_first(self, text: &str, count: usize) -> Result<Vec<Move>, PuzzleError> {
        let pairing = if is_one_word(text) { Pairing::Never } else { Pairing::Touching };
        self.play_list(text, pairing, count).or_else(|error| {
            // Lines such as `e5 c4` are pairs if, read that way, the list gets to a later line.
            let has_two_squares =
                |line: Vec<Token>| matches!(line.iter().filter_map(square_of).count(), 0 | 2);
            let line_of = |error: &PuzzleError| error.place.map(|place| place.line);
            match Lines::new(text).all(has_two_squares).then(|| self.play_list(text, Pairing::Always, count))
            {
                Some(Ok(moves)) => Ok(moves),
                Some(Err(other)) if line_of(&other) > line_of(&error) => Err(other),
                _ => Err(error),
            }
        })
    }

    fn play_list(mut self, text: &str, pairing: Pairing, count: usize) -> Result<Vec<Move>, PuzzleError> {
        let (mut moves, mut has_known_word, mut has_other_word) = (Vec::new(), false, false);
        for line in Lines::new(text) {
            for written in moves_on(&line, pairing, !moves.is_empty()) {
                if moves.len() == count {
                    return Ok(moves);
                }
                let next = self.play_written(text, written, moves.len() + 1)?;
                moves.push(next);
                self = next.board;
            }
            has_known_word |= line.iter().any(|token| token.kind == Kind::KnownWord);
            has_other_word |= line.iter().any(|token| token.kind == Kind::Word);
        }
        // `0 moves` is an empty list, but other text without a move is no list at all.
        let start = text.len() - text.trim_start_matches(is_blank).len();
        if count > 0 && moves.is_empty() && start < text.len() && (has_other_word || !has_known_word) {
            let token = Token { kind: Kind::Word, start, end: start };
            self.play_written(text, Written { token, to: None }, 1)?;
        }
        Ok(moves)
    }

    fn play_written(self, list: &str, written: Written, number: usize) -> Result<Move, PuzzleError> {
        let empty = self.empty();
        let reaches_empty = written.to.is_none_or(|to| to == empty);
        if let Some(next) = written.from().and_then(|from| self.play(from)).filter(|_| reaches_empty) {
            return Ok(next);
        }
        let (before, tail) = list.split_at_checked(written.token.start).unwrap_or_default();
        let text = quote(tail, &written);
        let problem = match written.from() {
            None => Problem::UnreadableMove { number, text },
            Some(_) if reaches_empty => Problem::IllegalMove { number, text },
            Some(_) => Problem::WrongTarget { number, text, empty },
        };
        Err(PuzzleError { place: Some(before.chars().fold(Place::START, Place::after)), ..problem.into() })
    }
}

/// Whether the text starts with a square and has no spaces or commas. `e5c4` alone is two moves; elsewhere it is one.
fn is_one_word(text: &str) -> bool {
    let mut symbols = text.trim_start_matches(is_blank).chars().map(narrow);
    matches!(symbols.next(), Some('a'..='e' | 'A'..='E'))
        && symbols
            .by_ref()
            .take_while(|&symbol| !is_blank(symbol))
            .all(|symbol| !matches!(symbol, ',' | ';' | '、' | '(' | '['))
        && symbols.all(is_blank)
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

/// The move that `tail` starts with, as the user wrote it. One that cannot be read is quoted to the end of the word.
fn quote(tail: &str, written: &Written) -> String {
    let length = written.token.end - written.token.start;
    let is_inside =
        |&(at, symbol): &(usize, char)| at < length || written.from().is_none() && !is_blank(symbol);
    let symbols = tail.char_indices().take_while(is_inside).take(QUOTE_LENGTH);
    // Replace control characters, since the message may be printed to a terminal.
    symbols.map(|(_, symbol)| if symbol.is_control() { ' ' } else { symbol }).collect()
}
