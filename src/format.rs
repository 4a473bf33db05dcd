//! Each judge's move limit, input format and output format.

use std::fmt::Display;

use crate::Board;

choices! {
    /// A judge's limit, and the form of its input and output.
    pub enum Format {
        /// UVa 10422 and Kattis: `Solvable in 7 move(s).`, up to 10 moves.
        Uva = "uva",
        /// SCOI2005, BZOJ 1085 and Luogu P2324: `7`, or `-1` beyond 15 moves.
        Scoi = "scoi",
        /// LightOJ: `Case 1: Solvable in 7 move(s).`, up to 15 moves.
        Lightoj = "lightoj",
        /// The distance, with no limit.
        Exact = "exact",
    }
}

impl Format {
    /// The move limit: a board that needs more moves is reported as unsolvable.
    pub fn limit(self) -> Option<u32> {
        match self {
            Self::Uva => Some(10),
            Self::Scoi | Self::Lightoj => Some(15),
            Self::Exact => None,
        }
    }

    pub(crate) fn within_limit(self, moves: u32) -> bool {
        self.limit().is_none_or(|limit| moves <= limit)
    }

    /// The most boards in one of this judge's files.
    pub fn case_limit(self) -> usize {
        match self {
            Self::Uva => 13,
            Self::Lightoj => 100,
            Self::Scoi | Self::Exact => 10,
        }
    }

    /// Whether this judge writes the empty square as a space, which is easily lost.
    pub(crate) fn writes_space(self) -> bool {
        matches!(self, Self::Uva | Self::Lightoj)
    }

    /// The input file for `boards`, exactly as this judge would write it.
    pub fn input(self, boards: &[Board]) -> String {
        let empty = if self.writes_space() { ' ' } else { '*' };
        let mut text = format!("{}\n", boards.len());
        for board in boards {
            text.extend(board.to_string().chars().map(|symbol| match symbol {
                '/' => '\n',
                '*' => empty,
                knight => knight,
            }));
            text.push('\n');
        }
        text
    }

    /// The output line for case `number`, with no line ending. A `distance` of `None` means beyond the limit.
    pub(crate) fn verdict(self, number: usize, distance: Option<impl Display>) -> String {
        let case = if self == Self::Lightoj { format!("Case {number}: ") } else { String::new() };
        match (self, distance) {
            (Self::Scoi | Self::Exact, Some(moves)) => moves.to_string(),
            (Self::Scoi | Self::Exact, None) => "-1".to_owned(),
            (_, Some(moves)) => format!("{case}Solvable in {moves} move(s)."),
            (_, None) => format!("{case}Unsolvable in less than {} move(s).", self.limit().unwrap_or(0) + 1),
        }
    }
}
