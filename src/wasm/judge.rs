//! JavaScript bindings for judging files and reviewing a program's output.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::input::{self, Options};
use super::task::Task;
use crate::judge::{DistancesJob, Format, JudgeJob, Judged, ReviewJob, Run, possible_formats};
use crate::{Board, Note, Problem, PuzzleError};

fn required_format(options: &JsValue) -> Result<Format, PuzzleError> {
    let choices = Format::NAMED.iter().map(|choice| choice.0).collect();
    let format = Options::new(options, &["format"])?.choice("format", Format::NAMED)?;
    format.ok_or(Problem::OptionChoice { name: "format", choices }.into())
}

fn judge_job(text: &JsValue, options: &JsValue) -> Result<(JudgeJob, Format), PuzzleError> {
    let options = Options::new(options, &["format", "trimmed"])?;
    let format = options.choice("format", Format::NAMED)?.unwrap_or(Format::Exact);
    let is_trimmed = options.flag("trimmed")?;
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
    notes: Vec<Note>,
}

#[wasm_bindgen(js_name = reportTask)]
pub fn report_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let (job, format) = judge_job(text, options)?;
    Ok(Task::new(job, move |Judged { output, cases, notes }| {
        let boards = cases.iter().fold(String::new(), |boards, case| boards + &case.board.to_string() + "\n");
        Report { format, limit: format.limit(), case_limit: format.case_limit(), output, boards, notes }
    }))
}

/// A task that is already done, so that slow work with no search can also run in the worker.
fn ready(result: impl Serialize + Send + 'static) -> Task {
    Task::new(DistancesJob::of(Vec::new(), |_| result), |result| result)
}

#[wasm_bindgen(js_name = formatsTask)]
pub fn formats_task(text: &JsValue, output: &JsValue) -> Result<Task, PuzzleError> {
    Ok(ready(possible_formats(&input::text(text)?, &input::text(output)?)))
}

/// The boards of a text in a judge's exact input form.
#[wasm_bindgen(js_name = rewriteTask)]
pub fn rewrite_task(text: &JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let format = required_format(options)?;
    Ok(ready(format.input(&crate::parse(&input::text(text)?)?.boards)))
}

/// Reviews the first of `runs`. The others are used only to infer the cause.
#[wasm_bindgen(js_name = reviewTask)]
pub fn review_task(runs: JsValue, options: &JsValue) -> Result<Task, PuzzleError> {
    let format = required_format(options)?;
    // Each is `[boards, output]`, the boards being canonical and one a line, as in a `Report`.
    let texts: Vec<(String, String)> = serde_wasm_bindgen::from_value(runs).map_err(|_| Problem::NotText)?;
    let boards = texts.iter().map(|(boards, _)| boards.lines().map(str::parse).collect());
    let boards: Vec<Vec<Board>> = boards.collect::<Result<_, _>>()?;
    let runs: Vec<Run> =
        boards.iter().zip(&texts).map(|(boards, (_, output))| Run { boards, output }).collect();
    let (&run, others) = runs.split_first().ok_or(Problem::Empty)?;
    Ok(Task::new(ReviewJob::new(format, run, others), |review| review))
}
