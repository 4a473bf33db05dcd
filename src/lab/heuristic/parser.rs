//! Parses a formula by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = value { ("*" | "/") value }
//! value   = ("+" | "-") value | number | term | "(" sum ")" | function "(" sum { "," sum } ")"
//! ```

use super::formula::{Binary, Formula, Function};
use super::lexer::{Lexer, Token, error_at};
use crate::lab::HeuristicFault;
use crate::{Place, PuzzleError};

type ParseResult = Result<Formula, PuzzleError>;

pub(super) fn parse(text: &str) -> ParseResult {
    let mut lexer = Lexer::new(text)?;
    let (token, place) = lexer.next()?;
    if matches!(token, Token::End) {
        return Err(error_at(Place::START, HeuristicFault::Empty));
    }
    let mut parser = Parser { lexer, token, place };
    let formula = parser.sum()?;
    if matches!(parser.token, Token::End) { Ok(formula) } else { Err(parser.unexpected()) }
}

struct Parser {
    lexer: Lexer,
    /// The next token.
    token: Token,
    place: Place,
}

impl Parser {
    fn sum(&mut self) -> ParseResult {
        self.chain(&[('+', |a, b| a + b), ('-', |a, b| a - b)], Self::product)
    }

    fn product(&mut self) -> ParseResult {
        self.chain(&[('*', |a, b| a * b), ('/', |a, b| a / b)], Self::value)
    }

    /// Parses operands separated by `signs`, which are left-associative.
    fn chain(&mut self, signs: &[(char, Binary)], operand: fn(&mut Self) -> ParseResult) -> ParseResult {
        let mut left = operand(self)?;
        while let Some(&(_, operation)) = signs.iter().find(|(sign, _)| self.is_at(*sign)) {
            self.advance()?;
            left = Formula::Binary(operation, Box::new([left, operand(self)?]));
        }
        Ok(left)
    }

    fn value(&mut self) -> ParseResult {
        match self.token {
            Token::Number(number) => self.advance().map(|()| Formula::Number(number)),
            Token::Term(term) => self.advance().map(|()| Formula::Term(term)),
            Token::Sign('+') => self.advance().and_then(|()| self.value()),
            Token::Sign('-') => {
                self.advance()?;
                Ok(Formula::Unary(|value| -value, Box::new(self.value()?)))
            }
            Token::Sign('(') => self.bracketed(Self::sum),
            Token::Function(name, function) => {
                self.advance()?;
                if !self.is_at('(') {
                    return Err(error_at(self.place, HeuristicFault::MissingBracket { function: name }));
                }
                self.bracketed(|parser| parser.arguments(name, function))
            }
            Token::Sign(_) | Token::End => Err(error_at(self.place, HeuristicFault::MissingValue)),
        }
    }

    fn arguments(&mut self, name: &'static str, function: Function) -> ParseResult {
        match function {
            Function::OfMany(operation) => self.chain(&[(',', operation)], Self::sum),
            Function::OfOne(operation) => {
                let argument = self.sum()?;
                if self.is_at(',') {
                    return Err(error_at(self.place, HeuristicFault::TooManyArguments { function: name }));
                }
                Ok(Formula::Unary(operation, Box::new(argument)))
            }
        }
    }

    fn bracketed(&mut self, inside: impl FnOnce(&mut Self) -> ParseResult) -> ParseResult {
        let opened = self.place;
        self.advance()?;
        let formula = inside(self)?;
        match self.token {
            Token::Sign(')') => self.advance().map(|()| formula),
            Token::End => Err(error_at(opened, HeuristicFault::UnclosedBracket)),
            _ => Err(self.unexpected()),
        }
    }

    fn is_at(&self, wanted: char) -> bool {
        matches!(self.token, Token::Sign(sign) if sign == wanted)
    }

    fn advance(&mut self) -> Result<(), PuzzleError> {
        (self.token, self.place) = self.lexer.next()?;
        Ok(())
    }

    /// The error for a token that is not allowed after a complete sum.
    fn unexpected(&self) -> PuzzleError {
        let fault = match self.token {
            Token::Sign(')') => HeuristicFault::StrayBracket,
            Token::Sign(',') => HeuristicFault::StrayComma,
            _ => HeuristicFault::MissingOperator,
        };
        error_at(self.place, fault)
    }
}
