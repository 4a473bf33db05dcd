//! A range of symbols that keeps its position in the whole text.

use super::symbols::{count, is_cell, is_content, leading, trailing};

#[derive(Clone, Copy)]
pub struct Span<'a> {
    /// All the symbols of the text, into which `start` and `end` point.
    pub text: &'a [u8],
    pub start: usize,
    pub end: usize,
}

impl<'a> Span<'a> {
    pub fn of(text: &'a [u8]) -> Self {
        Self { text, start: 0, end: text.len() }
    }

    pub fn symbols(self) -> &'a [u8] {
        &self.text[self.start..self.end]
    }

    pub fn between(self, start: usize, end: usize) -> Self {
        Self { text: self.text, start, end }
    }

    pub fn after(self, start: usize) -> Self {
        self.between(start, self.end)
    }

    pub fn before(self, end: usize) -> Self {
        self.between(self.start, end)
    }

    /// The index of the first `wanted` symbol, or else the end.
    pub fn find(self, wanted: fn(u8) -> bool) -> usize {
        self.symbols().iter().position(|&symbol| wanted(symbol)).map_or(self.end, |index| self.start + index)
    }

    /// The span from its first `wanted` symbol on.
    pub fn skip_to(self, wanted: fn(u8) -> bool) -> Self {
        self.after(self.find(wanted))
    }

    /// The span without the `unwanted` symbols at its end.
    pub fn without_last(self, unwanted: fn(u8) -> bool) -> Self {
        self.before(self.end - trailing(self.symbols(), unwanted))
    }

    /// The first run of `wanted` symbols, which is empty and at the end if there is none.
    pub fn first_run(self, wanted: fn(u8) -> bool) -> Self {
        let rest = self.skip_to(wanted);
        rest.before(rest.start + leading(rest.symbols(), wanted))
    }

    pub fn first_line(self) -> Self {
        self.before(self.find(|symbol| symbol == b'\n'))
    }

    pub fn has(self, wanted: fn(u8) -> bool) -> bool {
        self.find(wanted) < self.end
    }

    pub fn len(self) -> usize {
        self.end - self.start
    }

    pub fn cells(self) -> usize {
        count(self.symbols(), is_cell)
    }

    /// The number of symbols that are neither spaces nor separators.
    pub fn width(self) -> usize {
        count(self.symbols(), is_content)
    }

    pub fn starts_line(self) -> bool {
        self.text[..self.start].last().is_none_or(|&symbol| symbol == b'\n')
    }

    pub fn ends_line(self) -> bool {
        self.text.get(self.end).is_none_or(|&symbol| symbol == b'\n')
    }

    /// The parts between `separators`, including empty parts.
    pub fn split(self, separators: &'static [u8]) -> impl Iterator<Item = Self> {
        let is_separator = |symbol: &u8| separators.iter().any(|separator| separator == symbol);
        let mut start = self.start;
        self.symbols().split(is_separator).map(move |symbols| {
            let part = self.between(start, start + symbols.len());
            start = part.end + 1;
            part
        })
    }
}
