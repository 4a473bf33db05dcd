//! Numbers every board, in the ASCII order of its text, so that a set of boards can be a bit set.
//!
//! A board is a *head*, its first 12 squares, and a *tail*. The head determines how many black knights the tail has and
//! whether it has the empty square, and so which list of tails can follow. A board's number is the start of its
//! head's range plus its tail's index in that list. Ranges start at multiples of 64, so that all the boards in one word
//! of the bit set share a head. This leaves 1% of the numbers unused.

use std::ops::Range;

use crate::{Board, Square};

const HEAD_LEN: u32 = 12;
const TAIL_LEN: u32 = 25 - HEAD_LEN;

/// A head or a tail: its black knights, and its empty square if it has one.
#[derive(Clone, Copy)]
struct Part {
    black: u32,
    empty: Option<u8>,
}

impl Part {
    /// Calls `visit` with each way to fill `squares`, in ASCII order: `*`, then `0`, then `1`.
    fn for_each_filling(self, squares: Range<u32>, visit: &mut dyn FnMut(Self)) {
        if squares.is_empty() {
            return visit(self);
        }
        let (square, rest) = (squares.start, squares.start + 1..squares.end);
        if self.empty.is_none() {
            Self { empty: Some(square as u8), ..self }.for_each_filling(rest.clone(), visit);
        }
        self.for_each_filling(rest.clone(), visit);
        Self { black: self.black | 1 << square, ..self }.for_each_filling(rest, visit);
    }

    /// The bits that this part contributes to a board.
    fn bits(self) -> u32 {
        self.black | u32::from(self.empty.unwrap_or(0)) << 25
    }
}

#[inline(always)]
fn head_index(black: u32, empty: u32) -> usize {
    ((if empty < HEAD_LEN { empty } else { HEAD_LEN }) << HEAD_LEN | black & ((1 << HEAD_LEN) - 1)) as usize
}

#[inline(always)]
fn tail_index(black: u32, empty: u32) -> usize {
    ((if empty < HEAD_LEN { 0 } else { empty - HEAD_LEN + 1 }) << TAIL_LEN | black >> HEAD_LEN) as usize
}

pub(in crate::lab) struct Numbering {
    /// The start of each head's range, by `head_index`.
    starts: Vec<u32>,
    /// Each tail's index in its list, by `tail_index`.
    offsets: Vec<u16>,
    /// Each head's bits, and how far its range starts after its list in `tails`, with wrapping.
    heads: Vec<(u32, usize)>,
    /// For each word of the bit set, the index of its boards' head in `heads`.
    head_of_word: Vec<u16>,
    /// The lists of tails, concatenated.
    tails: Vec<u32>,
}

impl Numbering {
    pub fn new() -> Self {
        let blank = Part { black: 0, empty: None };
        let list_index = |black: u32, has_empty: bool| 2 * black as usize + usize::from(has_empty);

        let mut lists = vec![Vec::new(); list_index(TAIL_LEN, true) + 1];
        let mut offsets = vec![0; (TAIL_LEN as usize + 1) << TAIL_LEN];
        blank.for_each_filling(HEAD_LEN..25, &mut |tail| {
            let list = &mut lists[list_index(tail.black.count_ones(), tail.empty.is_some())];
            offsets[tail_index(tail.black, tail.empty.map_or(0, u32::from))] = list.len() as u16;
            list.push(tail.bits());
        });
        let list_starts: Vec<usize> =
            (0..lists.len()).map(|list| lists[..list].iter().map(Vec::len).sum()).collect();

        let mut starts = vec![0; (HEAD_LEN as usize + 1) << HEAD_LEN];
        let (mut heads, mut head_of_word) = (Vec::new(), Vec::new());
        blank.for_each_filling(0..HEAD_LEN, &mut |head| {
            let (list, words) =
                (list_index(12 - head.black.count_ones(), head.empty.is_none()), head_of_word.len());
            starts[head_index(head.black, head.empty.map_or(HEAD_LEN, u32::from))] = 64 * words as u32;
            head_of_word.resize(words + lists[list].len().div_ceil(64), heads.len() as u16);
            heads.push((head.bits(), (64 * words).wrapping_sub(list_starts[list])));
        });
        Self { starts, offsets, heads, head_of_word, tails: lists.concat() }
    }

    /// How many `u64` words the bit set needs.
    pub fn words(&self) -> usize {
        self.head_of_word.len()
    }

    #[inline(always)]
    pub fn number(&self, board: Board) -> usize {
        let (black, empty) = (board.black(), board.empty().index() as u32);
        self.starts[head_index(black, empty)] as usize + usize::from(self.offsets[tail_index(black, empty)])
    }

    #[inline(always)]
    pub fn board(&self, number: usize) -> Board {
        let (head, shift) = self.heads[usize::from(self.head_of_word[number / 64])];
        let bits = head | self.tails[number.wrapping_sub(shift)];
        Board::from_parts(bits & ((1 << 25) - 1), Square::at(bits >> 25))
    }
}
