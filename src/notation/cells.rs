//! Five rows to a board: what their symbols mean, and where an unwritten empty square is.

use super::Fault;
use super::rows::{Row, WIDE, fits_cell};
use super::symbols::{MINUS_ONE, count, is_empty_square};
use crate::{Assumption, Board, Color, Problem, Square};

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Digits,
    Letters,
    Fen,
}

/// The board that `rows` of the folded `text` make, and what was assumed at which index.
pub fn read_board(text: &[u8], rows: &[Row; 5]) -> Result<(Board, Option<(Assumption, usize)>), Fault> {
    let mut symbols = [0; 25];
    for (index, symbol) in symbols.iter_mut().enumerate() {
        *symbol = rows[index / 5].cells[index % 5];
    }
    let start = rows[0].at as usize;
    let meaningless = |index: usize| {
        let from = rows[index / 5].at as usize;
        Fault::character(from + text[from..].iter().position(|&symbol| symbol == symbols[index]).unwrap_or(0))
    };

    if count(&symbols, |symbol| symbol == b'1') == 12 && count(&symbols, |symbol| symbol == b'2') == 12 {
        return Err(Fault { problem: Problem::UnknownColors, at: start });
    }
    let notation = if count(&symbols, |symbol| matches!(symbol, b'N' | b'n')) > 12 {
        Notation::Fen
    } else if count(&symbols, |symbol| matches!(symbol, b'W' | b'w' | b'B' | b'b')) > 12 {
        Notation::Letters
    } else {
        Notation::Digits
    };
    let mut has_empty = count(&symbols, |symbol| is_empty_square(symbol) || symbol == b' ') > 0;
    let mut cells = [None; 25];
    for (index, &symbol) in symbols.iter().enumerate() {
        let is_short = rows[index / 5].is_short;
        match (notation, symbol) {
            (Notation::Digits, b'0') | (Notation::Letters, b'W' | b'w') | (Notation::Fen, b'N') => {
                cells[index] = Some(Color::White);
            }
            (Notation::Digits, b'1') | (Notation::Letters, b'B' | b'b') | (Notation::Fen, b'n') => {
                cells[index] = Some(Color::Black);
            }
            (Notation::Fen, b'1') => has_empty = true,
            (Notation::Digits, b'2') if !has_empty => has_empty = true,
            // In `01-11` the dash is a cell of its own.
            (Notation::Digits, MINUS_ONE) if !has_empty && (!is_short || rows[index / 5].pitch > 0) => {
                has_empty = true;
            }
            _ if is_empty_square(symbol) || symbol == b' ' || is_short && index % 5 == 4 => {}
            _ => return Err(meaningless(index)),
        }
    }

    // A blank field is the empty square only if the row has no second one at either end.
    for row in rows.iter().filter(|row| row.pitch >= WIDE && row.cells.contains(&b' ')) {
        let outdone =
            |margin: fn(&Row) -> u16| rows.iter().filter(|other| margin(other) < margin(row)).count();
        if outdone(|row| row.lead / WIDE) == 4 && !row.starts_line || outdone(|row| row.trail / WIDE) == 4 {
            return Err(Fault { problem: Problem::RowLength { cells: 6 }, at: row.at as usize });
        }
    }

    let mut assumed = None;
    for (number, row) in rows.iter().enumerate().filter(|(_, row)| row.is_short) {
        let at = row.at as usize;
        if has_empty || rows[number + 1..].iter().any(|other| other.is_short) {
            return Err(Fault { problem: Problem::RowLength { cells: 4 }, at });
        }
        let (column, assumption) =
            place_empty(rows, number).ok_or(Fault { problem: Problem::LostEmpty, at })?;
        if column == 0 {
            for index in (number * 5..number * 5 + 4).rev() {
                cells.swap(index, index + 1);
            }
        }
        assumed = assumption.map(|assume| (assume(Square::at((number * 5 + column) as u32)), at));
    }
    let board = Board::from_cells(cells).map_err(|error| Fault { problem: error.problem, at: start })?;
    Ok((board, assumed))
}

type Assume = fn(Square) -> Assumption;

/// The column, first or last, that the short row lacks, going by how its margins differ from the other rows'.
fn place_empty(rows: &[Row; 5], short: usize) -> Option<(usize, Option<Assume>)> {
    let row = rows[short];
    let (mut usual_lead, mut usual_trail) = (None, None);
    for (number, other) in rows.iter().enumerate().rev().filter(|&(number, _)| number != short) {
        // A selection that starts at the first cell leaves that row's indent behind, and so does a label.
        let lost_indent =
            number == 0 && usual_lead.is_some_and(|usual| other.lead < usual) && other.lead == 0;
        if other.starts_line == row.starts_line
            && !lost_indent
            && *usual_lead.get_or_insert(other.lead) != other.lead
        {
            return None;
        }
        if other.ends_line == row.ends_line {
            usual_trail = usual_trail.max(Some(other.trail));
        }
    }
    // The first row of a line, like the last, has none to be compared with.
    let lead = row.lead.checked_sub(usual_lead.unwrap_or(0));
    let trail = row.trail.saturating_sub(usual_trail.unwrap_or(0));
    let unless_compared =
        |usual: Option<u16>| usual.is_none().then_some((|square| Assumption::EdgeSpace { square }) as Assume);
    let follows_label = short == 0 && !row.starts_line && row.lead == 0;
    let may_be_stray = row.ends_line && row.pitch < WIDE;

    if lead.is_some_and(|lead| fits_cell(lead, row.pitch)) && (trail == 0 || may_be_stray) {
        Some((0, unless_compared(usual_lead)))
    } else if lead != Some(0) && usual_lead.is_some() && !follows_label {
        None
    } else if is_one_to_a_line(rows) {
        Some((4, (trail == 0).then_some(|square| Assumption::TrimmedRow { square })))
    } else if fits_cell(trail, row.pitch) || may_be_stray && trail > row.pitch {
        Some((4, unless_compared(usual_trail)))
    } else {
        None
    }
}

/// Whether these rows are laid out as in a judge's file.
pub fn is_one_to_a_line(rows: &[Row; 5]) -> bool {
    rows.iter().all(|row| row.starts_line && row.ends_line && row.pitch == 0)
}
