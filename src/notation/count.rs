//! Finds the count: a number before the boards that says how many there are.

use super::blame::stray_line_error;
use super::cells::read_board;
use super::lines::{Kind, Line, Lines};
use super::span::Span;
use super::symbols::{is_content, is_layout, number};
use super::text::RawError;
use crate::Problem;

#[derive(Clone, Copy)]
pub struct Count {
    pub stated: usize,
    /// The index of its line in [`Lines::others`].
    pub line: usize,
}

/// The last number before the first row. A number between two boards is an error.
pub fn find(lines: &Lines) -> Result<Option<Count>, RawError> {
    let mut count = None::<Count>;
    for (index, line) in lines.others.iter().enumerate() {
        if line.kind != Kind::Number || line.row == lines.rows.len() || !line.row.is_multiple_of(5) {
            continue;
        }
        let mut below = lines.others[index + 1..].iter().take_while(|next| next.row == line.row);
        let is_last = !below.any(|next| next.kind == Kind::Number);
        let stated = number(line.span.skip_to(is_content).without_last(is_layout).symbols());
        match (line.row, stated) {
            _ if !is_last => {}
            (0, Some(stated)) => count = Some(Count { stated, line: index }),
            (row, Some(..1000)) if count.is_some_and(|count| count.stated == row / 5) => {
                return Err(RawError { problem: Problem::SecondCount, at: line.at() });
            }
            _ => return Err(stray_line_error(line)),
        }
    }
    Ok(count)
}

/// Makes row `row` a number, if it could be one, such as `10000`, and about that many boards follow it. It stays a row if
/// it is needed to complete the first board. Unless the number is exactly right, this only decides the error.
pub fn reclassify_row<'a>(text: Span<'a>, lines: &mut Lines<'a>, row: usize) {
    let Some(candidate) = lines.rows.get(row).filter(|candidate| candidate.cells[0] != b'0') else { return };
    let span = text.after(candidate.at()).first_run(is_content);
    let Some(stated) = number(span.symbols()).filter(|_| span.len() >= 4) else { return };
    let following = lines.rows.len() - row - 1;
    let is_near = (following / 10..=following / 2).contains(&stated);
    let lacks_a_cell = candidate.is_short && candidate.spacing.lead.max(candidate.spacing.trail) == 0;
    let is_spare = following.is_multiple_of(5) && (is_near || lacks_a_cell);
    if is_spare || is_near && read_board(text, &lines.rows[row..]).is_err() {
        lines.rows.remove(row);
        let index = lines.others.iter().take_while(|line| line.row <= row).count();
        lines.others[index..].iter_mut().for_each(|line| line.row -= 1);
        lines.others.insert(index, Line { kind: Kind::Number, span, row });
    }
}
