//! Judging files.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::{self, Options};
use super::task::Task;
use crate::judge::{Difference, Format, JudgeJob, Judged, compare};
use crate::{Job, Note, Problem, PuzzleError, Solver};

const FORMATS: [(&str, Format); 4] =
    [("uva", Format::Uva), ("scoi", Format::Scoi), ("lightoj", Format::Lightoj), ("exact", Format::Exact)];

/// As many notes as anyone reads.
const SHOWN_NOTES: usize = 20;

pub(super) fn format(options: &Options) -> Result<Option<Format>, PuzzleError> {
    options.choice("format", &FORMATS)
}

fn required_format(options: &JsValue) -> Result<Format, PuzzleError> {
    let choices = FORMATS.map(|(name, _)| name).to_vec();
    format(&Options::new(options, &["format"])?)?
        .ok_or(Problem::OptionChoice { name: "format", choices }.into())
}

#[wasm_bindgen(js_name = judgeTask)]
pub fn judge_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let format = format(&Options::new(options, &["format"])?)?.unwrap_or(Format::Exact);
    Ok(Task::new(JudgeJob::new(&input::text(text)?, Some(format))?, |judged| judged))
}

/// A judged file as a few long strings, which cross between threads far faster than an object a board.
#[derive(Serialize, Tsify)]
struct Report {
    format: Format,
    /// The judge's output.
    output: String,
    /// The canonical boards, one a line.
    boards: String,
    /// The first few notes, and how many follow them.
    notes: Vec<Note>,
    #[serde(rename = "moreNotes")]
    more_notes: usize,
}

/// Judges in the format given, or else in the one that the text seems to be written for.
#[wasm_bindgen(js_name = reportTask)]
pub fn report_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let job = JudgeJob::new(&input::text(text)?, format(&Options::new(options, &["format"])?)?)?;
    let format = job.format();
    Ok(Task::new(job, move |Judged { output, cases, mut notes }| {
        let boards = cases.iter().fold(String::new(), |boards, case| boards + &case.board.to_string() + "\n");
        let more_notes = notes.len().saturating_sub(SHOWN_NOTES);
        notes.truncate(SHOWN_NOTES);
        Report { format, output, boards, notes, more_notes }
    }))
}

/// Work that needs no solver, but is too long for a page's own thread when the text is.
struct Done<T>(Option<T>);

impl<T> Job for Done<T> {
    type Output = T;

    fn advance(&mut self, _: &mut Solver, _: &mut u64) -> Option<T> {
        self.0.take()
    }
}

/// The boards of a text in a judge's exact input form.
#[wasm_bindgen(js_name = rewriteTask)]
pub fn rewrite_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let written = required_format(options)?.input(&crate::parse(&input::text(text)?)?.boards);
    Ok(Task::new(Done(Some(written)), |written| written))
}

#[wasm_bindgen(js_name = compareTask)]
pub fn compare_task(expected: &JsValue, found: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    // The answers to the longest file that is read are longer than that file.
    let whole = |output: &JsValue| output.as_string().ok_or(Problem::NotText);
    let difference: Option<Difference> =
        compare(required_format(options)?, &whole(expected)?, &whole(found)?);
    Ok(Task::new(Done(Some(difference)), |difference| difference))
}
