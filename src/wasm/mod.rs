//! The JavaScript bindings: the only part of the crate that calls JavaScript or is called by it.
//!
//! Results and errors are plain data, so they can be posted between threads unchanged. Quick calls return
//! their result directly; the others return a [`task::Task`] to be run in slices.

#[cfg(feature = "judge")]
mod distance;
#[cfg(feature = "generate")]
mod generate;
mod input;
#[cfg(feature = "judge")]
mod judge;
#[cfg(feature = "lab")]
mod lab;
mod output;
mod rules;
mod solver;
mod task;

#[cfg(all(feature = "small-allocator", target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
