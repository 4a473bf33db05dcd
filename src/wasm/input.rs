//! JavaScript arguments to checked Rust values.

use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::notation::MAX_TEXT;
use crate::{Board, Note, Place, Problem, PuzzleError, parse_one};

/// Copies a string into wasm memory. That never shrinks, so a string that is too long is rejected first.
pub fn text(value: &JsValue) -> Result<String, PuzzleError> {
    let string = value.dyn_ref::<JsString>().ok_or(Problem::NotText)?;
    if string.length() as usize > MAX_TEXT {
        return Err(Problem::TooLarge.into());
    }
    Ok(string.into())
}

/// A string, or a number as JavaScript writes it.
pub fn text_or_number(value: JsValue) -> Result<String, PuzzleError> {
    text(&if value.as_f64().is_some() { Array::of1(&value).join("").into() } else { value })
}

/// Reads one board from a text, an array of rows, a grid, or a flat array of 25 cells.
pub fn board(value: &JsValue) -> Result<(Board, Vec<Note>), PuzzleError> {
    match text(value) {
        Err(PuzzleError { problem: Problem::NotText, .. }) if value.is_array() => {
            parse_one(&rows(value.unchecked_ref())?)
        }
        written => parse_one(&written?),
    }
}

/// An array as text with a row on each line, so that an error's line is the row's number.
fn rows(array: &Array) -> Result<String, PuzzleError> {
    let length = array.length() as usize;
    // An array that is nearer to 25 items than to 5 is taken to be a flat list of cells.
    let is_flat = length > 15 && !array.get(0).is_array();
    if is_flat && length != 25 {
        return Err(Problem::CellCount { cells: length }.into());
    }
    if !is_flat && length != 5 {
        return Err(Problem::RowCount { rows: length }.into());
    }
    let mut written = String::new();
    for index in 0..5 {
        let row = if is_flat { array.slice(5 * index, 5 * index + 5).into() } else { array.get(index) };
        let place = Some(Place { line: index as usize + 1, column: 1 });
        written += &self::row(&row).map_err(|error| PuzzleError { place, ..error })?;
        written.push('\n');
    }
    Ok(written)
}

fn row(value: &JsValue) -> Result<String, PuzzleError> {
    let Some(cells) = value.dyn_ref::<Array>() else { return text(value) };
    if cells.length() != 5 {
        return Err(Problem::RowLength { cells: cells.length() as usize }.into());
    }
    let mut written = String::new();
    for cell in cells.iter() {
        let cell = if cell.is_null() { String::new() } else { text_or_number(cell)? };
        written += if matches!(&*cell, "" | " ") { "*" } else { &cell };
        written.push(',');
    }
    Ok(written)
}

/// Whether `value` inherits from nothing, or only from `Object.prototype`, which may be that of another frame. A `Map`
/// or an instance of a class could hold options that `Object.keys` does not list.
fn is_plain_object(value: &JsValue) -> bool {
    let parent = |value: &JsValue| JsValue::from(Object::get_prototype_of(value));
    value.is_object()
        && Some(parent(value)).filter(|first| !first.is_null()).is_none_or(|first| parent(&first).is_null())
}

/// An options object whose every key is known.
pub struct Options<'a>(Option<&'a JsValue>);

impl<'a> Options<'a> {
    pub fn new(value: &'a JsValue, known: &[&'static str]) -> Result<Self, PuzzleError> {
        if value.is_null_or_undefined() {
            return Ok(Self(None));
        }
        if !is_plain_object(value) {
            return Err(Problem::NotOptions.into());
        }
        let mut names =
            Object::keys(value.unchecked_ref::<Object>()).into_iter().filter_map(|key| key.as_string());
        match names.find(|name| !known.contains(&name.as_str())) {
            Some(name) => Err(Problem::UnknownOption { name, known: known.to_vec() }.into()),
            None => Ok(Self(Some(value))),
        }
    }

    /// The value of an option, unless it is absent, `undefined` or `null`.
    pub fn get(&self, name: &str) -> Option<JsValue> {
        Reflect::get(self.0?, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
    }

    /// A whole number from 0 to `max`. With no `max`, larger ones and `Infinity` become `u32::MAX`.
    pub fn whole(&self, name: &'static str, max: Option<u32>) -> Result<Option<u32>, PuzzleError> {
        let Some(value) = self.get(name) else { return Ok(None) };
        match value.as_f64() {
            Some(n) if n >= 0.0 && n.trunc() == n && max.is_none_or(|max| n <= max.into()) => {
                Ok(Some(n as u32))
            }
            _ => Err(Problem::OptionRange { name, min: 0, max }.into()),
        }
    }

    /// Looks the option's value up in `choices`.
    #[cfg(any(feature = "generate", feature = "judge", feature = "lab"))]
    pub fn choice<T: Copy>(
        &self,
        name: &'static str,
        choices: &[(&'static str, T)],
    ) -> Result<Option<T>, PuzzleError> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let chosen = value.as_string();
        match choices.iter().find(|(choice, _)| Some(*choice) == chosen.as_deref()) {
            Some(&(_, value)) => Ok(Some(value)),
            None => {
                Err(Problem::OptionChoice { name, choices: choices.iter().map(|choice| choice.0).collect() }
                    .into())
            }
        }
    }

    /// `true` or `false`.
    #[cfg(feature = "lab")]
    pub fn flag(&self, name: &'static str) -> Result<Option<bool>, PuzzleError> {
        let invalid = || Problem::OptionChoice { name, choices: vec!["true", "false"] }.into();
        self.get(name).map(|value| value.as_bool().ok_or_else(invalid)).transpose()
    }

    /// The `goal` option or else the standard goal, adding its notes to `notes`.
    pub fn goal(&self, notes: &mut Vec<Note>) -> Result<Board, PuzzleError> {
        let Some(value) = self.get("goal") else { return Ok(Board::GOAL) };
        let (goal, assumed) = board(&value).map_err(|error| PuzzleError { is_in_goal: true, ..error })?;
        notes.extend(assumed);
        Ok(goal)
    }
}
