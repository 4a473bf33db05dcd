//! Finds the moves in a text, and skips the numbers, words and punctuation around them.

use crate::Square;

/// Tokens that join the two squares of a move. Anywhere else they are skipped, like bullets.
const ARROWS: &str = "- > = – — → ⇒ to jumps goes 跳到 移到 走到 移动到 到";
/// The words allowed around single squares. A word must be listed before any word that is a prefix of it.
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
    /// Whether two squares with only spaces or a comma between them are one move, from and to.
    spaces_join_pairs: bool,
    /// Whether a move has been read.
    has_move: bool,
    /// Whether a known word has been seen. Such a text may have no moves, as `0 moves` does.
    has_known_word: bool,
    /// Whether the scanner is inside a word such as `e5d3b2`, in which each square is a separate move.
    is_in_run: bool,
    /// Unknown words may be skipped up to this offset: the end of the last line that was found to allow them.
    prose_end: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, spaces_join_pairs: bool) -> Self {
        let text = text.trim_start_matches(is_blank);
        // `e5c4` alone is two moves, as in a link; among other words it is one.
        let is_in_run = !text.trim_end().contains(|symbol| is_blank(symbol) || ",;，、(（[".contains(symbol));
        let has_known_word = text.is_empty();
        Self { text, rest: text, spaces_join_pairs, has_move: false, has_known_word, is_in_run, prose_end: 0 }
    }

    /// The moves on one line, skipping all its unknown words.
    pub fn moves_on(
        line: &'a str,
        spaces_join_pairs: bool,
    ) -> impl Iterator<Item = (Square, Option<Square>)> {
        let scanner = Self { prose_end: usize::MAX, ..Self::new(line, spaces_join_pairs) };
        scanner.map_while(|token| token.squares)
    }

    /// Skips an unknown word in a title, or around pairs. Next to a single square it may be a mistyped move.
    fn skip_unknown_word(&mut self) -> Option<()> {
        let first = self.rest.chars().next()?;
        // `f9` in a title is harmless, but among the moves it is a mistyped square.
        let is_mistyped = self.has_move && matches!(self.rest.as_bytes(), [b'A'..=b'z', b'0'..=b'9', ..]);
        if is_mistyped || leading_square(self.rest).is_some() {
            return None;
        }
        let offset = self.text.len() - self.rest.len();
        if offset >= self.prose_end {
            let start =
                offset - self.text.get(..offset)?.bytes().rev().take_while(|&byte| byte != b'\n').count();
            let line = lines(self.text.get(start..)?).next()?;
            Self::moves_on(line, self.spaces_join_pairs).all(|(_, to)| to.is_some()).then_some(())?;
            self.prose_end = start + line.len();
        }
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        self.rest = self.rest.get(letters.max(first.len_utf8())..)?;
        self.is_in_run = false;
        Some(())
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
            self.has_known_word = true;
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
        let before = self.rest.len();
        while let Some(rest) = strip_any(ARROWS, skip_spaces(self.rest)) {
            self.rest = skip_spaces(rest);
        }
        self.rest.len() < before
    }

    fn squares(&mut self) -> Option<(Square, Option<Square>)> {
        let from = self.square()?;
        if self.arrow() || self.spaces_join_pairs {
            self.rest = skip_spaces(self.rest.strip_prefix(',').unwrap_or(self.rest));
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
        while self.skip_non_move().or_else(|| self.skip_unknown_word()).is_some() {}
        let had_move = std::mem::replace(&mut self.has_move, true);
        let tail = self.rest;
        if tail.is_empty() {
            let is_list = had_move || self.has_known_word && self.prose_end == 0;
            return (!is_list).then_some(MoveToken { squares: None, tail: self.text, length: 0 });
        }
        let squares = self.squares();
        Some(MoveToken { squares, tail, length: tail.len() - self.rest.len() })
    }
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == '\u{feff}'
}

/// As `str::split`, which together with slicing by `[..]` would add 4 KB to the small core.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.as_bytes().split(|&byte| byte == b'\n').scan(text, |rest, line| {
        let (line, after) = rest.split_at_checked(line.len())?;
        *rest = after.get(1..).unwrap_or_default();
        Some(line)
    })
}

/// Also skips Markdown's emphasis, as in `**e5** to **c4**`.
fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(['*', ' ', '\t', '\u{a0}', '\u{3000}'])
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

pub(super) fn leading_square(text: &str) -> Option<(Square, &str)> {
    let (name, rest) = text.split_at_checked(2)?;
    Some((Square::named(&name.to_ascii_lowercase())?, rest))
}
