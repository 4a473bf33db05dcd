//! Finds the moves in a text, and skips the numbers, words and punctuation around them.

use crate::Square;

/// Tokens that join the two squares of a move. Anywhere else they are skipped, like bullets.
const ARROWS: &str = "- > = – — → ⇒ to 跳到 到";
/// The words allowed around moves. A word must be listed before any word that is a prefix of it.
const WORDS: &str = "white black knight moves move step from then and start goal solution n ♘ ♞ \
                     白方 黑方 白 黑 骑士 马 第 步 从 起点 目标 解法";
/// Punctuation, and the non-digit symbols of a board written beside its move.
const PUNCTUATION: &str = ".,;:)]!?#*_/\\|`•，。、；：）";
/// The maximum number of characters of an invalid move that an error quotes.
const QUOTE_LENGTH: usize = 20;

pub(super) struct MoveToken<'a> {
    /// The source square, and the target square if given. `None` if the move cannot be parsed.
    pub squares: Option<(Square, Option<Square>)>,
    /// The text from this move to the end.
    pub tail: &'a str,
    /// How many bytes of `tail` were consumed.
    length: usize,
}

impl MoveToken<'_> {
    /// The move as the user wrote it. A move that cannot be parsed is quoted to the end of the word.
    pub fn quote(&self) -> String {
        let is_inside = |&(at, symbol): &(usize, char)| {
            at < self.length || self.squares.is_none() && !symbol.is_whitespace()
        };
        let symbols = self.tail.char_indices().take_while(is_inside).take(QUOTE_LENGTH);
        // Replace control characters, since the message may be printed to a terminal.
        symbols.map(|(_, symbol)| if symbol.is_control() { ' ' } else { symbol }).collect()
    }
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    rest: &'a str,
    /// Whether a move or a known word has been seen. Text with only numbers and bracketed comments is not a move list.
    is_list: bool,
    /// Whether the scanner is inside a word such as `e5d3b2`, in which each square is a separate move.
    is_in_run: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches(is_blank);
        // `e5c4` alone is two moves, as in a link; among other words it is one.
        let is_one_word =
            !text.trim_end().contains(|symbol| is_blank(symbol) || ",;，、(（[".contains(symbol));
        Self { text, rest: text, is_list: text.is_empty(), is_in_run: is_one_word }
    }

    /// Skips one token that is not a move. Returns `None` if there is no such token next.
    fn skip_non_move(&mut self) -> Option<()> {
        let mut symbols = self.rest.chars();
        let symbol = symbols.next()?;
        self.rest = if let Some(close) = closing_bracket(symbol) {
            self.rest.split_once(close)?.1
        } else if is_blank(symbol) || symbol.is_ascii_digit() || PUNCTUATION.contains(symbol) {
            symbols.as_str()
        } else if let Some(rest) = strip_any(WORDS, self.rest) {
            self.is_list = true;
            rest
        } else {
            strip_any(ARROWS, self.rest)?
        };
        self.is_in_run = false;
        Some(())
    }

    /// Consumes the next square. `a10` is not a square.
    fn square(&mut self) -> Option<Square> {
        let (square, rest) = leading_square(self.rest)?;
        self.rest = rest;
        (!rest.starts_with(|symbol: char| symbol.is_ascii_digit())).then_some(square)
    }

    /// Consumes any arrows that come next on this line, and returns whether there were any.
    fn arrow(&mut self) -> bool {
        let skip_spaces = |text: &'a str| text.trim_start_matches([' ', '\t', '\u{a0}', '\u{3000}']);
        let before = self.rest.len();
        while let Some(rest) = strip_any(ARROWS, skip_spaces(self.rest)) {
            self.rest = skip_spaces(rest);
        }
        self.rest.len() < before
    }

    fn squares(&mut self) -> Option<(Square, Option<Square>)> {
        let from = self.square()?;
        if self.arrow() {
            self.rest = strip_any("n", self.rest).unwrap_or(self.rest);
            return Some((from, Some(self.square()?)));
        }
        let Some((_, beyond)) = leading_square(self.rest) else { return Some((from, None)) };
        // Three squares in a word cannot be a pair.
        self.is_in_run |= leading_square(beyond).is_some();
        Some((from, if self.is_in_run { None } else { Some(self.square()?) }))
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = MoveToken<'a>;

    fn next(&mut self) -> Option<MoveToken<'a>> {
        while self.skip_non_move().is_some() {}
        let was_list = std::mem::replace(&mut self.is_list, true);
        let tail = self.rest;
        if tail.is_empty() {
            return (!was_list).then_some(MoveToken { squares: None, tail: self.text, length: 0 });
        }
        let squares = self.squares();
        Some(MoveToken { squares, tail, length: tail.len() - self.rest.len() })
    }
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

fn closing_bracket(symbol: char) -> Option<char> {
    match symbol {
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        '（' => Some('）'),
        '【' => Some('】'),
        _ => None,
    }
}

/// Strips the first of the space-separated `words` that `text` starts with, ignoring ASCII case.
fn strip_any<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    words.split(' ').find_map(|word| {
        let (head, rest) = text.split_at_checked(word.len())?;
        head.eq_ignore_ascii_case(word).then_some(rest)
    })
}

fn leading_square(text: &str) -> Option<(Square, &str)> {
    let (name, rest) = text.split_at_checked(2)?;
    Some((Square::named(&name.to_ascii_lowercase())?, rest))
}
