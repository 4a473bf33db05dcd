//! Rust values to plain JavaScript data.

use js_sys::Reflect;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::{Problem, PuzzleError};

#[wasm_bindgen(typescript_custom_section)]
const WRITTEN_AS_TEXT: &str = r#"
/** A board in the canonical form, such as `11111/01111/00*11/00001/00000`. */
export type Board = string;
/** A square's name, from `a1` to `e5`. */
export type Square = string;
"#;

/// `value` as objects, arrays, strings, numbers and `null`.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

/// An error as plain data.
#[derive(Serialize, Tsify)]
struct PlainError {
    code: &'static str,
    message: String,
    details: Problem,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl From<PuzzleError> for JsValue {
    fn from(error: PuzzleError) -> Self {
        let data = to_js(&PlainError {
            code: error.problem.code(),
            message: error.to_string(),
            line: error.place.map(|place| place.line),
            column: error.place.map(|place| place.column),
            details: error.problem,
        });
        if error.is_in_goal {
            // `#[serde(flatten)]` would do the same, but adds kilobytes of code.
            let details = Reflect::get(&data, &"details".into()).unwrap_throw();
            Reflect::set(&details, &"field".into(), &"goal".into()).unwrap_throw();
        }
        data
    }
}
