//! Groups the tokens of a line into moves, and tells a title from a mistyped move.

use super::tokens::{Kind, Token};
use crate::Square;

/// How two squares with no arrow between them are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Pairing {
    /// As two moves. This is for a text of one word, as in a link.
    Never,
    /// `e5c4` is one move, and `e5 c4` is two.
    Touching,
    Always,
}

/// A move as the user wrote it.
#[derive(Clone, Copy)]
pub struct Written {
    /// Its first token. The move cannot be read unless this is a square.
    pub token: Token,
    pub to: Option<Square>,
}

impl Written {
    pub fn from(&self) -> Option<Square> {
        square_of(&self.token)
    }
}

pub fn square_of(token: &Token) -> Option<Square> {
    if let Kind::Square(square) = token.kind { Some(square) } else { None }
}

/// The moves of a line, with any token that may be a mistyped one. `follows_move` is whether an earlier line had one.
pub fn moves_on(line: &[Token], pairing: Pairing, mut follows_move: bool) -> Vec<Written> {
    let mut items = join_pairs(line, pairing);
    let count = |kind| line.iter().filter(|token| token.kind == kind).count();
    let length = |kind| {
        line.iter().filter(|token| token.kind == kind).map(|token| token.end - token.start).sum::<usize>()
    };

    let has_board = length(Kind::Cells) >= 4;
    let has_move = items.iter().any(|item| item.from().is_some());
    let has_single_square = items.iter().any(|item| item.from().is_some() && item.to.is_none());
    let is_prose = count(Kind::Word) > 0;
    let is_title = is_prose || count(Kind::KnownWord) > 0 && count(Kind::Number) == 0;
    let has_mistyped_pair = count(Kind::Mistyped) > 1;
    let is_lone_number = line.len() == 1 + count(Kind::ListNumber).min(1) && length(Kind::Number) <= 2;
    items.retain(|item| {
        follows_move |= item.from().is_some();
        match item.token.kind {
            Kind::Square(_) | Kind::Broken => true,
            // `Q7` is harmless in a title above the moves.
            Kind::Mistyped => follows_move || has_single_square || !is_prose || has_mistyped_pair,
            Kind::Cells if has_board => false,
            Kind::Letter | Kind::Cells => has_single_square || !has_move && !is_title,
            Kind::Word => has_single_square,
            // A line with only `3` or `6. 33` may be a move that lost its file.
            Kind::Number => follows_move && is_lone_number,
            Kind::Arrow | Kind::KnownWord | Kind::ListNumber => false,
        }
    });
    items
}

/// The tokens of a line, with each pair of squares as one item.
fn join_pairs(mut line: &[Token], pairing: Pairing) -> Vec<Written> {
    let (mut items, mut is_in_run) = (Vec::<Written>::new(), false);
    while let [first, rest @ ..] = line {
        let mut item = Written { token: *first, to: None };
        line = rest;
        if item.from().is_some() {
            let touches = |left: &Token, right: &Token| left.end == right.start && square_of(right).is_some();
            // Three squares in a word cannot be a pair.
            is_in_run = is_in_run && items.last().is_some_and(|last| touches(&last.token, first))
                || matches!(rest, [second, third, ..] if touches(first, second) && touches(second, third));
            let arrows = rest.iter().take_while(|token| token.kind == Kind::Arrow).count();
            let is_touching_pair = pairing == Pairing::Touching
                && !is_in_run
                && rest.first().is_some_and(|next| touches(first, next));
            if arrows > 0 || pairing == Pairing::Always || is_touching_pair {
                let (used, after) = rest.split_at(rest.len().min(arrows + 1));
                item.to = used.last().and_then(square_of);
                item.token.end = used.last().map_or(first.end, |last| last.end);
                item.token.kind = if item.to.is_some() { first.kind } else { Kind::Broken };
                line = after;
            }
        }
        items.push(item);
    }
    items
}
