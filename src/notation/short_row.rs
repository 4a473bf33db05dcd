//! Decides which end of a four-cell row is the empty square, by comparing its margins with the other rows'.

use super::rows::Row;
use super::spacing::{WIDE, fits_cell};
use super::text::RawError;
use crate::{Assumption, Problem, Square};

type Guess = fn(Square) -> Assumption;

/// Guess: `0111` on a line of a contest input lost the space in its last column.
const TRIMMED_ROW: Guess = |square| Assumption::TrimmedRow { square };
/// Guess: the space before ` 1011/10111/…` is the empty square. It could be an indent, but no row shows one.
const EDGE_SPACE: Guess = |square| Assumption::EdgeSpace { square };

pub struct EmptyColumn {
    pub column: usize,
    pub guess: Option<Guess>,
}

/// The error for the four-cell row `short`, in a board that has another empty square in row `other`.
///
/// It must not point at an intact row, so it points at the one that does not show its empty square, or names both.
pub fn second_empty_error(rows: &[Row; 5], short: usize, other: usize) -> RawError {
    let shows_empty = |index: usize| {
        !rows[index].is_short || place_empty(rows, index).is_some_and(|empty| empty.guess.is_none())
    };
    let row = if shows_empty(short) && !shows_empty(other) { other } else { short };
    let at = rows[row].at as usize;
    #[cfg(feature = "unwrap")]
    if shows_empty(short) == shows_empty(other)
        && short != other
        && rows[short.max(other)].starts_line
        && rows.iter().filter(|row| row.is_short).count() <= 2
    {
        let [first, last] = [short.min(other), short.max(other)].map(|index| rows[index].at as usize);
        return RawError { problem: Problem::TwoShortRows { first, last }, at };
    }
    RawError { problem: Problem::RowLength { cells: 4 }, at }
}

/// Finds the empty square's column in row `short_index`. Returns `None` if the spacing is ambiguous.
pub fn place_empty(rows: &[Row; 5], short_index: usize) -> Option<EmptyColumn> {
    let row = rows[short_index];
    let (usual_lead, usual_trail) = usual_margins(rows, short_index)?;
    let extra_left = row.lead.checked_sub(usual_lead.unwrap_or(0));
    let extra_right = row.trail.saturating_sub(usual_trail.unwrap_or(0));
    let follows_label = short_index == 0 && !row.starts_line && row.lead == 0;
    // Spaces at the end of a line are often there by accident.
    let may_be_accidental = row.ends_line && row.min_gap < WIDE;

    if extra_left.is_some_and(|width| fits_cell(width, row.min_gap))
        && (extra_right == 0 || may_be_accidental)
    {
        Some(EmptyColumn { column: 0, guess: usual_lead.is_none().then_some(EDGE_SPACE) })
    } else if extra_left != Some(0) && usual_lead.is_some() && !follows_label {
        None
    } else if is_one_row_per_line(rows) {
        Some(EmptyColumn { column: 4, guess: (extra_right == 0).then_some(TRIMMED_ROW) })
    } else if fits_cell(extra_right, row.min_gap) || may_be_accidental && extra_right > row.min_gap {
        Some(EmptyColumn { column: 4, guess: usual_trail.is_none().then_some(EDGE_SPACE) })
    } else {
        None
    }
}

/// The left and right margins of the complete rows that start (or end) a line just as row `short_index` does, if there are any.
/// Returns `None` if their left margins differ.
fn usual_margins(rows: &[Row; 5], short_index: usize) -> Option<(Option<u16>, Option<u16>)> {
    let (row, mut lead, mut trail) = (rows[short_index], None, None);
    for (number, other) in rows.iter().enumerate().rev().filter(|(_, other)| !other.is_short) {
        // The first row has no indent if the text was copied starting at its first cell, or if it follows a label.
        // It is visited last, when the other rows' indent is known.
        let lost_indent = number == 0 && other.lead == 0 && lead.is_some();
        if other.starts_line == row.starts_line
            && !lost_indent
            && *lead.get_or_insert(other.lead) != other.lead
        {
            return None;
        }
        if other.ends_line == row.ends_line {
            trail = trail.max(Some(other.trail));
        }
    }
    Some((lead, trail))
}

/// Whether these rows are laid out as in a contest input: one on each line, with no gaps between cells.
pub fn is_one_row_per_line(rows: &[Row; 5]) -> bool {
    rows.iter().all(|row| row.starts_line && row.ends_line && row.min_gap == 0)
}
