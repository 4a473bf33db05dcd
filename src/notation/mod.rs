//! Reads boards from text, in time linear in its length.
//!
//! ```text
//! text → unwrap (a Cargo feature) → comments → lines → count → boards, or one error
//! ```
//!
//! | Module | Job |
//! | --- | --- |
//! | `unwrap` | Removes markup, line prefixes, labels, string syntax and a statement. The other modules are the same in every build |
//! | `comments` | Separates `//` and `#` comments from the rest |
//! | `lines` | Classifies each line once: rows, a number, a title, a divider, or damaged |
//! | `rows` | Splits a line into rows of cells |
//! | `damage` | Tells a damaged row from a title |
//! | `count` | Finds the count |
//! | `boards` | Groups the rows into boards, and writes the notes |
//! | `cells`, `short_row` | Convert five rows to a board; find an empty square that is written as a space |
//! | `blame` | Chooses the error to report when rows do not form boards |
//! | `text`, `symbols`, `span` | The text as one byte for each character, with its original positions |

mod blame;
mod boards;
mod cells;
mod comments;
mod count;
mod damage;
mod lines;
mod rows;
mod short_row;
mod span;
mod symbols;
mod text;
#[cfg(feature = "unwrap")]
mod unwrap;

use std::ops::Range;
use std::str::FromStr;

use crate::{Board, Note, Problem, PuzzleError, Square};
use boards::Expected;
pub use boards::Parsed;
use lines::Lines;
pub(crate) use symbols::narrow;
use text::Text;

/// The maximum input length, in bytes.
pub(crate) const MAX_TEXT: usize = 16 << 20;

/// Reads every board of a text, in time and memory linear in its length.
///
/// ```
/// let parsed = knights_puzzle::parse("Sample Input\n1\n11111\n01 11\n00111\n00001\n00000\n")?;
/// assert_eq!(parsed.boards[0].to_string(), "11111/01*11/00111/00001/00000");
/// # Ok::<(), knights_puzzle::PuzzleError>(())
/// ```
///
/// # Errors
/// One error, with its position in `text`. Text with no board, or of more than 16 MiB, is also an error.
pub fn parse(text: &str) -> Result<Parsed, PuzzleError> {
    parse_with(text, false)
}

/// Like [`parse`]. If `trimmed` is true, the text has lost its trailing spaces, so a row of four cells ends in the
/// empty square.
///
/// ```
/// use knights_puzzle::parse_with;
///
/// let text = "11111\n0111\n00111\n00001\n00000\n";
/// assert_eq!(parse_with(text, false).unwrap_err().problem.code(), "ambiguous");
/// assert_eq!(parse_with(text, true)?.boards[0].to_string(), "11111/0111*/00111/00001/00000");
/// # Ok::<(), knights_puzzle::PuzzleError>(())
/// ```
///
/// # Errors
/// As for [`parse`].
pub fn parse_with(text: &str, trimmed: bool) -> Result<Parsed, PuzzleError> {
    read(text, 0..text.len(), Expected { one_board: false, trimmed })
}

/// Reads a text that holds exactly one board.
///
/// # Errors
/// As for [`parse`], and [`Problem::SeveralBoards`].
pub fn parse_one(text: &str) -> Result<(Board, Vec<Note>), PuzzleError> {
    match parse_canonical(text) {
        Some(board) => Ok((board, Vec::new())),
        None => parse_one_in(text, 0..text.len()),
    }
}

/// [`parse_one`] on a range of bytes. Positions refer to the whole text.
pub(crate) fn parse_one_in(text: &str, range: Range<usize>) -> Result<(Board, Vec<Note>), PuzzleError> {
    let Parsed { boards, notes } = read(text, range, Expected { one_board: true, trimmed: false })?;
    Ok((boards[0], notes))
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

fn read(source: &str, range: Range<usize>, expected: Expected) -> Result<Parsed, PuzzleError> {
    if source.len() > MAX_TEXT {
        return Err(Problem::TooLarge.into());
    }
    let mut text = Text::new(source, range)?;
    #[cfg(feature = "unwrap")]
    unwrap::unwrap(&mut text).map_err(|error| text.error(error))?;
    comments::mark(&mut text);
    let commented = text.take_comments();

    let mut lines = Lines::read(text.span()).map_err(|error| text.error(error))?;
    // The comments are read in place of a text that has no board outside them.
    let is_all_commented = !lines.has_board_text() && commented.span().cells() > 0;
    let text = if is_all_commented { &commented } else { &text };
    if is_all_commented {
        lines = Lines::read(text.span()).map_err(|error| text.error(error))?;
    }
    #[cfg(feature = "unwrap")]
    unwrap::statement::remove(text.span(), &mut lines);

    let mut parsed = boards::read(text, lines, expected).map_err(|error| text.error(error))?;
    if !is_all_commented && let Ok(lines) = Lines::read(commented.span()) {
        parsed.notes = commented.add_notes(parsed.notes, boards::commented_notes(&lines));
    }
    Ok(parsed)
}
