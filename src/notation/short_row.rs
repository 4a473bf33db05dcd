//! Stage 3: decides which end of a four-cell row is the empty square, by comparing its margins with the other rows'.

use super::rows::Row;
use super::spacing::{WIDE, fits_cell};
use crate::{Assumption, Square};

type Guess = fn(Square) -> Assumption;

/// Guess: `0111` on a line of a judge's file lost the space in its last column.
const TRIMMED_ROW: Guess = |square| Assumption::TrimmedRow { square };
/// Guess: the space before ` 1011/10111/…` is the empty square, although no other row rules out that it is an indent.
const EDGE_SPACE: Guess = |square| Assumption::EdgeSpace { square };

pub struct EmptyColumn {
    pub column: usize,
    pub guess: Option<Guess>,
}

/// Finds the empty square's column in row `short`. Returns `None` if the spacing is ambiguous.
pub fn place_empty(rows: &[Row; 5], short: usize) -> Option<EmptyColumn> {
    let row = rows[short];
    let (usual_lead, usual_trail) = usual_margins(rows, short)?;
    let lead = row.lead.checked_sub(usual_lead.unwrap_or(0));
    let trail = row.trail.saturating_sub(usual_trail.unwrap_or(0));
    let follows_label = short == 0 && !row.starts_line && row.lead == 0;
    // Spaces at the end of a line are often there by accident.
    let may_be_stray = row.ends_line && row.min_gap < WIDE;

    if lead.is_some_and(|lead| fits_cell(lead, row.min_gap)) && (trail == 0 || may_be_stray) {
        Some(EmptyColumn { column: 0, guess: usual_lead.is_none().then_some(EDGE_SPACE) })
    } else if lead != Some(0) && usual_lead.is_some() && !follows_label {
        None
    } else if is_one_row_per_line(rows) {
        Some(EmptyColumn { column: 4, guess: (trail == 0).then_some(TRIMMED_ROW) })
    } else if fits_cell(trail, row.min_gap) || may_be_stray && trail > row.min_gap {
        Some(EmptyColumn { column: 4, guess: usual_trail.is_none().then_some(EDGE_SPACE) })
    } else {
        None
    }
}

/// The left and right margins of the other rows that start (or end) a line just as row `short` does, if there are any.
/// Returns `None` if their left margins differ.
fn usual_margins(rows: &[Row; 5], short: usize) -> Option<(Option<u16>, Option<u16>)> {
    let (row, mut lead, mut trail) = (rows[short], None, None);
    for (number, other) in rows.iter().enumerate().rev().filter(|&(number, _)| number != short) {
        // The first row has no indent if the text was copied starting at its first cell, or if it follows a label.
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

/// Whether these rows are laid out as in a judge's file.
pub fn is_one_row_per_line(rows: &[Row; 5]) -> bool {
    rows.iter().all(|row| row.starts_line && row.ends_line && row.min_gap == 0)
}
