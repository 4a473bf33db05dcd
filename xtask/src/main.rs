//! Runs wasm-bindgen on a compiled module: `cargo xtask INPUT.wasm OUTPUT_FOLDER`.
//!
//! As a workspace member it shares the lock file, so its version always matches the library's.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        bail!("usage: cargo xtask INPUT.wasm OUTPUT_FOLDER");
    };
    Bindgen::new().input_path(input).out_name("core").bundler(true)?.typescript(true).generate(output)
}
