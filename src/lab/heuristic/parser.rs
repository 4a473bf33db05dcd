//! Parses a formula by recursive descent.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = value { ("*" | "/") value }
//! value   = ("+" | "-") value | number | term | "(" sum ")" | function "(" sum { "," sum } ")"
//! ```

use super::formula::{Binary, FUNCTIONS, Formula, Function};
use super::terms::Term;
use crate::lab::HeuristicFault::{self, *};
use crate::{Place, PuzzleError};

/// The most characters in a formula.
const MAX_LENGTH: usize = 200;

/// An error has the text from its place to the end.
type Parsed<'a> = Result<Formula, (&'a str, HeuristicFault)>;

pub(super) fn parse(text: &str) -> Result<Formula, PuzzleError> {
    let text: String = text.chars().take(MAX_LENGTH + 1).map(to_ascii).collect();
    let parsed = match text.char_indices().nth(MAX_LENGTH) {
        Some((excess, _)) => Err((&text[excess..], TooLong { longest: MAX_LENGTH })),
        None if text.trim().is_empty() => Err((&*text, Empty)),
        None => Parser { rest: text.trim_start() }.formula(),
    };
    parsed.map_err(|(rest, fault)| {
        let place = text[..text.len() - rest.len()].chars().fold(Place::START, Place::after);
        PuzzleError { place: Some(place), ..fault.into() }
    })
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

struct Parser<'a> {
    /// The text that is still to be read. It never starts with a space.
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn formula(&mut self) -> Parsed<'a> {
        let formula = self.sum()?;
        if self.rest.is_empty() { Ok(formula) } else { self.unexpected() }
    }

    fn sum(&mut self) -> Parsed<'a> {
        self.chain(&[('+', |a, b| a + b), ('-', |a, b| a - b)], Self::product)
    }

    fn product(&mut self) -> Parsed<'a> {
        self.chain(&[('*', |a, b| a * b), ('/', |a, b| a / b)], Self::value)
    }

    /// Parses operands separated by `signs`, which are left-associative.
    fn chain(&mut self, signs: &[(char, Binary)], operand: fn(&mut Self) -> Parsed<'a>) -> Parsed<'a> {
        let mut left = operand(self)?;
        while let Some(&(_, operation)) = signs.iter().find(|(sign, _)| self.rest.starts_with(*sign)) {
            left = Formula::Binary(operation, Box::new([left, operand(self.skip(1))?]));
        }
        Ok(left)
    }

    fn value(&mut self) -> Parsed<'a> {
        match self.rest.chars().next() {
            Some('+') => self.skip(1).value(),
            Some('-') => Ok(Formula::Unary(|value| -value, Box::new(self.skip(1).value()?))),
            Some('(') => self.bracketed(Self::sum),
            Some('0'..='9' | '.') => self.number(),
            Some('a'..='z' | 'A'..='Z') => self.word(),
            Some('*' | '/' | ')' | ',') | None => Err((self.rest, MissingValue)),
            Some(symbol) => Err((self.rest, Symbol { symbol })),
        }
    }

    /// Takes the longest number that the text starts with.
    fn number(&mut self) -> Parsed<'a> {
        let mut numbers =
            (1..=self.rest.len()).rev().filter_map(|end| Some((end, self.rest.get(..end)?.parse().ok()?)));
        let (length, number) = numbers.next().ok_or((self.rest, Symbol { symbol: '.' }))?;
        self.skip(length);
        Ok(Formula::Number(number))
    }

    fn word(&mut self) -> Parsed<'a> {
        let start = self.rest;
        let word = start
            .split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_')
            .next()
            .unwrap_or(start);
        self.skip(word.len());
        if let Some(&(_, term)) = Term::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            return Ok(Formula::Term(term));
        }
        let Some(&(name, function)) = FUNCTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word))
        else {
            let known =
                Term::NAMED.iter().map(|term| term.0).chain(FUNCTIONS.iter().map(|function| function.0));
            return Err((start, UnknownWord { word: word.into(), known: known.collect() }));
        };
        if !self.rest.starts_with('(') {
            return Err((self.rest, MissingBracket { function: name }));
        }
        self.bracketed(|parser| match function {
            Function::OfMany(operation) => parser.chain(&[(',', operation)], Self::sum),
            Function::OfOne(operation) => match parser.sum()? {
                _ if parser.rest.starts_with(',') => Err((parser.rest, TooManyArguments { function: name })),
                argument => Ok(Formula::Unary(operation, Box::new(argument))),
            },
        })
    }

    fn bracketed(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<'a>) -> Parsed<'a> {
        let opened = self.rest;
        let formula = inside(self.skip(1))?;
        if !self.rest.starts_with(')') {
            return if self.rest.is_empty() { Err((opened, UnclosedBracket)) } else { self.unexpected() };
        }
        self.skip(1);
        Ok(formula)
    }

    fn skip(&mut self, bytes: usize) -> &mut Self {
        self.rest = self.rest[bytes..].trim_start();
        self
    }

    /// The error for text that is not allowed after a complete sum.
    fn unexpected(&self) -> Parsed<'a> {
        let fault = match self.rest.chars().next() {
            Some(')') => StrayBracket,
            Some(',') => StrayComma,
            Some(symbol) if !symbol.is_ascii_alphanumeric() && !"(.".contains(symbol) => Symbol { symbol },
            _ => MissingOperator,
        };
        Err((self.rest, fault))
    }
}
