//! Reading and playing a list of moves.

#[cfg(all(feature = "wasm", feature = "judge"))]
pub(crate) mod outline;
mod scanner;

use crate::{Board, Move, Place, Problem, PuzzleError};
use scanner::{MoveToken, Scanner, lines};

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
        let mut moves = Vec::new();
        self.play_list(text, self.has_spaced_pairs(text), count, &mut |next| moves.push(next))?;
        Ok(moves)
    }

    /// Whether lines such as `e5 c4` are pairs. They are if the list cannot be played as squares moved from, and as
    /// pairs it gets to a later line.
    fn has_spaced_pairs(self, text: &str) -> bool {
        let error_line = |as_pairs| match self.play_list(text, as_pairs, usize::MAX, &mut |_| {}) {
            Err(PuzzleError { place: Some(place), .. }) => place.line,
            _ => usize::MAX,
        };
        if !lines(text).all(|line| matches!(Scanner::moves_on(line, false).take(3).count(), 0 | 2)) {
            return false;
        }
        let as_squares = error_line(false);
        as_squares < usize::MAX && error_line(true) > as_squares
    }

    /// Plays up to `count` moves, and calls `visit` with each.
    fn play_list(
        mut self,
        text: &str,
        spaces_join_pairs: bool,
        count: usize,
        visit: &mut dyn FnMut(Move),
    ) -> Result<(), PuzzleError> {
        for (index, token) in Scanner::new(text, spaces_join_pairs).take(count).enumerate() {
            let next = self.play_token(&token, index + 1).map_err(|problem| PuzzleError {
                place: Some(place_of(token.tail, text)),
                ..problem.into()
            })?;
            visit(next);
            self = next.board;
        }
        Ok(())
    }

    fn play_token(self, token: &MoveToken, number: usize) -> Result<Move, Problem> {
        let empty = self.empty();
        let Some((from, to)) = token.squares else {
            return Err(Problem::UnreadableMove { number, text: token.quote() });
        };
        if to.is_some_and(|to| to != empty) {
            return Err(Problem::WrongTarget { number, text: token.quote(), empty });
        }
        self.play(from).ok_or_else(|| Problem::IllegalMove { number, text: token.quote() })
    }
}

/// The position at which `tail`, a suffix of `text`, starts.
fn place_of(tail: &str, text: &str) -> Place {
    let before = text.get(..text.len() - tail.len()).unwrap_or_default();
    before.chars().fold(Place::START, Place::after)
}
