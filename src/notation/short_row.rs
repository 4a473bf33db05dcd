//! Finds the empty square of a four-cell row, by comparing its spacing with that of the board's other rows.

use super::rows::{Inside, Row, Spacing, WIDE};

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    /// The spacing shows the empty square in this column.
    Shown(usize),
    /// The row has no extra space anywhere, as if it had been trimmed.
    Missing,
    /// The row has extra space in two places, or too much in one.
    Unclear,
}

/// The column of the empty square in `rows[index]`.
pub fn empty_column(rows: &[Row], index: usize) -> Column {
    let Spacing { lead, trail, gap, inside, starts_line, ends_line } = rows[index].spacing;
    let (mut usual_lead, mut usual_trail) = (None, None);
    for (number, Row { spacing: other, .. }) in rows.iter().enumerate().filter(|(_, row)| !row.is_short) {
        // A space is padding only if every other row has it. A separator is padding if any other row has it.
        let usual = |so_far: Option<u16>, margin: u16| match so_far {
            Some(so_far) if gap < WIDE => Some(so_far.min(margin)),
            Some(so_far) => Some(so_far.max(margin)),
            None => Some(margin),
        };
        // Copying a board often loses the indent of its first row, and the trailing spaces of its last.
        if other.starts_line == starts_line && (number > 0 || other.lead > 0) {
            usual_lead = usual(usual_lead, other.lead);
        }
        if other.ends_line == ends_line && (number < 4 || other.trail > 0) {
            usual_trail = usual(usual_trail, other.trail);
        }
    }
    let left = match usual_lead {
        // With no other row to compare, a margin wider than one cell is an indent.
        None if lead > gap + 1 => 0,
        _ => lead.saturating_sub(usual_lead.unwrap_or(0)),
    };
    let right = trail.saturating_sub(usual_trail.unwrap_or(0));

    match inside {
        Inside::Space(cells) => Column::Shown(cells.into()),
        // A gap can be doubled by accident, so it counts only if neither margin has room for a cell.
        Inside::Doubled(cells) if left.max(right) < gap.max(2) => Column::Shown(cells.into()),
        Inside::Even if left == 0 && right == 0 => Column::Missing,
        Inside::Even if left == 0 => Column::Shown(4),
        Inside::Even if right == 0 && left <= gap + 1 => Column::Shown(0),
        _ => Column::Unclear,
    }
}
