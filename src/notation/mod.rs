//! Parses text into boards, in three stages. Each stage takes time linear in the length of the text.
//!
//! | Stage | Modules | Result |
//! | --- | --- | --- |
//! | 1. Remove comments and markup | `comments`, `unwrap` | plain rows and titles |
//! | 2. Parse rows strictly | `lines`, `malformed`, `rows`, `spacing`, `row_list` | a list of rows, up to the first bad line |
//! | 3. Assemble boards | `boards`, `cells`, `short_row`, `row_count` | boards, or an error located in the bad board |
//!
//! `count` runs stages 2 and 3 on the text after the board count. If the text does not start with one, or that fails,
//! `counted_group` searches it for a count followed by boards, using `row_tally`. `text` converts each character to one
//! byte (see `symbols`) and maps indexes back to lines and columns. A `span` is a range of those bytes.
//!
//! Each parsing heuristic is a separate function, whose comment starts with "Guess:" and shows an example. A guess that
//! could change a board is reported to the user as a [`Note`].

mod boards;
mod cells;
mod comments;
mod count;
#[cfg(feature = "unwrap")]
mod counted_group;
mod lines;
mod malformed;
#[cfg(feature = "unwrap")]
mod row_count;
mod row_list;
#[cfg(feature = "unwrap")]
mod row_tally;
mod rows;
mod short_row;
mod spacing;
mod span;
mod symbols;
mod text;
#[cfg(feature = "unwrap")]
mod unwrap;

use std::str::FromStr;

use crate::{Board, Note, Problem, PuzzleError, Square};
use boards::Boards;
use text::{RawError, Text};

/// The maximum input length, in bytes.
pub(crate) const MAX_TEXT: usize = 16 << 20;

/// The boards of a text, and what was assumed to read them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Parsed {
    /// The boards, in source order.
    pub boards: Vec<Board>,
    /// What was assumed.
    pub notes: Vec<Note>,
}

/// Reads every board of a text, in time and memory linear in its length.
///
/// ```
/// let parsed = knights_puzzle::parse("Sample Input\n1\n11111\n0111\n00111\n00001\n00000\n")?;
/// assert_eq!(parsed.boards[0].to_string(), "11111/0111*/00111/00001/00000");
/// assert_eq!(parsed.notes[0].assumption.code(), "trimmed-row");
/// # Ok::<(), knights_puzzle::PuzzleError>(())
/// ```
///
/// # Errors
/// The first error, with its position in `text`. Text with no board, or of more than 16 MiB, is also an error.
pub fn parse(text: &str) -> Result<Parsed, PuzzleError> {
    read(text).map(|ParsedText { found, notes, .. }| Parsed { boards: found.boards, notes })
}

/// Reads a text that holds exactly one board.
///
/// # Errors
/// As for [`parse`], and [`Problem::SeveralBoards`].
pub fn parse_one(text: &str) -> Result<(Board, Vec<Note>), PuzzleError> {
    if let Some(board) = parse_canonical(text) {
        return Ok((board, Vec::new()));
    }
    let ParsedText { text, found, notes } = read(text)?;
    match found.boards[..] {
        [board] => Ok((board, notes)),
        _ => {
            let problem = Problem::SeveralBoards { boards: found.boards.len() };
            Err(text.error(RawError { problem, at: found.second_at }))
        }
    }
}

/// Like [`parse`], but also returns the first board's character for the empty square, if it has one unspaced row per
/// line. If the judge `writes_star`, a four-cell row cannot be a trimmed row, unless another board uses a space.
#[cfg(feature = "judge")]
pub(crate) fn parse_judge_file(text: &str, writes_star: bool) -> Result<(Parsed, Option<char>), PuzzleError> {
    let ParsedText { text, found, notes } = read(text)?;
    if writes_star && !found.has_space {
        found.reject_trimmed_rows().map_err(|error| text.error(error))?;
    }
    Ok((Parsed { boards: found.boards, notes }, found.first_empty_char.map(char::from)))
}

impl FromStr for Board {
    type Err = PuzzleError;

    /// [`parse_one`] without its notes.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        parse_one(text).map(|(board, _)| board)
    }
}

/// Fast path: parses the canonical form without allocating, since programs pass millions of such boards.
fn parse_canonical(text: &str) -> Option<Board> {
    let bytes: &[u8; 29] = text.as_bytes().try_into().ok()?;
    let (mut black, mut empty) = (0u32, 0u32);
    for index in 0..25 {
        let symbol = bytes[index + index / 5];
        // No branch on the colour, which cannot be predicted.
        black |= u32::from(symbol == b'1') << index;
        if symbol | 1 != b'1' {
            empty |= (symbol == b'*').then_some(1 << index)?;
        }
    }
    let is_legal = black.count_ones() == 12 && empty.is_power_of_two();
    (is_legal && [bytes[5], bytes[11], bytes[17], bytes[23]] == [b'/'; 4])
        .then(|| Board::from_parts(black, Square::at(empty.trailing_zeros())))
}

struct ParsedText<'a> {
    text: Text<'a>,
    found: Boards,
    notes: Vec<Note>,
}

fn read(source: &str) -> Result<ParsedText<'_>, PuzzleError> {
    if source.len() > MAX_TEXT {
        return Err(Problem::TooLarge.into());
    }
    #[cfg(not(feature = "unwrap"))]
    return read_decoded(source, |_| {});
    #[cfg(feature = "unwrap")]
    read_decoded(source, unwrap::decode).or_else(|error| match error.problem {
        // Guess: `<h2>1</h2>` and `<h2>2</h2>` above two boards are titles, which they read as if the tags are kept.
        Problem::StrayNumber if source.contains("</") => read_decoded(source, |_| {}).or(Err(error)),
        _ => Err(error),
    })
}

fn read_decoded(source: &str, decode: fn(&mut Text)) -> Result<ParsedText<'_>, PuzzleError> {
    let mut comment_depth = 0;
    loop {
        let mut text = Text::new(source);
        decode(&mut text);
        for _ in 0..comment_depth {
            comments::uncomment(&mut text);
        }
        let length = text.span().len();
        let notes = comments::remove(&mut text);
        let can_uncomment = text.span().len() < length && comment_depth < 2;
        #[cfg(feature = "unwrap")]
        unwrap::strip(&mut text);

        let found = count::read(text.span());
        #[cfg(feature = "unwrap")]
        let found = counted_group::read(text.span(), found);
        match found {
            // There is no board outside the comments, so retry with one more level of comments uncommented.
            Err(RawError { problem: Problem::Empty, .. }) if can_uncomment => comment_depth += 1,
            Err(error) => return Err(text.error(error)),
            Ok(mut found) => {
                let notes = text.add_notes(notes, std::mem::take(&mut found.ignored));
                let notes = text.add_notes(notes, std::mem::take(&mut found.guesses));
                return Ok(ParsedText { text, found, notes });
            }
        }
    }
}
