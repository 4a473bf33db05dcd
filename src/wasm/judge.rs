//! JavaScript bindings for judging files and reviewing a program's output.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::format::{format, required_format};
use super::input::{self, Options};
use super::task::Task;
use crate::judge::{Format, JudgeJob, Judged, ReviewJob, Run, possible_formats};
use crate::{Board, Job, Note, Problem, PuzzleError, Solver};

fn judge_job(text: &JsValue, options: &JsValue) -> Result<(JudgeJob, Format), PuzzleError> {
    let options = Options::new(options, &["format", "trimmed"])?;
    let (format, is_trimmed) = (format(&options)?.unwrap_or(Format::Exact), options.flag("trimmed")?);
    let parsed = crate::parse_with(&input::text(text)?, is_trimmed.unwrap_or(false))?;
    Ok((JudgeJob::new(parsed, format), format))
}

#[wasm_bindgen(js_name = judgeTask)]
pub fn judge_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    Ok(Task::new(judge_job(text, options)?.0, |judged| judged))
}

/// A judged file as a few long strings, which pass between threads much faster than one object per board.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Report {
    format: Format,
    limit: Option<u32>,
    /// The most boards in one of the judge's files.
    case_limit: usize,
    /// The judge's output.
    output: String,
    /// The canonical boards, one a line.
    boards: String,
    notes: Vec<CaseNote>,
}

/// A note, and the 1-based number of the case that it affects. A note about ignored text has no case.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct CaseNote {
    case: Option<usize>,
    note: Note,
}

#[wasm_bindgen(js_name = reportTask)]
pub fn report_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let (job, format) = judge_job(text, options)?;
    Ok(Task::new(job, move |Judged { output, cases, notes }| {
        let boards = cases.iter().fold(String::new(), |boards, case| boards + &case.board.to_string() + "\n");
        let with_case = |note: Note| CaseNote { case: note.board_index.map(|index| index + 1), note };
        Report {
            format,
            limit: format.limit(),
            case_limit: format.case_limit(),
            output,
            boards,
            notes: notes.into_iter().map(with_case).collect(),
        }
    }))
}

/// Wraps a computed result as a [`Job`], so that slow work with no search can also run in the worker.
struct ReadyJob<T>(Option<T>);

impl<T> Job for ReadyJob<T> {
    type Output = T;

    fn advance(&mut self, _: &mut Solver, _: &mut u64) -> Option<T> {
        self.0.take()
    }
}

#[wasm_bindgen(js_name = formatsTask)]
pub fn formats_task(text: &JsValue, output: &JsValue) -> Result<Task, PuzzleError> {
    let formats = possible_formats(&input::text(text)?, &input::text(output)?);
    Ok(Task::new(ReadyJob(Some(formats)), |formats| formats))
}

/// The boards of a text in a judge's exact input form.
#[wasm_bindgen(js_name = rewriteTask)]
pub fn rewrite_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let format = required_format(&Options::new(options, &["format"])?)?;
    let written = format.input(&crate::parse(&input::text(text)?)?.boards);
    Ok(Task::new(ReadyJob(Some(written)), |written| written))
}

/// Reads `[boards, output]`, the boards being canonical and one a line, as in a [`Report`].
fn parse_run(run: JsValue) -> Result<(Vec<Board>, String), PuzzleError> {
    // Skips the input size limit, because either string may be longer than the largest accepted file.
    let part = |index| Array::from(&run).get(index).as_string().ok_or(Problem::NotText);
    Ok((part(0)?.lines().map(str::parse).collect::<Result<_, _>>()?, part(1)?))
}

/// Reviews the first of `runs`. The others are used only to infer the cause.
#[wasm_bindgen(js_name = reviewTask)]
pub fn review_task(runs: &Array, options: &JsValue) -> Result<Task, PuzzleError> {
    let format = required_format(&Options::new(options, &["format"])?)?;
    let parsed = runs.iter().map(parse_run).collect::<Result<Vec<_>, _>>()?;
    let runs: Vec<Run> = parsed.iter().map(|(boards, output)| Run { boards, output }).collect();
    let (&run, others) = runs.split_first().ok_or(Problem::Empty)?;
    Ok(Task::new(ReviewJob::new(format, run, others), |review| review))
}
