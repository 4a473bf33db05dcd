//! JavaScript bindings for generating boards and test input.

use js_sys::Math;
use wasm_bindgen::prelude::*;

use super::input::{self, Options};
use super::task::Task;
use crate::format::Format;
use crate::generate::{GenerateJob, MAX_DISTANCE, SetJob, TestKind};
use crate::{Problem, PuzzleError};

fn distance(options: &Options) -> Result<u32, PuzzleError> {
    let missing = Problem::OptionRange { name: "distance", min: 0, max: Some(MAX_DISTANCE) };
    options.whole("distance", Some(MAX_DISTANCE))?.ok_or(missing.into())
}

/// The seed given, or else a random one.
fn seed(options: &Options) -> Result<String, PuzzleError> {
    let seed = options.get("seed").unwrap_or_else(|| Math::random().into());
    if !seed.is_string() && !seed.as_f64().is_some_and(f64::is_finite) {
        return Err(Problem::BadSeed.into());
    }
    input::text_or_number(seed)
}

#[wasm_bindgen(js_name = generateTask)]
pub fn generate_task(options: &JsValue) -> Result<Task, PuzzleError> {
    let options = Options::new(options, &["distance", "seed"])?;
    Ok(Task::new(GenerateJob::new(distance(&options)?, &seed(&options)?)?, |board| board))
}

/// Generates a judge's input file: boards at `distance` if given, else boards of `kind`, else tricky boards.
#[wasm_bindgen(js_name = testInputTask)]
pub fn test_input_task(options: &JsValue) -> Result<Task, PuzzleError> {
    let options = Options::new(options, &["distance", "kind", "count", "distinct", "seed", "format"])?;
    let (format, seed) = (options.choice("format", Format::NAMED)?.unwrap_or(Format::Exact), seed(&options)?);
    // An invalid count becomes 0, so that the job rejects it with a message that has the correct range.
    let count = options.whole("count", None).unwrap_or(Some(0));
    let job = match (options.get("distance"), options.choice("kind", TestKind::NAMED)?) {
        (Some(_), _) => SetJob::at_distance(distance(&options)?, count.unwrap_or(1), &seed)?,
        (None, Some(kind)) => SetJob::of_kind(kind, format, &seed),
        (None, None) => SetJob::tricky(format, count, &seed)?,
    };
    let job = if options.flag("distinct")? == Some(true) { job.distinct()? } else { job };
    Ok(Task::new(job, move |boards| format.input(&boards)))
}
