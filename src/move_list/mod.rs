//! Reading and playing a list of moves.

#[cfg(all(feature = "wasm", feature = "judge"))]
pub(crate) mod heading;
mod scanner;

use crate::{Board, Move, Place, Problem, PuzzleError};
use scanner::{MoveToken, Scanner};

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

    /// [`Board::replay`], reading no further than `count` moves.
    pub(crate) fn replay_first(self, text: &str, count: usize) -> Result<Vec<Move>, PuzzleError> {
        let mut moves: Vec<Move> = Vec::new();
        for token in Scanner::new(text).take(count) {
            let position = moves.last().map_or(self, |last| last.board);
            let next = position.play_token(&token, moves.len() + 1).map_err(|problem| {
                let mut error = PuzzleError::from(problem);
                error.place = Some(place_of(token.tail, text));
                error
            })?;
            moves.push(next);
        }
        Ok(moves)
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
