//! The files that a contest program is tested on, the simplest first.

use std::collections::VecDeque;

use super::{SetJob, TestKind};
use crate::format::Format;
use crate::solver::JOB_FINISHED_MESSAGE;
use crate::{Board, Job, Solver};

const TRICKY_FILES: u32 = 20;

/// One input file, within its judge's limit on cases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TestFile {
    /// The kind of boards that it contains.
    pub kind: TestKind,
    /// The boards, in the file's order.
    pub boards: Vec<Board>,
}

/// Makes the files of every [`TestKind`], in that order. With the seed `S`, tricky file `i` of 20 has the seed `S:i`.
#[derive(Debug)]
pub struct TestFilesJob {
    case_limit: usize,
    sets: VecDeque<(TestKind, SetJob)>,
    files: Vec<TestFile>,
}

impl TestFilesJob {
    /// Creates the job without running it.
    pub fn new(format: Format, seed: &str) -> Self {
        let set = |kind, seed: &str| (kind, SetJob::of_kind(kind, format, seed));
        let mut sets = VecDeque::from([set(TestKind::Near, seed)]);
        sets.extend((1..=TRICKY_FILES).map(|number| set(TestKind::Tricky, &format!("{seed}:{number}"))));
        sets.extend([set(TestKind::Limit, seed), set(TestKind::Costliest, seed)]);
        Self { case_limit: format.case_limit(), sets, files: Vec::new() }
    }
}

impl Job for TestFilesJob {
    type Output = Vec<TestFile>;

    fn advance(&mut self, solver: &mut Solver, budget: &mut u64) -> Option<Vec<TestFile>> {
        assert!(!self.sets.is_empty(), "{JOB_FINISHED_MESSAGE}");
        while let Some((kind, set)) = self.sets.front_mut() {
            let boards = set.advance(solver, budget)?;
            let file = |boards: &[Board]| TestFile { kind: *kind, boards: boards.to_vec() };
            self.files.extend(boards.chunks(self.case_limit).map(file));
            self.sets.pop_front();
        }
        Some(std::mem::take(&mut self.files))
    }
}
