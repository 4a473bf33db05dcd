//! Numbers every board, in the ASCII order of its text, so that a set of boards can be a bit set.
//!
//! A board is a *head*, its first 12 squares, and a *tail*. The head determines how many black knights the tail has and
//! whether it has the empty square, and so which list of tails can follow. A board's number is its head's first number
//! plus its tail's index in that list. Each head begins at a multiple of 64, which leaves 1% unused.

use std::ops::Range;

use crate::{Board, Square};

const HEAD: u32 = 12;
const TAIL: u32 = 25 - HEAD;

/// The knights and the empty square, if it is there, of a head or a tail.
#[derive(Clone, Copy)]
struct Part {
    black: u32,
    empty: Option<u8>,
}

impl Part {
    /// Calls `visit` with each way to fill `squares`, in ASCII order: `*`, then `0`, then `1`.
    fn fill(self, squares: Range<u32>, visit: &mut dyn FnMut(Self)) {
        if squares.is_empty() {
            return visit(self);
        }
        let (square, rest) = (squares.start, squares.start + 1..squares.end);
        if self.empty.is_none() {
            Self { empty: Some(square as u8), ..self }.fill(rest.clone(), visit);
        }
        self.fill(rest.clone(), visit);
        Self { black: self.black | 1 << square, ..self }.fill(rest, visit);
    }

    /// The bits that this part contributes to a board.
    fn bits(self) -> u32 {
        self.black | u32::from(self.empty.unwrap_or(0)) << 25
    }
}

#[inline(always)]
fn head_index(black: u32, empty: u32) -> usize {
    ((if empty < HEAD { empty } else { HEAD }) << HEAD | black & ((1 << HEAD) - 1)) as usize
}

#[inline(always)]
fn tail_index(black: u32, empty: u32) -> usize {
    ((if empty < HEAD { 0 } else { empty - HEAD + 1 }) << TAIL | black >> HEAD) as usize
}

/// The boards of 64 consecutive numbers: one head's bits, and where their tails begin in `Numbering::tails`.
#[derive(Clone, Copy, Default)]
pub(super) struct Word {
    head: u32,
    tails: usize,
    /// The head's index in `Numbering::heads`.
    rank: usize,
}

struct Head {
    first_word: usize,
    first: Word,
}

pub(super) struct Numbering {
    /// Each head's first number, by `head_index`.
    starts: Vec<u32>,
    /// Each tail's index in its list, by `tail_index`.
    offsets: Vec<u16>,
    heads: Vec<Head>,
    /// The lists of tails, concatenated.
    tails: Vec<u32>,
    words: usize,
}

impl Numbering {
    pub fn new() -> Self {
        let blank = Part { black: 0, empty: None };
        let list_of = |black: u32, has_empty: bool| 2 * black as usize + usize::from(has_empty);

        let mut lists = vec![Vec::new(); list_of(TAIL, true) + 1];
        let mut offsets = vec![0; (TAIL as usize + 1) << TAIL];
        blank.fill(HEAD..25, &mut |tail| {
            let list = &mut lists[list_of(tail.black.count_ones(), tail.empty.is_some())];
            offsets[tail_index(tail.black, tail.empty.map_or(0, u32::from))] = list.len() as u16;
            list.push(tail.bits());
        });
        let list_starts: Vec<usize> =
            (0..lists.len()).map(|list| lists[..list].iter().map(Vec::len).sum()).collect();

        let (mut starts, mut heads, mut words) = (vec![0; (HEAD as usize + 1) << HEAD], Vec::new(), 0);
        blank.fill(0..HEAD, &mut |head| {
            let list = list_of(12 - head.black.count_ones(), head.empty.is_none());
            starts[head_index(head.black, head.empty.map_or(HEAD, u32::from))] = 64 * words as u32;
            let first = Word { head: head.bits(), tails: list_starts[list], rank: heads.len() };
            heads.push(Head { first_word: words, first });
            words += lists[list].len().div_ceil(64);
        });
        Self { starts, offsets, heads, tails: lists.concat(), words }
    }

    /// Every number is less than 64 times this.
    pub fn words(&self) -> usize {
        self.words
    }

    #[inline(always)]
    pub fn number(&self, board: Board) -> usize {
        let (black, empty) = (board.black(), board.empty().index() as u32);
        self.starts[head_index(black, empty)] as usize + usize::from(self.offsets[tail_index(black, empty)])
    }

    /// The boards numbered from 64 times `index`. The scan for them starts at the `earlier` word.
    #[inline(always)]
    pub fn word(&self, index: usize, earlier: Word) -> Word {
        let mut rank = earlier.rank;
        while self.heads.get(rank + 1).is_some_and(|next| next.first_word <= index) {
            rank += 1;
        }
        let head = &self.heads[rank];
        Word { tails: head.first.tails + 64 * (index - head.first_word), ..head.first }
    }

    #[inline(always)]
    pub fn board(&self, word: Word, bit: u32) -> Board {
        let bits = word.head | self.tails[word.tails + bit as usize];
        Board::from_parts(bits & ((1 << 25) - 1), Square::at(bits >> 25))
    }
}
