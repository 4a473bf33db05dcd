//! Splits a formula into tokens, each with its line and column.

use super::formula::{FUNCTIONS, Function};
use super::terms::Term;
use crate::lab::HeuristicFault;
use crate::{Place, PuzzleError};

/// The most characters in a formula.
const MAX_LENGTH: usize = 200;

#[derive(Clone, Copy)]
pub(super) enum Token {
    Number(f64),
    Term(Term),
    Function(&'static str, Function),
    /// One of `+ - * / ( ) ,`.
    Sign(char),
    End,
}

pub(super) fn error_at(place: Place, fault: HeuristicFault) -> PuzzleError {
    PuzzleError { place: Some(place), ..fault.into() }
}

/// Reads tokens on demand, so that the leftmost error is the one reported.
pub(super) struct Lexer {
    rest: Vec<char>,
    place: Place,
}

impl Lexer {
    pub fn new(text: &str) -> Result<Self, PuzzleError> {
        let rest: Vec<char> = text.chars().take(MAX_LENGTH + 1).map(to_ascii).collect();
        if rest.len() > MAX_LENGTH {
            let place = rest[..MAX_LENGTH].iter().copied().fold(Place::START, Place::after);
            return Err(error_at(place, HeuristicFault::TooLong { longest: MAX_LENGTH }));
        }
        Ok(Self { rest, place: Place::START })
    }

    pub fn next(&mut self) -> Result<(Token, Place), PuzzleError> {
        self.take(self.run_end(0, char::is_whitespace));
        let place = self.place;
        let token = match self.rest[..] {
            [] => Ok(Token::End),
            [sign @ ('+' | '-' | '*' | '/' | '(' | ')' | ','), ..] => {
                self.take(1);
                Ok(Token::Sign(sign))
            }
            ['0'..='9', ..] | ['.', '0'..='9', ..] => Ok(self.number()),
            ['a'..='z' | 'A'..='Z', ..] => self.word(),
            [symbol, ..] => Err(HeuristicFault::Symbol { symbol }),
        };
        token.map(|token| (token, place)).map_err(|fault| error_at(place, fault))
    }

    fn number(&mut self) -> Token {
        let digits_from = |start| self.run_end(start, |symbol| symbol.is_ascii_digit());
        let mut end = digits_from(0);
        if self.rest.get(end) == Some(&'.') {
            end = digits_from(end + 1);
        }
        if let ['e' | 'E', '0'..='9', ..] | ['e' | 'E', '+' | '-', '0'..='9', ..] = self.rest[end..] {
            end = digits_from(end + 2);
        }
        Token::Number(self.take(end).parse().expect("digits with a point and an exponent at most"))
    }

    fn word(&mut self) -> Result<Token, HeuristicFault> {
        let word = self.take(self.run_end(0, |symbol| symbol.is_ascii_alphanumeric() || symbol == '_'));
        let terms = Term::NAMED.iter().map(|&(name, term)| (name, Token::Term(term)));
        let words = terms.chain(FUNCTIONS.iter().map(|&(name, kind)| (name, Token::Function(name, kind))));
        match words.clone().find(|(name, _)| name.eq_ignore_ascii_case(&word)) {
            Some((_, token)) => Ok(token),
            None => Err(HeuristicFault::UnknownWord { word, known: words.map(|(name, _)| name).collect() }),
        }
    }

    /// Where the run of `wanted` symbols that begins at `start` ends.
    fn run_end(&self, start: usize, wanted: fn(char) -> bool) -> usize {
        start + self.rest[start..].iter().take_while(|&&symbol| wanted(symbol)).count()
    }

    fn take(&mut self, count: usize) -> String {
        self.place = self.rest[..count].iter().copied().fold(self.place, Place::after);
        self.rest.drain(..count).collect()
    }
}

/// Converts a typeset operator, or a full-width character from a Chinese keyboard, to ASCII.
fn to_ascii(symbol: char) -> char {
    match symbol {
        '×' => '*',
        '÷' => '/',
        '−' => '-',
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    }
}
