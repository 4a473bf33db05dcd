//! Splits a move list into squares, words and numbers. Spaces, punctuation and remarks in brackets are skipped.

use crate::Square;
use crate::notation::narrow;

/// Words and symbols that join the two squares of a move. Anywhere else they are skipped, like bullets.
const ARROWS: &str = "- > = – — → ⇒ x to jumps goes 跳到 移到 走到 移动到 到";
/// The words allowed around single squares. A word must be listed before any word that is a prefix of it.
const KNOWN_WORDS: &str = "white black knight moves move step from then and start goal solution ♘ ♞ \
                           白方 黑方 白 黑 骑士 马 第 步 从 起点 目标 解法";
/// Punctuation, and the symbols of a board written beside its move.
const PUNCTUATION: &str = ".,;:)]!?#*_/\\|`•。、\u{feff}";
const BRACKETS: [[char; 2]; 5] = [['(', ')'], ['[', ']'], ['{', '}'], ['（', '）'], ['【', '】']];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Square(Square),
    Arrow,
    KnownWord,
    /// Any other word or symbol.
    Word,
    /// One letter, or two that start with a file: too short to be a title.
    Letter,
    /// A word made of `W`, `B` and `N`, which may be part of a board.
    Cells,
    /// A letter and a digit that touch, but are no square: `f2`, `2b`, `a10`.
    Mistyped,
    /// A square and an arrow, with no square after them.
    Broken,
    /// A number that is followed by `.`, `)` or `:`.
    ListNumber,
    Number,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    /// Its range of bytes in the text.
    pub start: usize,
    pub end: usize,
}

/// Yields the tokens of each line.
pub struct Lines<'a> {
    text: &'a str,
    rest: &'a str,
    /// The brackets that are never closed again. Searching for each one's end would take quadratic time.
    is_unclosed: [bool; 5],
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, is_unclosed: [false; 5] }
    }

    /// The text after the remark that starts here with `first`, if one does.
    fn after_remark(&mut self, first: char) -> Option<&'a str> {
        let index =
            BRACKETS.iter().position(|pair| pair[0] == first).filter(|&index| !self.is_unclosed[index])?;
        let mut characters = self.rest.chars();
        self.is_unclosed[index] = !characters.any(|character| character == BRACKETS[index][1]);
        (!self.is_unclosed[index]).then_some(characters.as_str())
    }
}

impl Iterator for Lines<'_> {
    type Item = Vec<Token>;

    fn next(&mut self) -> Option<Vec<Token>> {
        let (mut tokens, has_line) = (Vec::new(), !self.rest.is_empty());
        while let Some((first, after)) = split_first(self.rest) {
            if first.is_whitespace() || PUNCTUATION.chars().any(|mark| mark == narrow(first)) {
                self.rest = after;
                if matches!(first, '\n' | '\r') {
                    break;
                }
            } else if let Some(rest) = self.after_remark(first) {
                self.rest = rest;
            } else {
                let (kind, rest) = token(self.rest).unwrap_or((Kind::Word, after));
                let end = self.text.len() - rest.len();
                tokens.push(Token { kind, start: self.text.len() - self.rest.len(), end });
                self.rest = rest;
            }
        }
        has_line.then_some(tokens)
    }
}

/// The token that `text` starts with, and the text after it.
fn token(text: &str) -> Option<(Kind, &str)> {
    if let Some((square, rest)) = square(text).or_else(|| square(strip_any("n", text)?)) {
        return Some((Kind::Square(square), rest));
    }
    for (words, kind) in [(KNOWN_WORDS, Kind::KnownWord), (ARROWS, Kind::Arrow)] {
        // `to` is a word in `d3toe5`, but not in `top`.
        let is_whole =
            |rest: &&str| !starts(text, is_letter) || !starts(rest, is_letter) || square(rest).is_some();
        if let Some(rest) = strip_any(words, text).filter(is_whole) {
            return Some((kind, rest));
        }
    }
    let (digits, rest) = skip_while(text, is_digit);
    if digits > 0 {
        let is_file = starts(rest, |letter| is_letter(letter) && !matches!(letter, 'i'..='z' | 'I'..='Z'));
        return Some(match skip_while(rest, is_letter) {
            (1, after) if digits == 1 && is_file && !starts(after, is_digit) => (Kind::Mistyped, after),
            _ if starts(rest, |mark| matches!(mark, '.' | ')' | ':' | '、')) => (Kind::ListNumber, rest),
            _ => (Kind::Number, rest),
        });
    }
    let (letters, rest) = skip_while(text, is_letter);
    let (cells, _) = skip_while(text, |letter| matches!(letter.to_ascii_lowercase(), 'w' | 'b' | 'n'));
    let starts_with_file = starts(text, |letter| matches!(letter.to_ascii_lowercase(), 'a'..='e'));
    let kind = match letters {
        0 => return None,
        1 if starts(rest, is_digit) && (starts_with_file || cells == 0) => Kind::Mistyped,
        _ if cells == letters => Kind::Cells,
        1 => Kind::Letter,
        2 if starts_with_file => Kind::Letter,
        _ => Kind::Word,
    };
    Some((kind, rest))
}

/// The square that `text` starts with. `a10` is not one.
fn square(text: &str) -> Option<(Square, &str)> {
    let (file, rest) = split_first(text)?;
    let (rank, rest) = split_first(rest)?;
    let name = [u8::try_from(narrow(file)).ok()?, u8::try_from(narrow(rank)).ok()?];
    Square::from_bytes(&name).filter(|_| !starts(rest, is_digit)).map(|square| (square, rest))
}

/// Latin, Greek or Cyrillic. Some of those look like the files.
fn is_letter(character: char) -> bool {
    matches!(character, 'a'..='z' | 'A'..='Z' | '\u{c0}'..='\u{52f}')
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

fn split_first(text: &str) -> Option<(char, &str)> {
    let mut characters = text.chars();
    Some((characters.next()?, characters.as_str()))
}

fn starts(text: &str, wanted: fn(char) -> bool) -> bool {
    text.chars().next().map(narrow).is_some_and(wanted)
}

/// How many `wanted` characters `text` starts with, and the text after them.
fn skip_while(mut text: &str, wanted: fn(char) -> bool) -> (usize, &str) {
    let mut count = 0;
    while let Some((_, rest)) = split_first(text).filter(|_| starts(text, wanted)) {
        (count, text) = (count + 1, rest);
    }
    (count, text)
}

/// Strips the first of the space-separated `words` that `text` starts with, ignoring ASCII case.
pub fn strip_any<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    words.as_bytes().split(|&byte| byte == b' ').find_map(|word| {
        let (head, rest) = text.split_at_checked(word.len())?;
        head.as_bytes().eq_ignore_ascii_case(word).then_some(rest)
    })
}
